# The Bayes rule ignores the feature, and minimax cannot equalise.
lab: likelihood
classes:
  - {name: 1, prior: 0.1, features: [{law: normal, mean: 75, sd: 1}]}
  - {name: 2, prior: 0.9, features: [{law: normal, mean: 75.5, sd: 2}]}
losses: [[2, 3], [1, 0]]
