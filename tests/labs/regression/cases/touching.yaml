# Quasi-complete separation.
lab: regression
training: |
  x1 class
  1 K1
  2 K1
  2 K2
  3 K2
