# No line separates these classes: the report shows the cycle, and proves that it cannot end.
lab: perceptron
variant: 4
training: |
  x1  x2  class
  0   0   even
  1   1   even
  0   1   odd
  1   0   odd
