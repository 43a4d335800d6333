perceptron:
  if: gdy
  and: oraz
  rule_where: >-
    gdzie $d = \mathbf{w}^\mathrm{T}(k)\,\mathbf{x}(k)$, a $c > 0$ jest współczynnikiem uczenia.
    W pozostałych przypadkach wagi się nie zmieniają.
  start: >-
    Perceptron otrzymuje wektory $(x_1, \ldots, 1)$ w kolejności wierszy tabeli; wyraz wolny jest
    ostatnią wagą. Wektor początkowy to $\mathbf{w}(1)$~= (<w>), współczynnik uczenia $c = <c>$,
    a wyników się nie zaokrągla.
  stop: >-
    Uczenie kończy się epoką (przejściem przez próbę) bez korekt. Przerywa się je, nie podając wag, po
    50 epokach, jeśli klasy nie są separowalne, a po milionie kroków, jeśli są.
  step: W kroku <k> podawany jest obiekt <j> z klasy <K>, dla którego
  wrong:
    first: "Powinno być $d > 0$, więc wektor dodaje się do wag:"
    second: "Powinno być $d < 0$, więc wektor odejmuje się od wag:"
    rival: "Wartość $d_{<i>}$ nie przewyższa wszystkich pozostałych, więc wagi podlegają korekcie:"
  right:
    sign: Znak jest właściwy, więc wagi się nie zmieniają.
    largest: Wartość $d_{<i>}$ przewyższa wszystkie pozostałe, więc wagi się nie zmieniają.
  epoch: Epoka
  corrects: Korekta
  log:
    all: Przebieg uczenia przedstawia tabela <table>.
    first: Tabela <table> przedstawia pierwsze <n> z <total> kroków.
    apart: Wagi po każdej korekcie podaje tabela <@log-weights>; w pozostałych krokach się nie zmieniają.
    caption: Wagi po kolejnych korektach
    no_weights: Wag jest zbyt wiele, by podawać je w każdym kroku.
    title: Przebieg uczenia perceptronu
  end:
    converged: >-
      Epoka <epochs> przebiega bez korekt, więc uczenie się kończy; łącznie wykonano
      <corrections>~<corrections:korektę|korekty|korekt>.
    limit: >-
      Uczenie przerwano, gdy osiągnęło limit miliona kroków, po <epochs>~<epochs:epoce|epokach|epokach>
      i <corrections>~<corrections:korekcie|korektach|korektach>. Programowanie liniowe wykazuje, że wagi
      rozdzielające istnieją, więc kontynuowane uczenie dobiegłoby końca.
    cycle:
      start: Epoka <again> kończy się wagami początkowymi, więc dalej kroki powtarzają się bez końca.
      later: Epoka <again> kończy się tymi samymi wagami co epoka <first>, więc dalej kroki powtarzają się bez końca.
    inseparable: >-
      Uczenie przerwano po <epochs>~<epochs:epoce|epokach|epokach>
      i <corrections>~<corrections:korekcie|korektach|korektach>, ponieważ wagi rozdzielające nie istnieją.
  proof:
    mixtures: >-
      Limit epok niczego nie dowodzi, dlatego separowalność zbadano metodą programowania liniowego.
      Znaleziono udziały $\lambda$ (tabela <@contradiction>), które w każdej z dwóch rozdzielanych grup
      sumują się do 1. Ważone nimi średnie obiektów obu grup są tym samym punktem:
    common_point: >-
      Funkcja liniowa dodatnia na obiektach pierwszej grupy jest dodatnia także w tym punkcie,
      a ujemna na obiektach drugiej – jest w nim ujemna. Jedno wyklucza drugie, więc korekty wystąpią
      w każdej epoce.
    conditions: >-
      Limit epok niczego nie dowodzi, dlatego separowalność zbadano metodą programowania liniowego.
      Każdy wiersz tabeli <@contradiction> to warunek $d_i(\mathbf{x}) - d_l(\mathbf{x}) > 0$ dla obiektu,
      jego klasy $i$ oraz innej klasy $l$. Po pomnożeniu warunków przez $\lambda$ i dodaniu ich stronami
      wszystkie wagi się redukują i zostaje $0 > 0$. Warunki są sprzeczne, więc korekty wystąpią
      w każdej epoce.
    rival: Inna klasa
    caption: Obiekty wykluczające rozdzielenie klas
  two_classes: >-
    Dla obiektu z <first> przy $d \leq 0$ do wag dodaje się $c\,\mathbf{x}$, a dla obiektu z <second>
    przy $d \geq 0$ – odejmuje.
slips:
  opposite_signs: Zapewne odwrócono wszystkie znaki, jak przy zamianie klas.
  bias_first: Wyraz wolny podano zapewne jako pierwszy, a nie ostatni.
  no_clean_pass: Zapewne nie policzono ostatniej epoki, w której nie ma korekt.
  variance_for_error: Zamiast błędów standardowych podano zapewne wariancje.
