lab: bayes
classes:
  - {name: 1, prior: 0.5, features: [{law: normal, mean: 0, sd: 1}]}
  - {name: 2, prior: 0.5, features: [{law: normal, mean: 0, sd: 2}]}
training: [[x, class], [-0.5, 1], [0.1, 1], [0.7, 1], [-3, 2], [2, 2], [2.5, 2]]
