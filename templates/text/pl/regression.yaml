topic: Dyskryminacja oparta na regresji liniowej i logistycznej. Perceptron Rosenblatta
aim: >-
  Celem ćwiczenia jest poznanie klasyfikacji za pomocą regresji liniowej i logistycznej, porównanie tych
  metod ze sobą i z perceptronem Rosenblatta oraz ustalenie, kiedy każda z nich zawodzi.
steps:
  - Dopasować regresję liniową do zmiennej wskaźnikowej każdej klasy, policzyć błędy i sprawdzić, czy występuje maskowanie.
  - Dopasować regresję logistyczną metodą Newtona, podać błędy standardowe i policzyć błędne klasyfikacje albo wykazać, że estymator nie istnieje.
  - Dla dwóch klas rozstrzygnąć, czy są liniowo separowalne, oraz wyznaczyć wagi metodą najmniejszych kwadratów (MNK) i wagi perceptronu.
  - Sklasyfikować obiekty testowe, jeśli je podano.
  - Porównać metody na podstawie macierzy pomyłek i granic decyzyjnych.

theory:
  indicators: >-
    Każdy z $n$ obiektów ma $p$ cech i należy do jednej z $g$ klas. Klasę $k$ koduje się wierszem
    $\mathbf{y}$ z jedynką na miejscu $k$ i zerami na pozostałych. Wartość oczekiwana tej składowej przy
    danych cechach $\mathbf{x}$ to prawdopodobieństwo a posteriori $p(k | \mathbf{x})$, więc dyskryminacja
    jest zadaniem regresji. Regresja liniowa rozwiązuje je metodą najmniejszych kwadratów:
  indicators_where: >-
    gdzie macierz $X$ ma wiersze $[1, \mathbf{x}_i]$, macierz wskaźnikowa $Y$ – wiersze $\mathbf{y}_i$,
    a kolumna $k$ macierzy $B$ zawiera współczynniki klasy $K_k$.
  masking: >-
    Obiekt trafia do klasy o największej wartości dopasowanej $ŷ_k$. Wartości wyznaczone według
    (<@least-squares>) sumują się do 1, ale mogą wykraczać poza $[0, 1]$. Gdy klas jest więcej niż dwie,
    funkcja klasy leżącej między innymi klasami jest prawie stała i może nigdzie nie być największa;
    zjawisko to nazywa się maskowaniem.
  logistic: W regresji logistycznej liniowy jest natomiast logarytm szansy względem pierwszej klasy (logit),
  logistic_where: gdzie $\eta_1 = 0$. Te prawdopodobieństwa zawsze leżą między 0 a 1.
  newton: >-
    Współczynniki w (<@logit>) maksymalizują logarytm wiarygodności $\ell$, czyli sumę logarytmów
    prawdopodobieństw rzeczywistych klas obiektów. Wyznacza się je metodą Newtona, której krok dla dwóch
    klas ma postać
  newton_where: >-
    gdzie $\mathbf{y}$ jest wskaźnikiem drugiej klasy, $\mathbf{p}$ zawiera jej bieżące
    prawdopodobieństwa $p_i$, a $W$ jest macierzą diagonalną o elementach $p_i (1 - p_i)$. Przy większej
    liczbie klas macierz ma blok dla każdych dwóch klas $k, l > 1$, z wagami $p_{ik} (\delta_{kl} - p_{il})$.
  separation: >-
    W punkcie maksimum macierz odwrotna z (<@newton-step>) jest estymatorem kowariancji współczynników.
    Jeśli istnieją funkcje liniowe, które klasę każdego obiektu stawiają na pierwszym miejscu (dopuszcza
    się remisy, byle nie wszędzie), zachodzi separacja: $\ell$ stale rośnie wraz ze współczynnikami i estymator nie istnieje.
  perceptron: >-
    Dla dwóch klas perceptron Rosenblatta szuka funkcji $d = \mathbf{w}^\mathrm{T} \mathbf{x}$ cech
    uzupełnionych na końcu jedynką, dodatniej na $K_1$ i ujemnej na $K_2$. Przegląda kolejno obiekty
    i w kroku $k$ koryguje wagi:
  weights: >-
    Korekty (<@correction>) ustają tylko wtedy, gdy klasy są liniowo separowalne. Wagi dopasowane metodą
    najmniejszych kwadratów do kodów $+1$ i $-1$ istnieją w obu przypadkach, lecz nie muszą rozdzielać klas.

algorithm: >-
  Algorytm przedstawiono na rysunku <@flowchart>. Obie regresje oblicza się w ortonormalnej bazie cech, co
  ogranicza błędy zaokrągleń. Krok metody Newtona, który zmniejszyłby wiarygodność, skraca się o połowę. Przy
  braku zbieżności separację klas bada się metodą programowania liniowego.
