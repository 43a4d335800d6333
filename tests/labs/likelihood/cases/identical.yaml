# One discrete law for both classes.
lab: likelihood
classes:
  - {name: 1, prior: 0.5, features: [{law: discrete, values: [0, 1], probabilities: [0.5, 0.5]}]}
  - {name: 2, prior: 0.5, features: [{law: discrete, values: [0, 1], probabilities: [0.5, 0.5]}]}
