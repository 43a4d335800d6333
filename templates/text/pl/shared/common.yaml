yes: tak
no: nie
variant: Wariant <name>
item: <number>.
where: gdzie
table:
  label: Tabela <number>
  continued: Tabela <number> (cd.)
  abridged: Tabelę skrócono. W całości (<rows>~<rows:wiersz|wiersze|wierszy>) zawiera ją plik `<file>`.
figure:
  label: Rysunek <number>
flowchart:
  start: Start
  end: Stop
appendix:
  label: Załącznik
  letters: ABCDEFGH
sections:
  contents: Spis treści
  aim: Cel ćwiczenia
  theory: Wstęp teoretyczny
  algorithm: Algorytm
  work: Obliczenia i wyniki
  given: Dane
  conclusions: Wnioski
  program: Kod programu
  printout: Wyniki działania programu
  references: Literatura
  task_aim: Cel ćwiczenia
  conventions: Metody i konwencje
  steps: Przebieg ćwiczenia
  hand_in: Zawartość sprawozdania
  answers: Odpowiedzi
title:
  report: Sprawozdanie
  kind: z ćwiczenia laboratoryjnego
  number: nr~<number>
  discipline: z przedmiotu „<name>”
  group: grupa <name>
  author: {neutral: "Wykonanie:", male: "Wykonał:", female: "Wykonała:", several: "Wykonanie:"}
  instructor: {neutral: "Prowadzenie:", male: "Prowadzący:", female: "Prowadząca:"}
header:
  university: Uczelnia
  faculty: Wydział
  department: Katedra
  author: Imię i nazwisko
  authors: Imiona i nazwiska
  group: Grupa
  team: Zespół
  discipline: Przedmiot
  instructor: Prowadzący
  topic: Temat
  number: Nr ćwiczenia
  variant: Wariant
  year: Rok
  performed: Data wykonania
  submitted: Data oddania
  grade: Ocena
sheet:
  task: Zadanie do ćwiczenia laboratoryjnego
  key: Klucz odpowiedzi do ćwiczenia laboratoryjnego
report:
  steps: Ćwiczenie obejmuje następujące zadania.
  program:
    python: Obliczenia zaprogramowano w języku Python (plik `<file>`).
    matlab: Obliczenia zaprogramowano w pakiecie Matlab (plik `<file>`).
    own: Program wykonujący obliczenia znajduje się w pliku `<file>`.
  listing: Kod programu zamieszczono w załączniku <@appendix-program>.
  printout: Wyniki działania programu podano w załączniku <@appendix-printout>.
  rounding: Liczby podano dalej w zaokrągleniu, lecz obliczenia prowadzono z pełną dokładnością.
task:
  hand_in: >-
    Sprawozdanie powinno zawierać cel ćwiczenia, opis metody i algorytm, program, wyniki każdego
    kroku oraz wnioski. We wszystkich obliczeniach należy zachować co najmniej <digits> cyfr znaczących.
  answers: "Ocenie podlegają następujące odpowiedzi (jeśli w danym wariancie wielkość nie istnieje, należy wpisać „brak”):"
key:
  lead: >-
    Tabela <@answers> podaje odpowiedzi w kolejności kroków. Tolerancje są bezwzględne i
    uwzględniają zaokrąglanie do <digits> cyfr znaczących.
  caption: Odpowiedzi i tolerancje
  answer: Wielkość
  part: Dla
  value: Wartość
  tolerance: Tolerancja
  none: brak
  exact: dokładnie
  up_to_scale: <tolerance>, z dokładnością do czynnika
  or_equivalent: <tolerance> lub wartość równie dobra
sample:
  number: Nr
  class: Klasa
  meaning: <symbol> – <name>
  features: "Oznaczenia cech: <meanings>."
  classes: "Oznaczenia klas: <meanings>."
  row_numbers: Kolumna „<name>” zawiera numery wierszy i nie jest cechą.
  left_out: Pominięto <n>~<n:wiersz|wiersze|wierszy> z innych klas.
  training: >-
    Próba ucząca (tabela <@training>) liczy <n>~<n:obiekt|obiekty|obiektów> z <m>~<m:klasy|klas|klas>;
    każdy ma <k>~<k:cechę|cechy|cech>.
  sizes: "Liczności klas: <sizes>."
  control: >-
    Należy sklasyfikować <n>~<n:obiekt testowy|obiekty testowe|obiektów testowych> (tabela
    <@control>).
  feature: Cecha
  size: <K>~–~<n>
plot:
  control: obiekty testowe
  feature: $x_{<i>}$
  boundary: granica
  threshold: próg
  undecided: brak decyzji
  iteration: Iteracja
conventions:
  lead: W tym wariancie przyjęto następujące metody i konwencje.
headings:
  control: Obiekty testowe
tables:
  training: Próba ucząca
  control: Obiekty testowe
  decisions: Klasyfikacja obiektów testowych
  confusion: Macierz pomyłek dla próby uczącej
figures:
  flowchart: Schemat blokowy algorytmu
  regions: Obszary decyzyjne
decisions:
  decided: Decyzja
  actual: Klasa rzeczywista
  undecided: brak decyzji
  errors: Błędy
  confusion: >-
    Tabela <table> podaje liczby obiektów uczących według klasy rzeczywistej (wiersze) i przypisanej (kolumny).
    Błędy leżą poza przekątną.
  count: do klasy <K>~–~<n>
  counted: "Spośród obiektów testowych przypisano: <counts>."
  left: Dla <n> z <total> <total:obiektu testowego|obiektów testowych|obiektów testowych> brak decyzji.
  right: Wszystkie decyzje są zgodne z klasami rzeczywistymi.
  wrong: Porównanie z klasami rzeczywistymi daje <n>~<n:błąd|błędy|błędów> na <total>~<total:decyzję|decyzje|decyzji>.
  optimistic: >-
    Błędy na próbie uczącej dają zbyt optymistyczny obraz, bo do niej dopasowano regułę: na
    nowych obiektach błędy mogą być częstsze.
flow:
  output: Wypisz wyniki
