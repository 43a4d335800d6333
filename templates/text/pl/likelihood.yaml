topic: Podejmowanie decyzji za pomocą funkcji wiarygodności
aim: >-
  Celem ćwiczenia jest ujęcie klasyfikacji statystycznej jako problemu decyzyjnego oraz porównanie
  błędów i ryzyka strategii bayesowskiej, minimaksowej i Neymana–Pearsona.
steps:
  - Zapisać funkcje wiarygodności klas, a dla dwóch klas także ich iloraz.
  - Wyznaczyć granice reguły bayesowskiej, prawdopodobieństwa błędów i ryzyko średnie.
  - Dla dwóch klas wyznaczyć regułę minimaksową, jej błędy i ryzyko oraz najmniej korzystne prawdopodobieństwo a priori.
  - Dla dwóch klas wyznaczyć regułę Neymana–Pearsona i jej błędy; porównać trzy strategie.
  - Sklasyfikować obiekty testowe, jeśli je podano.

theory:
  game: >-
    Klasyfikację można traktować jako grę o sumie zerowej przeciw naturze. Natura wybiera klasę $W_i$ z
    prawdopodobieństwem a priori $P_i$ i ujawnia wartość cechy $x$. Klasyfikator wskazuje klasę $W_j$ i ponosi
    stratę $L_{ij}$. O każdej klasie wie tyle, ile mówi jej funkcja wiarygodności $p(x|W_i)$: gęstość cechy
    w tej klasie, a dla cechy dyskretnej prawdopodobieństwo wartości.
  risk: >-
    Reguła decyzyjna dzieli wartości $x$ na obszary, z których każdy ma swoją decyzję. Jej jakość opisują
    ryzyka warunkowe i ryzyko średnie
  risk_where: gdzie $q_{ij}$ jest prawdopodobieństwem zaliczenia obiektu klasy $W_i$ do klasy $W_j$.
  bayes: >-
    Strategia bayesowska minimalizuje ryzyko średnie (<@risks>). W tym celu dla każdego $x$ wybiera decyzję
    o najmniejszej oczekiwanej stracie
  ratio: Dla dwóch klas porównanie sum (<@expected-loss>) daje decyzję $W_1$, gdy
  ratio_where: gdzie $\Lambda(x)$ jest ilorazem wiarygodności, a $\theta$ jego progiem.
  errors: >-
    Taka reguła popełnia błędy dwóch rodzajów: fałszywy alarm z prawdopodobieństwem $\alpha = q_{12}$ i
    przeoczenie z prawdopodobieństwem $\beta = q_{21}$. Liczbę $1 - \beta$ nazywa się mocą. Ryzyka warunkowe wynoszą
  others: >-
    Dwie pozostałe strategie zachowują test (<@test>), lecz inaczej dobierają próg. Ze wzrostem $\theta$
    obszar decyzji $W_2$ się poszerza, więc $\alpha$ rośnie, a $\beta$ maleje.

    Strategię minimaksową stosuje się, gdy prawdopodobieństwa a priori są nieznane. Minimalizuje ona większe
    z ryzyk $R_1$ i $R_2$, co zwykle oznacza ich zrównanie. Jest to strategia bayesowska dla najmniej
    korzystnego prawdopodobieństwa $P_1^*$, przy którym ryzyko bayesowskie jest największe.

    Strategia Neymana–Pearsona nie wymaga ani prawdopodobieństw a priori, ani strat. Spośród reguł, dla których
    $\alpha$ nie przekracza zadanego poziomu $\alpha_0$, wybiera najmocniejszą.

    Jeśli iloraz jest równy progowi z dodatnim prawdopodobieństwem, błędy zmieniają się skokowo i część
    $\gamma$ takich obiektów trzeba zaliczyć do $W_2$. Dla cechy dyskretnej rozstrzyga o tym losowanie, a regułę
    nazywa się zrandomizowaną.

algorithm: >-
  Algorytm przedstawiono na rysunku <@flowchart>. Dla dwóch klas logarytm ilorazu jest przedziałami
  liniowy lub kwadratowy, więc granice dla każdego progu wyznacza się dokładnie; progów minimaksowego i
  Neymana–Pearsona szuka się metodą bisekcji. Dla większej liczby klas oczekiwane straty porównuje się na
  siatce, a każdy punkt zmiany decyzji wyznacza dokładniej bisekcją.
