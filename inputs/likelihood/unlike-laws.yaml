# Laws of different kinds: the likelihood ratio has its own formula on each interval.
lab: likelihood
variant: 4
classes:
  - {name: W1, prior: 0.5, features: [{law: laplace, mean: 2, sd: 1.5}]}
  - {name: W2, prior: 0.5, features: [{law: exponential, mean: 3.5, sd: 2}]}
losses: [[0, 2], [1, 0]]
false_alarm: 0.1
control: [[x], [1], [3], [6]]
