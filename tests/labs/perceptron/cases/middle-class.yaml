# The middle class cannot be cut off from both others.
lab: perceptron
scheme: one-vs-rest
training: |
  x1 class
  -1 K1
  0 K2
  1 K3
