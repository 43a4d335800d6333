# The middle class only ties, at x = 5.
lab: regression
training: |
  x1 class
  1 K1
  2 K1
  3 K1
  4 K2
  5 K2
  6 K2
  7 K3
  8 K3
  9 K3
control: |
  x1 class
  2 K1
  5 K2
