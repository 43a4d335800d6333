# Control objects on which the largest functions tie.
lab: perceptron
training: |
  x1 x2 class
  0 0 K1
  1 1 K2
  -1 1 K3
control: |
  x1 x2
  0 1
  0 2
  0 3
  0 4
  0 5
  0 6
  0 7
  0 8
  0 9
