topic: Klasyfikacja bayesowska bez próby uczącej
aim: >-
  Celem ćwiczenia jest zbudowanie samouczącego się klasyfikatora, który z próby o nieznanej
  przynależności obiektów wyznacza liczbę klas, ich parametry i granice między nimi.
steps:
  - Oszacować gęstość rozkładu próby, narysować ją i policzyć jej istotne maksima.
  - Wykonać początkowy podział próby na klasy.
  - Oszacować prawdopodobieństwo a priori, średnią i wariancję każdej klasy i ponownie podzielić próbę regułą Bayesa. Powtarzać, aż podział przestanie się zmieniać, zapisując każdą iterację.
  - Poprawić oszacowania algorytmem EM i porównać oba wyniki.
  - Narysować gęstość mieszaniny dla różnych prawdopodobieństw a priori, średnich i liczb klas oraz ustalić, kiedy jej maksima wskazują klasy.

theory:
  mixture: Gdy klasy obiektów nie są znane, próba odzwierciedla tylko gęstość bezwarunkową, czyli mieszaninę
  mixture_where: >-
    gdzie $m$ jest liczbą klas, $P(j)$ prawdopodobieństwem a priori klasy $j$, a $f(x|j)$ jej gęstością,
    tutaj normalną o średniej $m_j$ i wariancji $\sigma_j^2$.
  kernel: >-
    Każda dobrze oddzielona klasa daje maksimum mieszaniny (<@mixture>), a minima w przybliżeniu
    wskazują granice. Aby je znaleźć, gęstość szacuje się na podstawie obiektów $x^{(k)}$:
  kernel_where: gdzie $h$ jest szerokością okna. Dla dwóch cech jądro jest iloczynem dwóch takich czynników.
  peaks: >-
    Szerokie okno we wzorze (<@kernel>) scala klasy, a wąskie tworzy przypadkowe maksima. Dlatego sprawdza
    się kilka okien, a każde maksimum $a$ porównuje z doliną $b$, czyli najniższym punktem najwyżej biegnącej drogi do wyższego maksimum:
  peaks_where: >-
    gdzie $s_\Delta$ jest błędem standardowym średniej $n$ różnic $K_h(a - x^{(k)}) - K_h(b - x^{(k)})$.
    Najwyższe maksimum oraz każde o dostatecznie dużej statystyce (<@peak>) nazywa się istotnym i uznaje
    za klasę.
  split: >-
    Każdy podział zamienia próbę w uczącą, z której można oszacować prawdopodobieństwa a priori, średnie
    i wariancje. Reguła Bayesa umieszcza próg $c$ między sąsiednimi klasami tam, gdzie przecinają się ich
    gęstości ważone:
  repeat: >-
    Pierwiastki równania (<@crossing>) dzielą próbę na nowo, i tak aż do ustalenia się podziału. Dla dwóch
    cech próg staje się krzywą. Oszacowania są obciążone, ponieważ podział odcina ogon każdej klasy
    i oddaje go sąsiedniej.
  em: Algorytm EM niczego nie odcina. Dzieli każdy obiekt między klasy według prawdopodobieństw a posteriori
  em_estimates: a następnie wyznacza oszacowania ważone
  likelihood: >-
    Powtarzanie kroków (<@weights>) i (<@weighted>) nie zmniejsza logarytmu wiarygodności próby $\ln L$
    i z reguły prowadzi do jego maksimum lokalnego.

algorithm: >-
  Algorytm przedstawiono na rysunku <@flowchart>. Iteracji nie można kontynuować, jeśli klasa ma za mało
  obiektów do oszacowania wariancji albo dwie gęstości ważone nie przecinają się między swoimi średnimi.
flow:
  input: Wczytaj próbę
  peaks: Podziel próbę według maksimów gęstości
  estimate: Oszacuj parametry każdej części
  possible: Granica istnieje?
  failure: Zgłoś brak oszacowań
  split: Podziel próbę według nowej granicy
  same: Ten sam podział?
  em: Popraw oszacowania algorytmem EM

given:
  line: Próba (tabela <@sample>) zawiera <n>~<n:wartość|wartości|wartości> jednej cechy. Klasy obiektów nie są znane.
  plane: Próba (tabela <@sample>) zawiera <n>~<n:obiekt|obiekty|obiektów> o dwóch cechach. Klasy obiektów nie są znane.

