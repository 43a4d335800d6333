# One class lies apart from two that overlap.
lab: regression
training: |
  x1 class
  0 K1
  1 K1
  5 K2
  7 K2
  6 K3
  8 K3
