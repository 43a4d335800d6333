# Three discrete classes, one too rare to be named.
lab: likelihood
classes:
  - {name: 1, prior: 0.49, features: [{law: discrete, values: [0, 1, 2], probabilities: [0.7, 0.2, 0.1]}]}
  - {name: 2, prior: 0.02, features: [{law: discrete, values: [0, 1, 2], probabilities: [0.3, 0.4, 0.3]}]}
  - {name: 3, prior: 0.49, features: [{law: discrete, values: [1, 2], probabilities: [0.3, 0.7]}]}
