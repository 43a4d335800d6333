lab: likelihood
variant: 1
lang: en                    # en, uk, ru or pl
student: {name: Student Name, group: CS-21}

# Two or more classes. A law is normal, uniform, laplace or exponential, with its mean and sd,
# or {law: discrete, values: [0, 1], probabilities: [0.9, 0.1]}.
classes:
  - {name: W1, prior: 0.8, features: [{law: normal, mean: 5, sd: 1.5}]}
  - {name: W2, prior: 0.2, features: [{law: normal, mean: 8, sd: 1.5}]}

# A row for each true class, a column for each decision.
losses:
  - [0, 1]
  - [3, 0]

false_alarm: 0.05           # Neyman–Pearson: the probability of deciding W2 when W1 is true

# Objects to classify. With a class column, the errors on them are counted too.
control: |
  x
  4.2
  6.3
  7.1
  8.4
