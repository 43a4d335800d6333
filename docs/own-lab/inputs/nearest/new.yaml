lab: nearest
lang: en
training: |
  x1  x2  class
  1   1   A
  2   1   A
  1   3   A
  4   4   B
  5   3   B
  2   4   B
control: |
  x1  x2
  2   2
  8   7
