# A feature that is constant in one class, and a class of two items.
lab: discriminant
correlations: none
covariance: pooled
search: grid
selection: del
training: |
  No. height weight class
  1   1.85   70     a
  2   1.85   82     a
  3   1.85   77     a
  4   1.85   90     a
  5   1.60   55     b
  6   1.72   71     b
control: [[weight, height, class], [80, 1.86, a], [50, 1.5, b]]