flow:
  input: Wczytaj rozkłady, prawdopodobieństwa, straty i obiekty testowe
  is_pair: Dwie klasy?
  many: Znajdź obszary minimum $r_j(x)$
  ratio: Wyznacz $\ln \Lambda(x)$
  bayes: Oblicz próg bayesowski
  search: Znajdź progi, przy których $R_1 = R_2$ oraz $\alpha = \alpha_0$
  boundaries: Rozwiąż $\Lambda(x) = \theta$ dla każdego progu
  errors: Oblicz błędy i ryzyka
  classify: Sklasyfikuj obiekty testowe

given:
  losses: Straty podano w tabeli <@losses>.
  false_alarm: Dopuszczalne prawdopodobieństwo fałszywego alarmu (decyzji $W_2$, gdy prawdziwa jest klasa $W_1$) wynosi $\alpha_0 = <alpha>$.
  control: "Wartości $x$ obiektów testowych: <values>."
  control_table: Obiekty testowe zawiera tabela <@control>.

conventions:
  boundaries:
    continuous: Granice to wszystkie wartości $x$, w których zmienia się decyzja, w kolejności rosnącej. Może ich nie być.
    discrete: >-
      Granica to środek między sąsiednimi możliwymi wartościami o różnych decyzjach. Granice podaje się
      rosnąco; może ich nie być.
  ties:
    continuous: >-
      Jeśli decyzje są równoważne na całym przedziale, dzieli się go tak, aby klasy leżały w kolejności
      wartości oczekiwanych (przy równych – numerów). Reguła bayesowska dzieli go na równe części, a
      nieskończony na części jednakowo prawdopodobne. Przy remisie w jednym punkcie wybiera się pierwszą klasę.
    discrete: Przy remisie reguła bayesowska wybiera pierwszą klasę.
  lots: >-
    Reguły minimaksowa i Neymana–Pearsona losują, z tym samym prawdopodobieństwem, przy wszystkich wartościach,
    dla których iloraz jest równy progowi. Losowanie liczy się jako osobna decyzja, a taki obiekt testowy nie ma klasy.
  gaps: W luce, w której żadna klasa nie jest możliwa, granicą jest jej środek.
  bound: Reguła Neymana–Pearsona ma $\alpha = \alpha_0$, chyba że już mniejsze $\alpha$ daje $\beta = 0$.
  prior: Najmniej korzystne prawdopodobieństwo a priori dotyczy klasy $W_1$. Jeśli takie wartości tworzą przedział, bierze się jego środek.
  bayes_only: Dla trzech lub więcej klas wyznacza się tylko strategię bayesowską.

headings:
  ratio: Iloraz wiarygodności
  losses: Oczekiwane straty decyzji
  bayes: Strategia bayesowska
  minimax: Strategia minimaksowa
  np: Strategia Neymana–Pearsona
  comparison: Porównanie strategii
tables:
  losses: Macierz strat
  ratio: Iloraz wiarygodności
  ladder: Błędy i ryzyka, gdy $\Lambda(x) \leq \theta$ oznacza $W_2$
  regions:
    bayes: Obszary reguły bayesowskiej
    minimax: Obszary reguły minimaksowej
    np: Obszary reguły Neymana–Pearsona
  search:
    minimax: Poszukiwanie progu minimaksowego
    np: Poszukiwanie progu Neymana–Pearsona
  comparison: Porównanie trzech strategii
  points: Oczekiwane straty decyzji
  rates: Prawdopodobieństwa decyzji w każdej klasie
figures:
  densities:
    bayes: Decyzje i błędy reguły bayesowskiej
    minimax: Decyzje i błędy reguły minimaksowej
    np: Decyzje i błędy reguły Neymana–Pearsona
  log_ratio: Logarytm ilorazu wiarygodności i progi
  risk_curve: Ryzyko średnie w zależności od prawdopodobieństwa a priori pierwszej klasy
  roc: Charakterystyka operacyjna (krzywa ROC)
  loss_curves: Oczekiwane straty decyzji przy znanym $x$
strategy: Strategia
strategies: {bayes: Bayesowska, minimax: Minimaksowa, np: Neymana–Pearsona}
boundaries: Granice
lot: losowana

