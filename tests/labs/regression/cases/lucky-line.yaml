# A control object that only least squares get right.
lab: regression
training: |
  x1 class
  0 K1
  1 K1
  9 K2
  10 K2
control: |
  x1 class
  4.5 K1
  5.5 K2
