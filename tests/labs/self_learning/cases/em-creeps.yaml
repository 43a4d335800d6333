lab: self-learning
classes:
  - {name: 1, prior: 1, features: [{law: normal, mean: 0, sd: 1}]}
size: 200
seed: 3
class_count: 2