likelihoods: Przy danych parametrach funkcje wiarygodności mają postać
ratio:
  one_piece: Logarytm ich ilorazu wynosi
  pieces: Logarytm ich ilorazu, $\ln p(x|W_1) - \ln p(x|W_2)$, ma na każdym przedziale inny wzór (tabela <@ratio>).
  infinite: Jest nieskończony tam, gdzie możliwa jest tylko jedna klasa; wybiera się wtedy tę klasę.
  discrete: >-
    Iloraz $\Lambda(x) = p(x|W_1)/p(x|W_2)$ dla każdej wartości podano w tabeli <@ratio>. Ze wzrostem progu
    wartości przechodzą do $W_2$ w kolejności rosnących ilorazów. Każda zwiększa $\alpha$ o $p(x|W_1)$ i
    zmniejsza $\beta$ o $p(x|W_2)$ (tabela <@ladder>).
roots:
  everywhere: Z równania $\ln \Lambda(x) - \ln \theta = 0$ otrzymuje się
  on_piece: Dla <piece> z równania $\ln \Lambda(x) - \ln \theta = 0$ otrzymuje się
  none: Wyróżnik nie jest dodatni, więc iloraz nie przecina tu progu.
  outside: <n:Pierwiastek|Pierwiastki|Pierwiastki> <roots> <n:leży|leżą|leżą> poza tym przedziałem, więc się <n:go|je|je> odrzuca.
rule:
  boundaries: "Reguła ma <n>~<n:granicę|granice|granic>: <values> (tabela <table>, rysunek <figure>)."
  no_boundary: "Reguła nie ma granic: dla każdego $x$ decyzja jest ta sama – <decision> (rysunek <figure>)."
  masses:
    continuous: Prawdopodobieństwo obszaru od $a$ do $b$ w klasie $W_i$ wynosi $F_i(b) - F_i(a)$; na przykład
    again: Prawdopodobieństwa obszarów oblicza się jak poprzednio; na przykład
    discrete: Prawdopodobieństwo obszaru jest sumą prawdopodobieństw jego wartości.
  region: Przedział
  mass: Prawdopodobieństwo w klasie
errors: Z obszarów błędnej decyzji otrzymuje się błędy i ryzyka warunkowe
bayes:
  threshold: Prawdopodobieństwa a priori i straty dają próg
  values: Wartości, których iloraz w tabeli <@ratio> jest mniejszy od progu, zalicza się do $W_2$.
  tie:
    continuous: Dla <where> iloraz jest równy progowi i obie decyzje dają tę samą stratę, więc przedział dzieli się na połowy.
    discrete: Dla <where> iloraz jest równy progowi, a przy remisie wybiera się $W_1$.
  risk: Ryzyko średnie wynosi
search:
  halving: >-
    Progu szuka się bisekcją względem $\ln \theta$; pierwsze kroki pokazuje tabela <table>. Metoda zbiega do
    $\ln \theta = <level>$, czyli $\theta = <theta>$.
  jump:
    minimax: >-
      Różnica ryzyk zmienia znak przy progu $\theta = <theta>$, równym ilorazowi dla <where>. Jeśli zaliczyć
      te obiekty do $W_1$, ryzyka $R_1$ i $R_2$ wyniosą (<r1>), a jeśli do $W_2$ – (<r2>). Są równe, gdy do $W_2$ trafia część
    np: >-
      Dopuszczalny poziom osiąga się przy progu $\theta = <theta>$, równym ilorazowi dla <where>. Jeśli zaliczyć
      te obiekty do $W_1$, to $\alpha = <a1>$, a jeśli do $W_2$, to $\alpha = <a2>$. Do $W_2$ trafia więc część
  sure: Wszystkie te obiekty trafiają zatem do jednej klasy.
  share:
    continuous: Przedział remisu dzieli się jednym punktem tak, aby ta część jego prawdopodobieństwa przypadła klasie $W_2$.
    discrete: "Reguła jest zrandomizowana: przy remisie wybiera $W_2$ z prawdopodobieństwem $\\gamma$, a w przeciwnym razie $W_1$."
