# The middle class keeps one object of four.
lab: regression
training: |
  x1 class
  2 K1
  3 K1
  5 K1
  6 K2
  8 K2
  11 K2
  12 K2
  13 K3
  15 K3
  17 K3
