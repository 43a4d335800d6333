format: 1
lab: bayes
variant: simulated
training: null
control: null
class_column: null
features: null
class_order: null
classes:
- name: 1
  prior: 0.5
  features:
  - {law: normal, mean: 0.0, sd: 1}
  - {law: uniform, mean: 0.0, sd: 1}
  - {law: laplace, mean: 0.0, sd: 1}
  - {law: exponential, mean: 0.0, sd: 1}
  - law: discrete
    values: [0, 1]
    probabilities: [0.7, 0.3]
- name: 2
  prior: 0.5
  features:
  - {law: normal, mean: 1.5, sd: 1}
  - {law: uniform, mean: 1.5, sd: 1}
  - {law: laplace, mean: 1.5, sd: 1}
  - {law: exponential, mean: 1.5, sd: 1}
  - law: discrete
    values: [0, 1]
    probabilities: [0.2, 0.8]
size: 40
seed: 5
assume: [normal, normal, normal, normal, discrete]
variance_divisor: n-1
