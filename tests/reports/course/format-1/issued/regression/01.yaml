format: 1
lab: regression
variant: '01'
class_column: null
features: null
class_order: null
rate: 1
start: null
training: |
  x1    x2    class
  2.1   -2.0  K1
  1.3   0.1   K1
  0.0   0.7   K1
  3.4   -2.1  K1
  1.9   4.1   K1
  0.8   1.7   K1
  1.5   -3.3  K1
  0.3   0.0   K1
  3.0   -1.2  K1
  0.1   1.9   K1
  -0.9  -2.7  K2
  -0.8  -3.4  K2
  -0.8  -4.7  K2
  2.0   -3.7  K2
  1.1   -0.8  K2
  -0.5  -4.2  K2
  0.0   -7.8  K2
  -0.7  -1.9  K2
  -1.0  -0.4  K2
  0.9   -3.8  K2
control: |
  x1    x2    class
  2.1   -3.1  K1
  -0.7  -3.0  K2
  -0.2  -3.7  K2
  2.0   -1.9  K2
  2.3   -2.2  K2
  2.2   -1.4  K1