flow:
  input: Wczytaj próbę uczącą i obiekty testowe
  linear: Dopasuj regresję liniową do zmiennych wskaźnikowych
  newton: Wykonaj krok metody Newtona
  finished: Koniec iteracji?
  converged: Zbieżność?
  separation: Zbadaj separację
  weights: Dla dwóch klas wyznacz wagi MNK i wagi perceptronu
  classify: Sklasyfikuj obiekty i policz błędy

conventions:
  linear: >-
    Regresję liniową dopasowuje się do zmiennej wskaźnikowej (1 lub 0) każdej klasy. W obu regresjach
    wyraz wolny podaje się jako pierwszy.
  logistic: >-
    Regresja logistyczna, bez regularyzacji, opisuje logity kolejnych klas względem $K_1$. Metoda Newtona
    startuje od zer i kończy się, gdy żaden logit obiektu uczącego nie zmienia się o więcej niż $10^{-6}$.
    Przy separacji całkowitej lub quasi-całkowitej jej wyniki nie istnieją.
  decision: >-
    Obiekt trafia do klasy o największej wartości dopasowanej lub największym prawdopodobieństwie, a przy
    remisie do pierwszej z takich klas. Błędy podaje się jako liczby obiektów. Dla obiektów testowych
    ocenie podlega klasa wskazana przez regresję liniową.
  weights: Wagi MNK dopasowuje się do kodów $+1$ dla $K_1$ i $-1$ dla $K_2$; wyraz wolny jest ostatni.

headings:
  linear: Regresja liniowa zmiennych wskaźnikowych
  logistic: Regresja logistyczna
  weights: Wagi wyznaczone metodą najmniejszych kwadratów
  perceptron: Perceptron Rosenblatta
  comparison: Porównanie metod
tables:
  linear: Współczynniki regresji liniowej
  fitted: Wartości dopasowane w regresji liniowej
  newton: Iteracje metody Newtona
  logistic: Współczynniki regresji logistycznej
  standard_errors: Błędy standardowe współczynników regresji logistycznej
  summary: Błędy poszczególnych metod
  confusion_control: Macierz pomyłek dla obiektów testowych
figures:
  likelihood: Logarytm wiarygodności przy separacji
  curves: Oszacowania prawdopodobieństw klas
  boundaries: Klasy i granice decyzyjne
  scores: Obiekty uczące po obu stronach granicy
  class_errors: Błędy na próbie uczącej w poszczególnych klasach
figure:
  curves: >-
    Rysunek <@curves> przedstawia oszacowania dla klas w funkcji cechy; obiekty naniesiono na krzywe ich
    klas. Decyzję wyznacza najwyższa krzywa.
  boundaries: Rysunek <@boundaries> przedstawia obiekty i granicę wyznaczoną każdą z metod.
  regions: Rysunek <@regions> przedstawia obiekty i obszary klas.
  scores: Rysunek <@scores> pokazuje, po której stronie granicy leżą obiekty uczące.
  class_errors: Rysunek <@class_errors> pokazuje, jaka część każdej klasy jest klasyfikowana błędnie.
method:
  linear: Regresja liniowa
  logistic: Regresja logistyczna
  perceptron: Perceptron
intercept: Wyraz wolny
term: Składnik
iteration: Iteracja
errors: Łącznie reguła błędnie klasyfikuje <errors> z <n> obiektów uczących, czyli <rate>.

linear:
  equations: Współczynniki spełniają układ równań normalnych $X^\mathrm{T} X B = X^\mathrm{T} Y$, w którym
  solution: "Kolumny rozwiązania dają funkcje poszczególnych klas:"
  table: >-
    Współczynniki spełniają układ równań normalnych $X^\mathrm{T} X B = X^\mathrm{T} Y$ z macierzą stopnia
    <order>. Tabela <@linear> podaje ich kolumnę dla każdej klasy.
  first: Dla pierwszego obiektu uczącego
  decision: Największą wartość ma klasa <K> i ona zostaje wybrana. Wartości dla całej próby podaje tabela <@fitted>.
  outside: Dla <n>~<n:obiektu|obiektów|obiektów> któraś z wartości leży poza $[0, 1]$, więc nie można ich traktować jak prawdopodobieństw.
  masked:
    below: >-
      Do klasy <K> nie trafia żaden obiekt uczący. Najmniej brakuje obiektowi <j>: wartość dla tej klasy
      to <score>, a dla <winner> – <best>.
    tie: >-
      Do klasy <K> nie trafia żaden obiekt uczący. W najlepszym razie, dla obiektu <j>, remisuje ona
      z <winner> przy wartości <best>, a przy remisie wybiera się pierwszą z klas.
    partly: "Większość obiektów <n:tej klasy|tych klas|tych klas> reguła przypisuje do innych: <lost>."
    lost: <K> (<lost> z <n>)
  why:
    two: Cechy zbyt słabo różnicują klasy, by przeważyć ich udziały w próbie.
    more: >-
      Jest to typowe dla maskowania. Funkcja liniowa nie może być duża w obrębie klasy, a mała po obu jej
      stronach, więc funkcja klasy leżącej pomiędzy pozostałymi pozostaje bliska jej udziału w próbie,
      a inne funkcje ją przewyższają.
