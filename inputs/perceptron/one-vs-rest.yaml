# Separating each class from the rest leaves areas that belong to no class.
lab: perceptron
variant: 3
scheme: one-vs-rest
rate: 0.5
training: |
  x1   x2   class
  0    3    A
  -1   4    A
  3    1    B
  4    2    B
  -2   -1   C
  0    -1   C
control: |
  x1   x2
  -1   5
  0    0.5
  4    5
  3    -3
  -4   1.5
