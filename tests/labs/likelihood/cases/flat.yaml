# A flat ratio that equals the Bayes threshold.
lab: likelihood
classes:
  - {name: 1, prior: 0.5, features: [{law: uniform, mean: 0, sd: 1}]}
  - {name: 2, prior: 0.5, features: [{law: uniform, mean: 2, sd: 1}]}
