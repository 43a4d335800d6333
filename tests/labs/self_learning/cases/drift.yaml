lab: self-learning
classes:
  - {name: 1, prior: 0.7, features: [{law: normal, mean: 0, sd: 1}]}
  - {name: 2, prior: 0.3, features: [{law: normal, mean: 2, sd: 1}]}
size: 2000
seed: 1
class_count: 2