conventions:
  model:
    line: Każda klasa ma rozkład normalny o własnej wariancji. Klasy numeruje się według rosnących średnich.
    plane: W każdej klasie cechy są niezależne i mają rozkłady normalne o własnych wariancjach. Klasy numeruje się według rosnących średnich $x_1$.
  kernel:
    line: >-
      Jądro jest gaussowskie. Szerokość okna według Silvermana wynosi $h_0 = 0{,}9 \min(s; R/1{,}34) n^{-1/5}$,
      gdzie $s$ to odchylenie standardowe, a $R$ rozstęp ćwiartkowy (kwartyle interpolowane). Sprawdza się okna $h_0$, $0{,}7 h_0$
      i $0{,}5 h_0$. Maksimum jest istotne, jeśli jest najwyższe albo przewyższa swoją dolinę o ponad
      <z>~błędu standardowego.
    plane: >-
      Jądro jest gaussowskie. Szerokość okna dla każdej cechy wynosi $h_0 = \min(s; R/1{,}34) n^{-1/6}$, gdzie
      $s$ to odchylenie standardowe, a $R$ rozstęp ćwiartkowy (kwartyle interpolowane). Oba okna sprawdza się z mnożnikami 1
      i 0,85; maksimum jest istotne, jeśli jest najwyższe albo przewyższa swoją dolinę o ponad
      <z>~błędu standardowego. Następnie, przy wartości krytycznej <long_z>, sprawdza się $0{,}5 h_0$ dla obu cech, a także
      dla jednej cechy $0{,}4 h_0$, dla drugiej $4 h_0$ i na odwrót. Pomija się maksimum niższe od tego,
      które dałoby pięć obiektów w jednym punkcie (lub dziesiąta część próby, jeśli to mniej).
  count:
    assigned: Przyjmuje się liczbę klas równą <m>.
    found: Liczba klas to największa liczba istotnych maksimów przy tych oknach.
  start:
    assigned: <n:Progiem początkowym jest|Progami początkowymi są|Progami początkowymi są> $x_1 = <c>$; wartość równa progowi trafia do klasy o wyższym numerze.
    line: Progami początkowymi są minima gęstości między tymi maksimami, przy pierwszym oknie, które ujawnia je wszystkie.
    plane: Na początku każdy obiekt trafia do najbliższego z tych maksimów; jednostkami odległości są szerokości pierwszych okien, które ujawniają je wszystkie.
    fallback: Jeśli istotnych maksimów jest za mało, bierze się te powyżej 1,5 błędu standardowego, a gdy i takich brak, próbę dzieli się według $x_1$ na równe części.
  pass:
    line: >-
      W każdej iteracji prawdopodobieństwa a priori szacuje się jako $n_j/n$, wariancje z dzielnikiem
      $n_j - 1$, a każdy próg przenosi do punktu przecięcia gęstości ważonych między średnimi. Wartość
      równa progowi trafia do klasy o wyższym numerze.
    plane: >-
      W każdej iteracji prawdopodobieństwa a priori szacuje się jako $n_j/n$, wariancje z dzielnikiem
      $n_j - 1$, a każdy obiekt trafia do klasy o największej gęstości ważonej.
  stop: Iteracja, która nie zmienia podziału, jest ostatnia i wlicza się do liczby iteracji.
  em: Algorytm EM startuje z końcowych oszacowań, szacuje wariancje osobno i działa, aż oszacowania przestaną się zmieniać.

headings:
  density: Gęstość i liczba klas
  iteration: Procedura iteracyjna
  em: Algorytm EM
  mixtures: Kiedy maksima wskazują klasy
tables:
  sample: Próba
  trials: Maksima estymatora gęstości
  log: Oszacowania w kolejnych iteracjach
  results: Parametry klas
  mixture-list: Mieszaniny, ich maksima i znaleziona liczba klas
figures:
  density: Jądrowy estymator gęstości
  progress:
    both: Przebieg procedury iteracyjnej (po lewej) i algorytmu EM (po prawej)
    alone: Przebieg procedury iteracyjnej
  result:
    line: Gęstości ważone znalezionych klas
    plane: Znalezione klasy i ich obszary
  varied-priors: Mieszaniny o różnych prawdopodobieństwach a priori
  varied-means: Mieszaniny o różnych średnich
  varied-counts: Mieszaniny o różnej liczbie klas

