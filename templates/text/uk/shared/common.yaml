yes: так
no: ні
variant: Варіант <name>
item: <number>.
where: де
table:
  label: Таблиця <number>
  continued: Продовження таблиці <number>
  abridged: Таблицю скорочено. Повністю (<rows>~<rows:рядок|рядки|рядків>) її наведено у файлі `<file>`.
figure:
  label: Рисунок <number>
flowchart:
  start: Початок
  end: Кінець
appendix:
  label: Додаток
  letters: АБВГДЕЖИ
sections:
  contents: Зміст
  aim: Мета роботи та завдання
  theory: Теоретичні відомості
  algorithm: Алгоритм розв’язання
  work: Розрахунки та результати
  given: Вихідні дані
  conclusions: Висновки
  program: Текст програми
  printout: Результати роботи програми
  references: Перелік джерел посилання
  task_aim: Мета роботи
  conventions: Методи та домовленості
  steps: Порядок виконання
  hand_in: Зміст звіту
  answers: Відповіді
title:
  report: Звіт
  kind: з лабораторної роботи
  number: №~<number>
  discipline: з дисципліни «<name>»
  group: група <name>
  author: {neutral: "Виконавець:", male: "Виконав:", female: "Виконала:", several: "Виконали:"}
  instructor: {neutral: "Викладач:", male: "Перевірив:", female: "Перевірила:"}
header:
  university: Заклад освіти
  faculty: Факультет
  department: Кафедра
  author: Автор
  authors: Автори
  group: Група
  team: Бригада
  discipline: Дисципліна
  instructor: Викладач
  topic: Тема
  number: Номер роботи
  variant: Варіант
  year: Рік
  performed: Дата виконання
  submitted: Дата здавання
  grade: Оцінка
sheet:
  task: Завдання до лабораторної роботи
  key: Відповіді до лабораторної роботи
report:
  steps: Для цього потрібно виконати такі завдання.
  program:
    python: Розрахунок запрограмовано мовою Python (файл `<file>`).
    matlab: Розрахунок запрограмовано в пакеті Matlab (файл `<file>`).
    own: Програма розрахунку міститься у файлі `<file>`.
  listing: Текст програми наведено в додатку <@appendix-program>.
  printout: Результати роботи програми подано в додатку <@appendix-printout>.
  rounding: Числа далі округлено, а обчислення виконано з повною точністю.
task:
  hand_in: >-
    Звіт має містити мету роботи, опис методу й алгоритм, програму, результати кожного кроку та
    висновки. В усіх обчисленнях зберігайте щонайменше <digits> значущих цифр.
  answers: "Оцінюються такі відповіді (якщо у вашому варіанті величина не існує, напишіть «немає»):"
key:
  lead: >-
    У таблиці <@answers> відповіді наведено в порядку виконання роботи. Допуски абсолютні й
    ураховують округлення до <digits> значущих цифр.
  caption: Відповіді та допуски
  answer: Величина
  part: Для
  value: Значення
  tolerance: Допуск
  none: немає
  exact: точно
  up_to_scale: <tolerance>, з точністю до множника
  or_equivalent: <tolerance> або рівноцінне значення
sample:
  number: №
  class: Клас
  meaning: <symbol> — <name>
  features: "Позначення ознак: <meanings>."
  classes: "Позначення класів: <meanings>."
  row_numbers: Стовпець «<name>» містить номери рядків і ознакою не є.
  left_out: Не враховано <n>~<n:рядок|рядки|рядків> інших класів.
plot:
  control: контрольні об’єкти
  feature: $x_{<i>}$
