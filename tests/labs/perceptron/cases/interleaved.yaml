# No three linear functions order these classes.
lab: perceptron
training: |
  x1 x2 x3 class
  0 0 1 K1
  2 2 1 K1
  1 1 1 K2
  3 0 0 K3
