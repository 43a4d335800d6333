# With three or more classes, only the Bayes strategy applies.
lab: likelihood
variant: 5
classes:
  - {name: low, prior: 0.3, features: [{law: normal, mean: 2, sd: 1}]}
  - {name: middle, prior: 0.5, features: [{law: uniform, mean: 4.5, sd: 1}]}
  - {name: high, prior: 0.2, features: [{law: normal, mean: 7, sd: 1}]}
losses:
  - [0, 1, 4]
  - [1, 0, 1]
  - [6, 3, 0]
control: |
  x     class
  2.5   low
  4.4   middle
  6.1   middle
