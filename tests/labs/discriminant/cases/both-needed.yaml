# Neither feature separates the classes alone.
lab: discriminant
search: fibonacci
correlations: all
training: |
  x1 x2  class
  1  2.1 K1
  2  3.2 K1
  3  3.9 K1
  4  5.1 K1
  2  1.0 K2
  3  2.2 K2
  4  2.9 K2
  5  4.1 K2
