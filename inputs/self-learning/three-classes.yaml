# Nothing is assigned: the density gives both the number of classes and the starting split.
lab: self-learning
lang: ru
classes:
  - {name: 1, prior: 0.4, features: [{law: normal, mean: 0, sd: 1}]}
  - {name: 2, prior: 0.2, features: [{law: normal, mean: 5, sd: 1}]}
  - {name: 3, prior: 0.4, features: [{law: normal, mean: 10, sd: 1.5}]}
size: 240
seed: 2
