# More functions than a report logs or writes out.
lab: perceptron
scheme: pairwise
training: |
  x1 x2 class
  3 0 K1
  1 3 K2
  -2 2 K3
  -3 -2 K4
  1 -3 K5
control: |
  x1 x2
  0 0
  0.1 0.2
  -0.3 0.1
  0.2 -0.4
  4 1
  9 7
  -8 1
  -1 -9
