course:
  student: Student
  students: Studenci
  id: Identyfikator
  form_of: "Kod karty: <lab>"
  tables:
    training: Próba ucząca
    control: Obiekty testowe
    sample: Próba
    runs: Pomiary
    centre: Pomiary w centrum planu
moodle:
  files: "Dane w pliku:"
  numbers: >-
    We wszystkich obliczeniach należy zachować co najmniej <digits> cyfr znaczących, a liczby
    wpisywać z kropką dziesiętną. Dopuszczalny błąd wyniku to około <tolerance> skali danej wielkości.
  no_value: >-
    Jeśli w danym wariancie wielkość nie istnieje albo pól jest więcej niż wartości, w każde zbędne
    pole należy wpisać `<number>` lub wybrać „<none>”.
  scale: Współczynniki należy wpisać tak, jak wynikają z podanego wzoru, bez przeskalowania.
