lab: bayes
variant: 1
lang: en                    # en, uk, ru or pl
student: {name: Student Name, group: CS-21}

# The true laws, one for each feature: normal, uniform, laplace, exponential or discrete.
# To use your own data, replace classes, size and seed by a table, as in "training: data.csv".
classes:
  - {name: K1, prior: 0.5, features: [{law: normal, mean: 0, sd: 1}, {law: normal, mean: 0, sd: 1}]}
  - {name: K2, prior: 0.5, features: [{law: normal, mean: 2, sd: 1.5}, {law: normal, mean: 2, sd: 1}]}
size: 48                    # objects of all classes together
seed: 1                     # another number gives another sample

assume: normal              # the law that the classifier assumes, or one for each feature
variance_divisor: n-1       # n-1 or n

# Objects to classify. With a class column, the errors on them are counted too.
control: |
  x1    x2
  0.4   0.2
  1.5   1.8
  -1.0  2.5