minimax:
  equation: Warunek $R_1 = R_2$ przyjmuje postać
  extreme: >-
    Nawet bez błędów w klasie <worse> jej ryzyko wynosi <risk>, a ryzyko klasy <other> nie jest większe.
    Reguła minimaksowa wybiera więc <other> tylko tam, gdzie klasa <worse> jest niemożliwa.
  prior:
    inside: Ryzyko minimaksowe wynosi <risk>. Najmniej korzystne jest to prawdopodobieństwo a priori, przy którym znaleziony próg jest bayesowski,
    end: Ryzyko minimaksowe wynosi <risk>. Ryzyko bayesowskie osiąga je na końcu przedziału prawdopodobieństw a priori, dla $P_1^* = <prior>$.
    range: >-
      Ryzyko minimaksowe wynosi <risk>. Ryzyko bayesowskie jest mu równe dla każdego prawdopodobieństwa a priori od <low>
      do <high>, więc wszystkie one są najmniej korzystne; środkiem przedziału jest $P_1^* = <prior>$.
  figure: >-
    Na rysunku <@risk_curve> ryzyko ustalonej reguły jest prostą. Proste reguł bayesowskiej i minimaksowej
    stykają się z krzywą najmniejszego ryzyka w punkcie $P_1$ i w jej najwyższym punkcie.
np:
  equation: Wybiera się największy próg, przy którym $\alpha$ nie przekracza $\alpha_0 = <alpha>$.
  extreme: >-
    Tutaj ograniczenie jest spełnione nawet wtedy, gdy wybiera się $W_2$ wszędzie, gdzie ta klasa jest możliwa.
    Taka reguła nie ma przeoczeń, więc dodatkowe fałszywe alarmy nic by nie dały.
comparison:
  table: Strategie zestawiono w tabeli <@comparison>; ryzyko średnie $R$ obliczono dla danych prawdopodobieństw a priori.
  ratio: Wszystkie trzy porównują ten sam iloraz z progiem (rysunek <@log_ratio>).
  roc: Na rysunku <@roc> zaznaczono trzy reguły na krzywej największej mocy przy każdym $\alpha$.
many:
  losses: Niech $p_i = p(x|W_i)$. Oczekiwane straty, o współczynnikach $L_{ij} P_i$, wynoszą
  figure: >-
    Decyzję wyznacza najmniejsza z nich. Na rysunku <@loss_curves> podzielono je przez gęstość cechy
    $p(x) = P_1 p_1 + P_2 p_2 + \ldots$, co nie zmienia ich kolejności.
  points:
    continuous: >-
      Tabela <@points> podaje ich wartości na granicach, gdzie dwie najmniejsze są równe, o ile gęstość nie
      zmienia się skokowo.
    discrete: Tabela <@points> podaje je dla każdej wartości.
  rates: Sumowanie po obszarach każdej decyzji daje prawdopodobieństwa $q_{ij}$ (tabela <@rates>).
  error: Błąd
  risks: Ryzyka warunkowe wynoszą
control:
  pair: >-
    Każdy obiekt otrzymuje decyzję obszaru, w którym leży (tabela <@decisions>).
  check: >-
    Dla sprawdzenia: $W_1$ wybiera
    się, gdy $\ln \Lambda(x)$ przekracza $\ln \theta$, który dla trzech strategii wynosi kolejno <levels>.
  many: Każdy obiekt otrzymuje decyzję swojego obszaru, czyli tę o najmniejszej oczekiwanej stracie (tabela <@decisions>).
  impossible: >-
    Dla <n>~<n:obiektu|obiektów|obiektów> wartość jest niemożliwa w każdej klasie, więc decyzja opiera się tylko
    na granicach, a same rozkłady budzą wątpliwość.

