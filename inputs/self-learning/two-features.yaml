# With two features the threshold becomes a curve.
lab: self-learning
classes:
  - {name: 1, prior: 0.5, features: [{law: normal, mean: 0, sd: 1}, {law: normal, mean: 0, sd: 1.5}]}
  - {name: 2, prior: 0.5, features: [{law: normal, mean: 4, sd: 1.2}, {law: normal, mean: 3, sd: 0.7}]}
size: 120
seed: 8
