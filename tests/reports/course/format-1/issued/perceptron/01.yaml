format: 1
lab: perceptron
variant: '01'
class_column: null
features: null
class_order: null
rate: 1
start: null
scheme: generalised
training: |
  x1  x2  class
  -8  4   K1
  -4  6   K1
  -5  3   K1
  -5  -1  K2
  -7  1   K2
  -5  -2  K2
control: |
  x1  x2  class
  -4  5   K1
  -6  -2  K2
  -4  5   K1
  -6  6   K1
