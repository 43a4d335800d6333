yes: да
no: нет
variant: Вариант <name>
item: <number>.
where: где
table:
  label: Таблица <number>
  continued: Продолжение таблицы <number>
  abridged: Таблица сокращена. Полностью (<rows>~<rows:строка|строки|строк>) она приведена в файле `<file>`.
figure:
  label: Рисунок <number>
flowchart:
  start: Начало
  end: Конец
appendix:
  label: Приложение
  letters: АБВГДЕЖИ
sections:
  contents: Содержание
  aim: Цель работы и задание
  theory: Теоретические сведения
  algorithm: Алгоритм решения
  work: Расчёты и результаты
  given: Исходные данные
  conclusions: Выводы
  program: Текст программы
  printout: Результаты работы программы
  references: Список использованных источников
  task_aim: Цель работы
  conventions: Методы и соглашения
  steps: Порядок выполнения
  hand_in: Содержание отчёта
  answers: Ответы
title:
  report: Отчёт
  kind: по лабораторной работе
  number: №~<number>
  discipline: по дисциплине «<name>»
  group: группа <name>
  author: {neutral: "Исполнитель:", male: "Выполнил:", female: "Выполнила:", several: "Выполнили:"}
  instructor: {neutral: "Преподаватель:", male: "Проверил:", female: "Проверила:"}
header:
  university: Учебное заведение
  faculty: Факультет
  department: Кафедра
  author: Автор
  authors: Авторы
  group: Группа
  team: Бригада
  discipline: Дисциплина
  instructor: Преподаватель
  topic: Тема
  number: Номер работы
  variant: Вариант
  year: Год
  performed: Дата выполнения
  submitted: Дата сдачи
  grade: Оценка
sheet:
  task: Задание к лабораторной работе
  key: Ответы к лабораторной работе
report:
  steps: Для этого требуется выполнить следующее.
  program:
    python: Расчёт запрограммирован на языке Python (файл `<file>`).
    matlab: Расчёт запрограммирован в пакете Matlab (файл `<file>`).
    own: Программа расчёта находится в файле `<file>`.
  listing: Текст программы приведён в приложении <@appendix-program>.
  printout: Результаты работы программы даны в приложении <@appendix-printout>.
  rounding: Числа далее округлены, а вычисления выполнены с полной точностью.
task:
  hand_in: >-
    Отчёт должен содержать цель работы, описание метода и алгоритм, программу, результаты каждого
    шага и выводы. Во всех вычислениях сохраняйте не менее <digits> значащих цифр.
  answers: "Оцениваются следующие ответы (если в вашем варианте величина не существует, напишите «отсутствует»):"
key:
  lead: >-
    В таблице <@answers> ответы приведены в порядке выполнения работы. Допуски абсолютные и
    учитывают округление до <digits> значащих цифр.
  caption: Ответы и допуски
  answer: Величина
  part: Для
  value: Значение
  tolerance: Допуск
  none: отсутствует
  exact: точно
  up_to_scale: <tolerance>, с точностью до множителя
  or_equivalent: <tolerance> или равноценное значение
sample:
  number: №
  class: Класс
  meaning: <symbol> — <name>
  features: "Обозначения признаков: <meanings>."
  classes: "Обозначения классов: <meanings>."
  row_numbers: Столбец «<name>» содержит номера строк и признаком не является.
  left_out: Не <n:учтена|учтены|учтено> <n>~<n:строка|строки|строк> других классов.
plot:
  control: контрольные объекты
  feature: $x_{<i>}$
