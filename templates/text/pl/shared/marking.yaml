form:
  sheet: Odpowiedzi
  title: Karta odpowiedzi
  id: Kod karty
  hints:
    numbers: >-
      Należy wypełnić żółte komórki, podając co najmniej <digits> cyfr znaczących, z przecinkiem lub kropką dziesiętną; można wpisać ułamek, np. 1/3.
    none: >-
      Jeśli w danym wariancie wielkość nie istnieje, należy wpisać „brak” w jej pierwszej komórce. Pusta komórka nie daje punktów.
    formulas: >-
      Komórki zachowują wpisany tekst, więc 1.5 nie zamieni się w datę. Formuła z odwołaniami do innych komórek wymaga wcześniejszej zmiany formatu na „Ogólne”. Plik należy oddać w formacie XLSX.
    spare: Należy wypełnić tyle komórek, ile potrzeba, zaczynając od pierwszej; pozostałe zostają puste.
marking:
  student: Student