conclusions:
  laws:
    disjoint: Rozkłady klas nie nakładają się, więc cecha wyznacza klasę bezbłędnie.
    identical: Klasy mają ten sam rozkład, więc cecha nic nie mówi o klasie.
  bayes:
    boundaries: >-
      Reguła bayesowska ma <n>~<n:granicę|granice|granic> (<values>). Jej ryzyko średnie, <risk>, jest najmniejsze
      z możliwych przy tych prawdopodobieństwach a priori i stratach; najlepsza decyzja podjęta bez znajomości cechy dałaby ryzyko <blind>.
    constant: >-
      Przy tych prawdopodobieństwach a priori i stratach żadna wartość cechy nie uzasadnia zmiany decyzji: reguła
      bayesowska zawsze wybiera <decision>, a ryzyko średnie wynosi <risk>.
  minimax:
    equal: >-
      Reguła minimaksowa zrównuje ryzyka warunkowe, więc jej ryzyko wynosi <risk> niezależnie od prawdopodobieństw
      a priori. Najmniej korzystne prawdopodobieństwo a priori pierwszej klasy to <prior>.
    unequal: >-
      Reguła minimaksowa nie zrównuje ryzyk warunkowych: większe z nich, <risk>, jest stratą przy poprawnej decyzji
      i nie da się go obniżyć. Najmniej korzystne prawdopodobieństwo a priori pierwszej klasy to <prior>.
  price:
    none: Reguła bayesowska równie dobrze chroni przed błędnymi prawdopodobieństwami a priori, więc minimaks nic tu nie daje.
    some: >-
      W porównaniu z bayesowską reguła minimaksowa obniża większe ryzyko warunkowe z <before> do <after>.
      Przy danych prawdopodobieństwach a priori jej ryzyko średnie wynosi <mean> wobec <least>.
  np:
    bound: >-
      Reguła Neymana–Pearsona utrzymuje prawdopodobieństwo fałszywego alarmu na poziomie <bound> przy mocy <power>
      i ryzyku średnim <mean>. Dla reguły bayesowskiej prawdopodobieństwo to wynosi <bayes_alpha>, a moc <bayes_power>.
    slack: Reguła Neymana–Pearsona nie ma przeoczeń; prawdopodobieństwo fałszywego alarmu wynosi <alpha> przy dopuszczalnym <bound>.
  lots: Cecha jest dyskretna, więc błędy zmieniają się skokowo; poziomy pośrednie daje randomizacja.
  control:
    agreed: Trzy strategie są zgodne dla wszystkich obiektów testowych.
    disputed: Dla <disputed> z <n> <n:obiektu testowego|obiektów testowych|obiektów testowych> strategie są niezgodne lub wymagają losowania.
  checked:
    pair: >-
      Z <n> <n:obiektu testowego|obiektów testowych|obiektów testowych> o znanej klasie reguła bayesowska
      rozpoznaje poprawnie <bayes>, minimaksowa <minimax>, a Neymana–Pearsona <np> (nie licząc losowań).
      W odróżnieniu od ryzyk liczby te zmieniają się z próby na próbę.
    many: Z <n> <n:obiektu testowego|obiektów testowych|obiektów testowych> o znanej klasie reguła rozpoznaje poprawnie <bayes>.
  errors: Prawdopodobieństwo błędu w poszczególnych klasach wynosi od <least> do <most>.
  unused: "Reguła nigdy nie wybiera <classes>: dla każdego $x$ któraś z innych decyzji daje nie większą stratę."
  known_laws: Wyniki są słuszne, gdy rozkłady klas są znane dokładnie; przy rozkładach oszacowanych ryzyka mogą być większe.

key:
  thresholds: >-
    Progi $\theta$ ilorazu $p(x|W_1)/p(x|W_2)$: bayesowski <bayes>, minimaksowy <minimax>,
    Neymana–Pearsona <np>.
  lot: "<strategy>: dla <where> klasę $W_2$ losuje się z prawdopodobieństwem <share>."
  densities: Obszary decyzji przedstawia rysunek <@densities>.
answers:
  bayes_boundaries: Granice reguły bayesowskiej
  bayes_error_rates: Błędy reguły bayesowskiej w klasach
  bayes_risk: Ryzyko średnie reguły bayesowskiej
  minimax_boundaries: Granice reguły minimaksowej
  minimax_error_rates: Błędy reguły minimaksowej w klasach
  minimax_risk: Ryzyko minimaksowe
  minimax_prior: Najmniej korzystne prawdopodobieństwo a priori
  np_boundaries: Granice reguły Neymana–Pearsona
  np_error_rates: Błędy reguły Neymana–Pearsona w klasach
  bayes_control_classes: Klasy obiektów testowych według reguły bayesowskiej
  minimax_control_classes: Klasy obiektów testowych według reguły minimaksowej
  np_control_classes: Klasy obiektów testowych według reguły Neymana–Pearsona
plot:
  bayes: Bayes
  minimax: minimaks
  np: Neyman–Pearson
  alpha: fałszywy alarm $\alpha$
  beta: przeoczenie $\beta$
  errors: błędy
  lot: los.
  least_risk: najmniejsze ryzyko
  false_alarm: Prawdopodobieństwo fałszywego alarmu $\alpha$
  power: Moc $1 - \beta$
  decision: decyzja $W_{<j>}$
