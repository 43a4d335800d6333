lab: bayes
classes:
  - {name: a, prior: 0.5, features: [{law: discrete, values: [0, 1], probabilities: [0.9, 0.1]}]}
  - {name: b, prior: 0.5, features: [{law: discrete, values: [0, 1], probabilities: [0.2, 0.8]}]}
size: 20
seed: 2
assume: discrete
