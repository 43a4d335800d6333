# Zeroing the insignificant correlations would give a negative variance of G.
lab: discriminant
search: dichotomy
selection: none
training: |
  x1 x2 x3 class
  3  2  6  K1
  5  3  1  K1
  4  3  1  K1
  1  2  4  K1
  0  1  6  K1
  3  1  6  K2
  5  2  1  K2
  4  2  1  K2
  1  1  4  K2
  0  0  6  K2
