# A line separates the classes: the perceptron converges, and no logistic estimate exists.
lab: regression
variant: 3
training: |
  x1    x2    class
  1     2     A
  0     1     A
  -4    5     A
  -6    4     A
  -5    6     A
  2     1     B
  1     0     B
  3     2     B
control: |
  x1    x2    class
  1     3     A
  2     3     A
  3     0     B