density:
  bandwidth: Odchylenie standardowe i rozstęp ćwiartkowy próby dają szerokość okna
  trials: Liczbę maksimów przy każdym oknie podano w tabeli <@trials>.
  raised: Okno nie jest węższe niż 0,6 kroku zaokrąglenia danych, bo inaczej każda powtórzona wartość stałaby się maksimum.
  all_peaks: Wszystkie maksima
  least_z: Krytyczne $z$
  significant: Istotne maksima
  shown: Rysunek <@density> przedstawia estymator dla $h = <h>$. Największą wartość przyjmuje on w punkcie $x \approx <top>$.
  single: Innych maksimów nie ma.
  test:
    passed: "Maksimum w punkcie $a \\approx <a>$, z doliną w punkcie $b \\approx <b>$, jest istotne:"
    failed: "Najwyraźniejsze z pozostałych maksimów, w punkcie $a \\approx <a>$ z doliną w punkcie $b \\approx <b>$, nie jest istotne:"
  count:
    found: Estymator ma <peaks>~<peaks:istotne maksimum|istotne maksima|istotnych maksimów>, więc przyjęto liczbę klas $m = <m>$.
    assigned: Estymator ma <peaks>~<peaks:istotne maksimum|istotne maksima|istotnych maksimów>. Zadana liczba klas to $m = <m>$.
iteration:
  start:
    one_class: "Nie ma czego dzielić: cała próba tworzy jedną klasę i wystarcza jedna iteracja."
    assigned: Iteracje zaczynają się od <n:zadanego progu|zadanych progów|zadanych progów> <c>.
    minima: "Iteracje zaczynają się od <n:minimum|minimów|minimów> gęstości: <c>."
    nearest_peak: Przed pierwszą iteracją każdy obiekt przypisano do najbliższego maksimum.
    equal_parts: Gęstość ma za mało maksimów, więc iteracje zaczynają się od podziału na równe części przy $x_1 = <c>$.
  estimates: Części podziału początkowego mają liczności $n_j = <sizes>$. Dla cechy $x_1$ w pierwszej klasie oszacowania wynoszą
  equation: >-
    Podobnie $\hat P(2) = <P>$, $\hat m_2 = <m>$ i $\hat\sigma_2^2 = <d>$, więc średnie są odległe
    o $\Delta = <gap>$. Po zlogarytmowaniu warunek równości gęstości ważonych ma postać
    $At^2 + Bt + C = 0$, gdzie $t = c - \hat m_1$ oraz
  root: Pierwiastek leżący między średnimi daje nowy próg
  curve: Pozostałe oszacowania wyznacza się tak samo. Następnie każdy obiekt trafia do klasy o największym logarytmie gęstości ważonej
  first_object: Dla pierwszego obiektu wartości te wynoszą <g>, więc trafia on do klasy <j>.
  log:
    line: Tabela <@log> podaje dla każdej iteracji oszacowania, nowe progi $c_j$ i liczbę obiektów, które zmieniły klasę.
    plane: Tabela <@log> podaje dla każdej iteracji oszacowania i liczbę obiektów, które zmieniły klasę.
  number: Iteracja
  moved: Zmiany
  progress: Przebieg procedury przedstawiono na rysunku <@progress>.
outcome:
  settled: W iteracji <n> żaden obiekt nie zmienia klasy, więc jej oszacowania są ostateczne.
  stopped: Procedura zatrzymuje się w iteracji <n> bez stabilnego podziału i nie daje oszacowań.
  no_crossing: Dwie gęstości ważone nie przecinają się między swoimi średnimi, więc nie ma nowego progu.
  empty_class: W jednej z klas zostają mniej niż dwie różne wartości cechy, więc nie ma ona gęstości.
em:
  weight: >-
    Algorytm EM startuje z końcowych oszacowań. Najmniej pewny jest przy nich obiekt nr~<k> (<x>). Jego waga
    w najbardziej prawdopodobnej klasie to udział tej klasy w sumie gęstości ważonych:
  settled: Algorytm zbiega w <n>~<n:kroku|krokach|krokach>; logarytm wiarygodności zmienia się z <first> na <last>.
  collapsed: Algorytm ściąga jedną z klas do pojedynczej wartości, przez co wiarygodność rośnie nieograniczenie, i nie daje oszacowań.
  unsettled: Po <n>~<n:kroku|krokach|krokach> oszacowania algorytmu wciąż się zmieniają, więc ich nie podano.
  table:
    alone: Wyniki przedstawiają tabela <@results> i rysunek <@result>.
    with_truth: W tabeli <@results> wyniki zestawiono z prawdziwymi parametrami, a klasy przedstawia rysunek <@result>.