logistic:
  start: Przy zerowych współczynnikach każda klasa ma prawdopodobieństwo $1/<g>$, a logarytm wiarygodności wynosi
  first_step: >-
    Wszystkie $p_i = 1/2$, więc pierwszy krok polega na rozwiązaniu układu o macierzy
    $X^\mathrm{T} W X = X^\mathrm{T} X/4$ i prawej stronie $X^\mathrm{T} (\mathbf{y} - \mathbf{p})$:
  log: >-
    Przebieg iteracji podaje tabela <@newton>, w której $\Delta$ oznacza największą zmianę logitu obiektu.
    Metoda osiąga zbieżność w iteracji <n>, przy $\ell = <likelihood>$.
  drift: >-
    W pierwszych iteracjach (tabela <@newton> i rysunek <@likelihood>) wiarygodność stale rośnie,
    a $\Delta$, czyli największa zmiana logitu obiektu, nie zanika.
  separation:
    complete: >-
      Programowanie liniowe wykazuje separację całkowitą: istnieją funkcje liniowe poprawnie klasyfikujące
      każdy obiekt uczący. Mnożenie ich przez coraz większe liczby dowolnie zbliża $\ell$ do zera, lecz
      zera nie da się osiągnąć.
    quasi: >-
      Programowanie liniowe wykazuje separację quasi-całkowitą: istnieją funkcje liniowe, które nigdy nie
      stawiają klasy obiektu niżej od innej, a dla części obiektów stawiają ją wyżej. Dodawanie ich coraz
      większych wielokrotności do dowolnych współczynników zawsze zwiększa $\ell$.
  detached: "Hiperpłaszczyzną można oddzielić od wszystkich pozostałych obiektów każdą z klas: <classes>."
  no_estimate: >-
    Wiarygodność nie ma zatem maksimum. Nie podaje się współczynników, błędów standardowych ani liczby
    błędnych klasyfikacji, bo zależałyby tylko od chwili przerwania iteracji.
  model: Dopasowany model logitów względem $K_1$ to
  wald: >-
    Błąd standardowy jest pierwiastkiem z elementu przekątnej ostatniej macierzy odwrotnej. Dla
    współczynnika przy $x_1$ w $\eta_2$ błąd ten i statystyka Walda wynoszą
  table: Wszystkie wyniki zawiera tabela <@logistic>. Współczynnik jest istotny na poziomie 5%, gdy $|z| > <z>$.
  tables: >-
    Wszystkie współczynniki zawiera tabela <@logistic>, a ich błędy standardowe – tabela
    <@standard_errors>. Współczynnik jest istotny na poziomie 5%, gdy $|z| > <z>$.
  p_value: Wartość $p$
  first: Dla pierwszego obiektu uczącego
  decision: Najbardziej prawdopodobna jest klasa <K>.
  covariance: W punkcie maksimum oszacowanie macierzy kowariancji współczynników wynosi
weights:
  least_squares: >-
    Kody $+1$ i $-1$ są różnicą pierwszej i drugiej zmiennej wskaźnikowej, a estymator MNK zależy liniowo
    od zmiennej objaśnianej. Wagi są więc różnicą współczynników obu klas:
  same_rule: >-
    Granica $d = 0$ pokrywa się z granicą regresji liniowej, więc także daje
    <errors>~<errors:błąd|błędy|błędów> na próbie uczącej.
  perceptron: Funkcja perceptronu, rozdzielająca całą próbę uczącą, ma postać
  never_clean: W każdej epoce perceptron wykonuje co najmniej <least>~<least:korektę|korekty|korekt>.
control:
  first: "Regresja liniowa przypisuje pierwszy obiekt testowy do klasy <K>, której wartość jest największa:"
  table: Decyzje każdej metody wraz z wartościami, z których wynikają, podaje tabela <@decisions>.
comparison:
  confusion:
    control: Takie samo zestawienie dla obiektów testowych zawiera tabela <table>.
    next: Wyniki drugiej metody zawiera tabela <table>.
  summary: Błędy zestawiono w tabeli <@summary>.
  method: Metoda
  errors: Błędy
  rate: Odsetek
  on:
    training: Próba ucząca
    control: Obiekty testowe

