format: 1
lab: bayes
variant: '01'
class_column: null
features: null
class_order: null
classes:
- name: K1
  prior: 0.52
  features:
  - {law: laplace, mean: 20.2, sd: 0.9}
  - {law: normal, mean: 16.1, sd: 1.7}
- name: K2
  prior: 0.48
  features:
  - {law: laplace, mean: 18.2, sd: 1.3}
  - {law: normal, mean: 20.2, sd: 2.3}
size: null
seed: null
assume: [normal]
variance_divisor: n-1
training: |
  x1     x2     class
  21.48  17.55  K1
  19.89  15.90  K1
  19.78  19.30  K1
  20.46  16.51  K1
  20.63  18.02  K1
  22.00  16.97  K1
  20.52  14.99  K1
  20.84  14.86  K1
  21.13  18.87  K1
  20.18  16.33  K1
  20.04  16.71  K1
  20.38  14.82  K1
  22.46  15.83  K1
  19.96  14.59  K1
  20.84  15.97  K1
  18.61  16.34  K2
  18.81  21.51  K2
  17.73  21.20  K2
  18.30  21.48  K2
  17.46  20.37  K2
  19.34  23.67  K2
  18.20  22.09  K2
  19.95  15.60  K2
  18.36  19.43  K2
  16.67  21.45  K2
  16.79  18.92  K2
  17.32  18.69  K2
  16.34  20.89  K2
  18.21  23.32  K2
  18.20  22.22  K2
control: |
  x1     x2     class
  20.25  16.33  K2
  20.95  19.08  K1
  19.51  20.34  K2
  20.26  16.49  K1
