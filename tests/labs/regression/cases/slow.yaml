# Separable, but not within a million steps.
lab: regression
training: |
  x1 class
  1200 K1
  1250 K1
  1300 K2
  1350 K2