source:
  heading: Źródło
  iteration: Iteracje
  em: EM
  truth: Prawdziwe
mixtures:
  lead: >-
    Rysunki <@varied-priors>, <@varied-means> i <@varied-counts> przedstawiają dziewięć mieszanin klas
    normalnych o wariancji jednostkowej. Tabela <@mixture-list> podaje dla każdej z nich liczbę maksimów
    dokładnej gęstości oraz liczbę klas znalezioną w każdej z trzech losowych prób o liczności 300.
  maxima: Maksima
  found: Znalezione klasy
  bias: >-
    Mieszanina 4 ma dwie klasy, ale jedno maksimum, więc ta metoda nie wykryje ich przy żadnej liczności próby.
    Mieszanina 3 pokazuje obciążenie procedury: nawet na bardzo dużej próbie próg ustala się na <limit>,
    podczas gdy próg bayesowski wynosi <bayes>.

conclusions:
  count:
    found: Estymator gęstości ma <peaks>~<peaks:istotne maksimum|istotne maksima|istotnych maksimów>, więc przyjęto liczbę klas równą <m>.
    confirmed: Estymator gęstości ma <peaks>~<peaks:istotne maksimum|istotne maksima|istotnych maksimów>, co zgadza się z zadaną liczbą klas.
    unconfirmed: Estymator gęstości ma <peaks>~<peaks:istotne maksimum|istotne maksima|istotnych maksimów> i nie potwierdza zadanej liczby klas, równej <m>.
  true_count:
    right: Prawdziwa liczba klas także wynosi <m>.
    wrong: Prawdziwa liczba klas wynosi <m>, więc przyjęte tu klasy nie pokrywają się z prawdziwymi.
  failed: >-
    Samouczenie się nie powiodło: procedura zatrzymała się w iteracji <n> bez stabilnego podziału i nie
    dała oszacowań. Zdarza się to, gdy klasy silnie na siebie zachodzą albo jest ich mniej, niż założono.
  one_class: Granicy nie wyznaczano. Jako jedna klasa próba ma średnią <mean> i wariancję <variance>.
  settled:
    line: Podział ustalił się po <n>~<n:iteracji|iteracjach|iteracjach>; <cuts:próg wynosi|progi wynoszą|progi wynoszą> <c>. Liczności klas to <sizes>, a oszacowane prawdopodobieństwa a priori to <priors>.
    plane: Podział ustalił się po <n>~<n:iteracji|iteracjach|iteracjach>. Liczności klas to <sizes>, a oszacowane prawdopodobieństwa a priori to <priors>.
  em:
    same: Algorytm EM daje prawdopodobieństwa a priori <priors> i zalicza wszystkie obiekty do tych samych klas co procedura iteracyjna.
    differs: Algorytm EM daje prawdopodobieństwa a priori <priors> i zalicza do innej klasy <k>~<k:obiekt|obiekty|obiektów> z <n>.
    failed: Z tego punktu startowego algorytm EM nie dał oszacowań, więc ani nie potwierdza, ani nie poprawia wyniku.
  truth: Średnie z procedury iteracyjnej różnią się od prawdziwych najwyżej o $<miss>\sigma$, gdzie $\sigma$ to odchylenie standardowe klasy.
  mixtures: >-
    Maksima ujawniają tylko klasy dobrze oddzielone. Dwie jednakowo prawdopodobne klasy o średnich
    odległych o dwa odchylenia standardowe dają jedno maksimum, więc liczba klas może być zaniżona.

key:
  result: Znalezione klasy przedstawia rysunek <@result>.
  density: Estymator gęstości przedstawiono na rysunku <@density>.
answers:
  class_count: Liczba klas
  thresholds: Końcowe progi
  priors: Prawdopodobieństwa a priori
  means: Średnie
  variances: Wariancje
  iterations: Liczba iteracji
  em_priors: Prawdopodobieństwa a priori z EM
  em_means: Średnie z EM
  em_variances: Wariancje z EM
plot:
  histogram: histogram
  density: Gęstość
  kernel: estymator jądrowy
  objects: obiekty
  peaks: istotne maksima
  start: próg początkowy
  threshold_axis: Próg $c$
  moved: Zmiany klasy
  em_step: Krok EM
  likelihood_gain: Przyrost $\ln L$
  found: iteracje
  em: EM
  mixture: mieszanina
  weighted: gęstości ważone klas
