# The number of defects in an item. A discrete feature makes two of the rules draw lots.
lab: likelihood
variant: 3
classes:
  - name: good
    prior: 0.7
    features: [{law: discrete, values: [0, 1, 2, 3], probabilities: [0.6, 0.25, 0.12, 0.03]}]
  - name: faulty
    prior: 0.3
    features: [{law: discrete, values: [0, 1, 2, 3], probabilities: [0.1, 0.2, 0.3, 0.4]}]
losses: [[0, 1], [2, 0]]
control: [[x], [0], [1], [2], [3]]
