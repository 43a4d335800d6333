form:
  sheet: Odpowiedzi
  title: Karta odpowiedzi
  id: Kod karty
  hints:
    numbers: >-
      Należy wypełnić żółte komórki, podając co najmniej <digits> cyfr znaczących, z przecinkiem lub
      kropką dziesiętną; można wpisać ułamek, np. 1/3.
    none: >-
      Jeśli w danym wariancie wielkość nie istnieje, należy wpisać „brak” w jej pierwszej komórce.
      Pusta komórka nie daje punktów.
    formulas: >-
      Komórki zachowują wpisany tekst, więc 1.5 nie zamieni się w datę. Formuła z odwołaniami do
      innych komórek wymaga wcześniejszej zmiany formatu na „Ogólne”. Plik należy oddać w formacie
      XLSX.
    spare: >-
      Należy wypełnić tyle komórek, ile potrzeba, zaczynając od pierwszej; pozostałe zostają puste.
verdicts:
  right: poprawnie
  carried: błąd przeniesiony
  wrong: błędnie
  missing: brak odpowiedzi
  incomplete: odpowiedź niepełna
faults:
  date: >-
    Komórka zawiera datę. Arkusz zamienia 1.5 lub 1/3 na datę, jeśli komórka nie ma formatu
    tekstowego.
  formula: >-
    Komórka zawiera nieobliczoną formułę. Należy ustawić format „Ogólne”, ponownie wpisać formułę i
    zapisać plik.
  number: Wpisu nie można odczytać jako liczby.
  whole: Wymagana jest liczba całkowita.
  flag: Wymagana jest odpowiedź „tak” lub „nie”.
  name: Takiej nazwy nie ma w zadaniu.
  shape: Liczba lub układ wartości nie odpowiada zadaniu.
  blocked: >-
    Tego kroku nie da się obliczyć z wcześniejszych błędnych wartości, więc błąd nie jest na niego
    przenoszony.
slips:
  divisor_n: Sumę kwadratów podzielono zapewne przez $n$, a nie przez liczbę stopni swobody.
  sd_for_variance: Zamiast wariancji podano zapewne odchylenie standardowe.
  swapped_classes: Klasy zostały zapewne zamienione miejscami.
  inverted_f: W ilorazie $F$ zamieniono zapewne licznik z mianownikiem.
feedback:
  title: Wyniki sprawdzenia odpowiedzi
  nothing: >-
    Wariant <variant>. Brak odpowiedzi do sprawdzenia. Jeśli zostały oddane, należy powiadomić
    prowadzącego.
  score: Wariant <variant>. Uzyskany wynik to <score> (tabela~<table>).
  first_wrong: Pierwszy błędny krok to „<answer>”.
  caption: Ocena odpowiedzi
  typed: Podana wartość
  expected: Poprawna wartość
  verdict: Ocena
  credit: Punktacja
  blank: (puste)
  legend: >-
    Błąd przeniesiony oznacza, że wartość obliczono poprawnie z wcześniejszej błędnej; przyznaje się
    za nią <credit> punktów. Jeśli wartości jednej odpowiedzi oceniono różnie, błędne są pogrubione,
    a obarczone błędem przeniesionym zapisano kursywą.
book:
  grades: Oceny
  steps: Kroki
  files: Pliki
  lookalikes: Zbieżności
  no_proof: Mogło dojść do zamiany zadań; sama zbieżność niczego nie dowodzi.
  columns:
    number: Nr
    id: Identyfikator
    group: Grupa
    email: E-mail
    mean: Średnia
    remarks: Uwagi
    lab: Ćwiczenie
    variant: Wariant
    score: Wynik
    answer: Odpowiedź
    credit: Średnia punktacja
    first: Pierwszy błąd w tym kroku
    first_wrong: Pierwszy błędny krok
    slips: Typowe pomyłki
    file: Plik
    status: Stan
    other: Zgodność z wariantem studenta
    answers: Odpowiedzi
  statuses:
    marked: sprawdzony
    duplicate: duplikat; liczy się inny plik
    unreadable: nie można odczytać
    unmatched: nie ustalono studenta
    failed: niesprawdzony; nie udało się rozwiązać wydanego wariantu
    other_lab: do innego ćwiczenia
    other: nie jest plikiem odpowiedzi
  remarks:
    left: nie ma już na liście
    nothing: brak czytelnego pliku
    not_marked: nie sprawdzono, zob. „Pliki”
    blank: karta jest pusta
    several: kilka plików, zob. „Pliki”
    unread: niektórych wpisów nie odczytano, zob. wyniki sprawdzenia
    warned: zob. uwagę w arkuszu „Pliki”
    lookalike: zob. „Zbieżności”
marking:
  student: Student
