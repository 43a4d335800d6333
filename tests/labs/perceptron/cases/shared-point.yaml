# Two classes share an object.
lab: perceptron
scheme: pairwise
training: |
  x1 x2 class
  0 0 K1
  2 1 K1
  2 1 K2
  3 3 K2
  -2 3 K3