conclusions:
  linear:
    none: Regresja liniowa bezbłędnie klasyfikuje próbę uczącą o liczności <n>.
    some: Regresja liniowa błędnie klasyfikuje <errors> z <n> obiektów uczących, czyli <rate>.
    useless: >-
      Regresja liniowa nie rozróżnia tych klas. Błędnie klasyfikuje <errors> z <n> obiektów uczących,
      podczas gdy stałe wskazywanie najliczniejszej klasy dałoby <guess>~<guess:błąd|błędy|błędów>.
  masked: >-
    Regresja liniowa maskuje <classes>: nie przypisuje tam żadnego obiektu uczącego, nie nadaje się więc
    do rozróżniania tych klas.
  partly_masked: >-
    Regresja liniowa błędnie klasyfikuje większość obiektów z <classes>, podczas gdy granice liniowe osiągane metodą
    Newtona dają tam co najmniej o połowę mniej błędów. Wskazuje to na częściowe maskowanie.
  separation:
    complete: >-
      W próbie uczącej zachodzi całkowita separacja klas, więc estymator największej wiarygodności
      w modelu logistycznym nie istnieje.
    quasi: >-
      W próbie uczącej zachodzi quasi-całkowita separacja klas, więc estymator największej wiarygodności
      w modelu logistycznym nie istnieje.
  logistic: >-
    Regresja logistyczna osiąga zbieżność po <iterations>~<iterations:iteracji|iteracjach|iteracjach>
    i błędnie klasyfikuje <errors> z <n> obiektów uczących, czyli <rate>.
  significant:
    some: Test Walda na poziomie 5% wykazuje istotny współczynnik regresji logistycznej przy <features>.
    none: >-
      Test Walda na poziomie 5% nie wykazuje istotnego współczynnika regresji logistycznej przy żadnej
      cesze. Nie dowodzi to, że cechy są bezużyteczne.
  perceptron:
    converged: >-
      Klasy są liniowo separowalne, a perceptron rozdziela je po <epochs>~<epochs:epoce|epokach|epokach>.
    limit: Klasy są liniowo separowalne, lecz perceptron nie rozdzielił ich w milionie kroków.
    inseparable: >-
      Klasy nie są liniowo separowalne, więc perceptron nie może osiągnąć zbieżności, natomiast wagi MNK
      istnieją.
  not_least_errors: >-
    Wagi MNK dają <errors>~<errors:błąd|błędy|błędów>, choć klasy są separowalne: minimalizują sumę
    kwadratów reszt, a nie liczbę błędów.
  agreement:
    full: Metody są zgodne dla wszystkich obiektów testowych.
    partial: Decyzje metod różnią się dla <differ> z <n>~<n:obiektu testowego|obiektów testowych|obiektów testowych>.
  control:
    perfect: Wszystkie obiekty testowe sklasyfikowano bezbłędnie.
    alone: Regresja liniowa błędnie klasyfikuje <best> z <n>~<n:obiektu testowego|obiektów testowych|obiektów testowych>.
    equal: Każda z metod błędnie klasyfikuje <best> z <n>~<n:obiektu testowego|obiektów testowych|obiektów testowych>, co nie wyróżnia żadnej z nich.
    linear: "Na obiektach testowych mniej błędów popełnia regresja liniowa: <best> na <n> wobec <other>."
    logistic: "Na obiektach testowych mniej błędów popełnia regresja logistyczna: <best> na <n> wobec <other>."
    perceptron: "Na obiektach testowych mniej błędów popełnia perceptron: <best> na <n> wobec <other>."
    clear: Według testu znaków dla obiektów, które trafnie klasyfikuje tylko jedna z metod, różnica jest istotna ($p = <p>$).
    chance: Według testu znaków dla obiektów, które trafnie klasyfikuje tylko jedna z metod, różnica może być przypadkowa ($p = <p>$).

answers:
  linear_coefficients: Współczynniki regresji liniowej (wyraz wolny na początku)
  linear_errors: Błędy regresji liniowej na próbie uczącej
  linear_control_errors: Błędy regresji liniowej na obiektach testowych (bez oceny)
  logistic_coefficients: Współczynniki regresji logistycznej (wyraz wolny na początku)
  logistic_standard_errors: Błędy standardowe tych współczynników
  logistic_errors: Błędy regresji logistycznej na próbie uczącej
  logistic_control_errors: Błędy regresji logistycznej na obiektach testowych (bez oceny)
  separable: Czy dwie klasy są separowalne
  least_squares_weights: Wagi MNK (wyraz wolny na końcu)
  perceptron_weights: Wagi perceptronu (wyraz wolny na końcu)
  control_classes: Klasy obiektów testowych
plot:
  linear: regresja liniowa
  logistic: regresja logistyczna
  perceptron: perceptron
  estimate: Oszacowanie
  linear_score: Regresja liniowa, $ŷ_2 - ŷ_1$
  logistic_score: Regresja logistyczna, $\eta_2$
  class_number: Numer klasy
  error_share: Błędy, %
  log_likelihood: $\ell$
