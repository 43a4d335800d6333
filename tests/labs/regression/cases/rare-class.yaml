# The features say too little to outweigh the larger class.
lab: regression
training: |
  x1 class
  1 K1
  2 K1
  4 K1
  5 K1
  7 K1
  8 K1
  3 K2
  7 K2
control: |
  x1 class
  40 K1
  90 K1
