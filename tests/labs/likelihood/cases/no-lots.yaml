# Sure rules meet both conditions exactly.
lab: likelihood
classes:
  - {name: 1, prior: 0.5, features: [{law: discrete, values: [0, 1], probabilities: [0.8, 0.2]}]}
  - {name: 2, prior: 0.5, features: [{law: discrete, values: [0, 1], probabilities: [0.2, 0.8]}]}
false_alarm: 0.2
control: [[x], [0], [1], [0], [1], [1], [0], [0], [0], [1], [1], [0], [1], [0]]
