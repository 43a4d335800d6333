# The classifier assumes bounded laws for three classes whose laws are not bounded.
lab: bayes
lang: ru
classes:
  - {name: K1, prior: 0.4, features: [{law: laplace, mean: 0, sd: 1}, {law: normal, mean: 0, sd: 1}]}
  - {name: K2, prior: 0.3, features: [{law: laplace, mean: 3, sd: 1}, {law: normal, mean: 0, sd: 1}]}
  - {name: K3, prior: 0.3, features: [{law: laplace, mean: 1.5, sd: 1}, {law: normal, mean: 3, sd: 1}]}
size: 120
seed: 1
assume: uniform
control: |
  x1    x2    class
  0.2   -0.5  K1
  2.8   0.4   K2
  1.5   6.0   K3
