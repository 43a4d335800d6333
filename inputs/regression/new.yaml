lab: regression
variant: 1
lang: en                    # en, uk, ru or pl
student: {name: Student Name, group: CS-21}

# The perceptron is trained if there are two classes.
rate: 1                     # its correction increment c
start: [0, 0, 0]            # a weight for each feature, then the bias

# Paste your table here, or name a CSV or XLSX file, as in "training: data.csv".
training: |
  x1    x2    class
  1.2   3.1   A
  2.0   4.4   A
  2.6   2.9   A
  1.7   2.2   A
  3.9   2.7   A
  3.1   4.0   A
  0.8   4.1   A
  2.4   3.6   A
  4.2   2.0   B
  3.5   1.4   B
  5.0   3.2   B
  2.5   2.4   B
  4.6   1.1   B
  3.4   3.3   B
  5.4   2.3   B
  3.0   0.9   B

# Objects to classify. With a class column, the errors on them are counted too.
control: |
  x1    x2    class
  1.5   3.8   A
  4.8   1.9   B
  3.2   2.9   A
  2.9   1.6   B
