lab: self-learning
classes:
  - {name: 1, prior: 0.5, features: [{law: normal, mean: 0, sd: 1}]}
  - {name: 2, prior: 0.5, features: [{law: normal, mean: 2, sd: 1}]}
size: 60
seed: 1
