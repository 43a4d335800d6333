# The generalised algorithm trains one function for each class.
lab: perceptron
variant: 2
lang: ru
student: {name: Фамилия Имя, group: Группа}
scheme: generalised
training: |
  x1   x2   класс
  1    4    A
  0    2    A
  3    1    B
  4    3    B
  -2   0    C
  1    -1   C
control: |
  x1   x2   класс
  1    5    A
  5    1    B
  -1   -2   C
