lab: bayes
classes:
  - {name: K1, prior: 1/3, features: [&low {law: normal, mean: 0, sd: 1}, *low, *low]}
  - {name: K2, prior: 1/3, features: [&high {law: normal, mean: 2, sd: 1}, *low, *high]}
  - {name: K3, prior: 1/3, features: [*low, *high, *high]}
size: 30
seed: 1
assume: [normal, laplace, exponential]
