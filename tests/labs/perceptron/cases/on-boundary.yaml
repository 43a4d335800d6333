# A control object with d = 0, in one dimension.
lab: perceptron
training: |
  x1 class
  0 K1
  1 K2
control: |
  x1
  0.5
  3
