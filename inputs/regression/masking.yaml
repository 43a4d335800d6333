# The middle class lies between the others: linear regression loses it, logistic regression does not.
lab: regression
variant: 2
lang: pl
student: {name: Imię Nazwisko, group: Grupa}
training: |
  x1    x2    klasa
  2.0   1.7   A
  0.8   2.0   A
  1.6   1.5   A
  0.3   1.5   A
  1.7   1.3   A
  2.7   3.9   A
  2.3   2.8   A
  4.0   2.5   A
  3.7   1.0   A
  1.8   3.4   A
  4.7   4.0   B
  5.0   4.4   B
  4.6   3.6   B
  4.2   4.4   B
  3.5   1.7   B
  3.9   6.7   B
  1.1   3.0   B
  3.7   4.3   B
  5.2   5.1   B
  5.4   5.5   B
  5.3   5.9   C
  5.5   6.5   C
  5.6   5.0   C
  8.1   5.8   C
  5.3   6.9   C
  4.7   5.4   C
  5.2   3.8   C
  3.1   5.9   C
  5.3   5.3   C
  6.8   5.0   C
control: |
  x1    x2    klasa
  3.2   0.8   A
  0.0   1.8   A
  4.3   5.2   B
  3.7   3.7   B
  3.9   5.7   B
  2.7   4.2   B
  4.0   3.3   B
  3.7   4.1   B
  3.4   4.0   B
  4.5   4.5   B
  5.7   5.8   C
  6.0   6.6   C
