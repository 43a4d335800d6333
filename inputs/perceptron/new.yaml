lab: perceptron
variant: 1
lang: en                    # en, uk, ru or pl
student: {name: Student Name, group: CS-21}

rate: 1                     # the correction increment c
start: [0, 0, 0]            # a weight for each feature, then the bias
scheme: generalised         # for three or more classes: generalised, one-vs-rest or pairwise

# Paste your table here, or name a CSV or XLSX file, as in "training: data.csv".
training: |
  x1   x2   class
  1    2    A
  2    4    A
  -1   1    A
  3    2    B
  4    3    B
  2    -1   B

# Objects to classify. With a class column, the errors on them are counted too.
control: |
  x1   x2
  0    4
  5    1
  3    3
