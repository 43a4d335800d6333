# The points of example 1 in chapter 2 of Duda, Hart and Stork, Pattern Classification.
# The boundary is the parabola x2 = 3.514 − 1.125 x1 + 0.1875 x1².
lab: bayes
variance_divisor: n
training: |
  x1  x2  class
  3   4   K1
  2   6   K1
  4   6   K1
  3   8   K1
  3   0   K2
  1   -2  K2
  3   -4  K2
  5   -2  K2
