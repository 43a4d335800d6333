topic: Metoda funkcji dyskryminacyjnych
aim: >-
  Celem ćwiczenia jest opanowanie prognozowania klasy pojedynczego obiektu na podstawie jego cech za pomocą
  liniowej funkcji dyskryminacyjnej oraz szacowania prawdopodobieństwa błędu takiej prognozy.
steps:
  - Oszacować średnie i wariancje cech w każdej klasie.
  - Wyznaczyć współczynniki korelacji par cech w każdej klasie i zbadać ich istotność.
  - Wyznaczyć współczynniki funkcji dyskryminacyjnej oraz jej średnią i wariancję w każdej klasie.
  - Znaleźć próg dający najmniej błędów na próbie uczącej i policzyć te błędy.
  - Wybrać cechy informatywne i powtórzyć dla nich punkty 3 i 4.
  - Określić klasy obiektów spoza próby uczącej, jeśli je podano.

theory:
  space: >-
    Obiekt, dla którego zmierzono $k$ cech, jest punktem przestrzeni $k$-wymiarowej. Klasyfikacja polega
    na podziale tej przestrzeni na dwa obszary: klasy $K_1$ i klasy $K_2$. Podział buduje się na
    podstawie próby uczącej, w której klasa każdego obiektu jest znana.
  function: Najprostszą powierzchnią rozdzielającą jest hiperpłaszczyzna $G = \Pi_g$. Odpowiada jej liniowa funkcja dyskryminacyjna
  function_where: >-
    gdzie współczynniki $\beta_i$ wyznaczają nachylenie hiperpłaszczyzny, a próg $\Pi_g$ jej położenie.
  moments: >-
    Cechy są losowe, więc losowa jest także funkcja (<@function>). Z twierdzeń o wartości oczekiwanej i
    wariancji sumy otrzymuje się oszacowania jej momentów w klasie $K_c$:
  moments_where: >-
    gdzie gwiazdka oznacza oszacowanie, a $S_c$ jest macierzą kowariancji $s_{il}^{(c)}$ cech w tej
    klasie. Statystycznie nieistotny współczynnik korelacji można uznać za zerowy; zerowa jest wtedy
    również odpowiednia kowariancja.
  criterion: >-
    Klasy tym łatwiej odróżnić, im dalej od siebie leżą średnie (<@mean-of-g>) i im
    mniejsze są wariancje (<@variance-of-g>). Najlepsze jest zatem nachylenie, które maksymalizuje kryterium
  derivatives: >-
    Kryterium (<@criterion>) nie zmienia się po pomnożeniu wszystkich współczynników przez tę samą
    liczbę. Przyrównanie pochodnych cząstkowych do zera i ustalenie tego czynnika daje układ $k$ równań liniowych
  system_where: >-
    gdzie $\mathbf{m}_c$ jest wektorem średnich cech w klasie $K_c$.
  threshold: >-
    Dla współczynników z układu (<@system>) funkcja $G$ jest średnio większa w pierwszej klasie. Obiekt
    zalicza się więc do klasy $K_1$, gdy $G \geq \Pi_g$, a w przeciwnym razie do klasy $K_2$. Progu szuka
    się między dwiema średnimi $G$ tak, aby odsetek błędnych decyzji na próbie uczącej
    był najmniejszy. Odsetek ten jest schodkową funkcją progu: zmienia się tylko wtedy, gdy próg mija
    wartość $G$ któregoś obiektu. Poszukiwanie jednowymiarowe może zatrzymać się na schodku, który nie
    jest najniższy, dlatego jego wynik należy sprawdzić.

    Cecha mało informatywna prawie nie pomaga odróżniać klas, a wnosi do funkcji błędy swoich
    oszacowań. Warto więc porównać różne zbiory cech i zachować ten, który daje najmniej błędów.

algorithm: >-
  Algorytm przedstawiono na rysunku <@flowchart>. Momenty i korelacje szacuje się raz.
  Współczynniki i próg wyznacza się najpierw dla wszystkich cech, a potem dla każdego zbioru badanego
  przez algorytm selekcji. Najlepszy zbiór służy do klasyfikacji nowych obiektów.
flow:
  input: Wczytaj próbę uczącą i nowe obiekty
  moments: Oszacuj średnie, wariancje i korelacje w każdej klasie
  significance: Zbadaj istotność korelacji i zbuduj macierze $S_1$ i $S_2$
  next_set: Weź kolejny zbiór cech
  coefficients: Oblicz współczynniki i momenty funkcji $G$
  threshold: Znajdź próg $\Pi_g$ i policz błędy
  finished: Koniec selekcji?
  classify: Sklasyfikuj nowe obiekty

# The manual has its own word for an object, so these replace the shared sentences.
sample:
  training: >-
    Próba ucząca (tabela <@training>) liczy <n>~<n:obiekt|obiekty|obiektów> z <m>~<m:klasy|klas|klas>;
    dla każdego zmierzono <k>~<k:cechę|cechy|cech>.
  control: Należy określić klasę jeszcze <n>~<n:obiektu|obiektów|obiektów> (tabela <@control>).

conventions:
  correlations:
    significant: >-
      Wariancje oblicza się z dzielnikiem $n - 1$. Korelacje bada się dwustronnym testem Studenta na
      poziomie istotności $\alpha = <alpha>$; nieistotne uznaje się za zerowe.
    all: >-
      Wariancje oblicza się z dzielnikiem $n - 1$. Korelacje bada się dwustronnym testem Studenta na
      poziomie istotności $\alpha = <alpha>$, lecz w obliczeniach zachowuje się wszystkie.
    none: >-
      Wariancje oblicza się z dzielnikiem $n - 1$. Korelacje bada się dwustronnym testem Studenta na
      poziomie istotności $\alpha = <alpha>$, lecz w obliczeniach wszystkie uznaje się za zerowe.
  covariance:
    sum: >-
      Współczynniki spełniają układ $S \mathbf{β} = \mathbf{m}_1 - \mathbf{m}_2$, gdzie $S = S_1 + S_2$ jest
      sumą macierzy kowariancji klas.
    pooled: >-
      Współczynniki spełniają układ $S \mathbf{β} = \mathbf{m}_1 - \mathbf{m}_2$, gdzie $S$ jest średnią
      macierzy kowariancji klas z wagami $n_1 - 1$ i $n_2 - 1$.
  fallback: >-
    Jeśli po wyzerowaniu korelacji macierz $S$ nie jest dodatnio określona lub wariancja $G$ nie jest
    dodatnia, dla tego zbioru cech zachowuje się wszystkie korelacje.
  threshold: >-
    Nierówność $G \geq \Pi_g$ oznacza pierwszą klasę. Progiem jest środek najszerszego przedziału o
    najmniejszej liczbie błędów między średnimi $G$ (z dwóch równych – lewego).
  search:
    golden: >-
      Progu szuka się metodą złotego podziału: dwa punkty próbne leżą w odległości $q = 0,38197$
      długości przedziału od jego krańców.
    dichotomy: >-
      Progu szuka się metodą dychotomii: dwa punkty próbne leżą w odległości $q = 0,49$ długości
      przedziału od jego krańców.
    fibonacci: >-
      Progu szuka się metodą Fibonacciego: w kroku $i$ dwa punkty próbne leżą w odległości
      $q = F_{22-i}/F_{24-i}$ długości przedziału od jego krańców, gdzie $F_1 = F_2 = 1$.
    grid: >-
      Progu szuka się na równomiernej siatce 21 punktów od jednej średniej $G$ do drugiej;
      spośród najlepszych punktów wybiera się najmniejszy.
  bracket: >-
    Poszukiwanie zaczyna się od przedziału między średnimi $G$ i trwa 20 kroków; przy
    remisie zostaje lewa część. Wynikiem jest środek ostatniego przedziału.
  selection:
    add: Cechy dołącza się po jednej (algorytm Add), aż wejdą wszystkie, i wybiera najlepszy z otrzymanych zbiorów.
    del: Cechy usuwa się po jednej (algorytm Del), aż zostanie jedna, i wybiera najlepszy z otrzymanych zbiorów.
    add-del: Cechy dołącza się po jednej, aż wejdą wszystkie, a potem usuwa po jednej z najlepszego z otrzymanych zbiorów (algorytm Add–Del).
    exhaustive: Cechy wybiera się przez przegląd wszystkich zbiorów.
    none: Selekcji cech się nie przeprowadza; zostają wszystkie.
  ties: >-
    Lepszy jest zbiór o mniejszej liczbie błędów uczenia, a dalej kolejno: o mniejszej liczbie cech, większym
    kryterium $J$, niższych numerach cech. Zbiór, w którym średnie klas są równe, pomija się.

headings:
  moments: Średnie i wariancje cech
  correlations: Współczynniki korelacji i ich istotność
  coefficients: Funkcja dyskryminacyjna
  threshold: Próg i prawdopodobieństwo błędu
  selection: Selekcja cech informatywnych
  selected: Funkcja dla wybranych cech
  prediction: Prognoza
tables:
  control: Obiekty spoza próby uczącej
  moments: Warunkowe średnie i wariancje cech
  correlations: Współczynniki korelacji i ich istotność
  covariances: Macierze kowariancji klas
  system: Układ równań dla współczynników
  values: Funkcja dyskryminacyjna na próbie uczącej
  search: Poszukiwanie progu
  selection: Zbadane zbiory cech
  prediction: Prognozowane klasy
figures:
  scores: Wartości funkcji dyskryminacyjnej w obu klasach
  error_curve: Liczba błędów w zależności od progu
  selection_path: Liczba błędów w kolejnych krokach selekcji
  boundary: Klasy i granica decyzyjna
class: Klasa <K>
step: Krok

moments:
  lead: Dla pierwszej cechy w klasie $K_1$ oszacowania wynoszą
  rest: Pozostałe wyznaczono tak samo (tabela <@moments>).
correlations:
  one_feature: Cecha jest tylko jedna, więc nie ma współczynników korelacji.
  lead: Współczynnik korelacji dwóch pierwszych cech w klasie $K_1$ wynosi
  test: Jego istotność ocenia się za pomocą statystyki Studenta
  critical: W klasie <K> (<df>~<df:stopień|stopnie|stopni> swobody, $\alpha = <alpha>$) korelacja jest istotna, gdy $|t| > <t>$.
  untestable: Klasa <K> ma tylko dwa obiekty, więc nie można w niej wykazać istotności korelacji.
  table: Wszystkie pary cech zestawiono w tabeli <@correlations>.
  constant: Dla cechy stałej w obrębie klasy korelacje nie są określone; oznaczono je kreską.
  pair: Para
  significant: Istotna
  found: Liczba istotnych współczynników korelacji wynosi <n1> z <pairs> w klasie $K_1$ oraz <n2> z <pairs> w klasie $K_2$.
  used:
    significant: Współczynniki nieistotne uznaje się dalej za zerowe.
    all: Zgodnie z treścią wariantu uwzględniono wszystkie korelacje.
    none: Zgodnie z treścią wariantu cechy uznano za nieskorelowane.
coefficients:
  covariances: Kowariancje $s_{il} = r^* \sqrt{D^*[x_i] D^*[x_l]}$ tworzą macierze
  covariance_table: Kowariancje $s_{il} = r^* \sqrt{D^*[x_i] D^*[x_l]}$ w każdej klasie podaje tabela <@covariances>.
  matrix:
    sum: Kryterium $J$ jest największe dla współczynników spełniających układ o macierzy $S = S_1 + S_2$.
    pooled: Współczynniki spełniają układ o połączonej macierzy $S = <w1> S_1 + <w2> S_2$.
  fallback: >-
    Dla tego zbioru cech wyzerowanie korelacji daje niepoprawne macierze: $S$ nie jest dodatnio
    określona lub wariancja $G$ nie jest dodatnia. Uwzględniono zatem wszystkie korelacje.
  system: Układ $S \mathbf{β} = \mathbf{m}_1 - \mathbf{m}_2$ ma postać
  system_table: Układ $S \mathbf{β} = \mathbf{m}_1 - \mathbf{m}_2$ podaje tabela <table>, po jednym równaniu w wierszu.
  solution: Jego rozwiązanie daje funkcję dyskryminacyjną
  moments: Warunkowe średnie i wariancje tej funkcji oraz wartość kryterium wynoszą
  example: Na przykład w pierwszej klasie
threshold:
  first_item: Dla pierwszego obiektu próby uczącej
  values: Wartości dla wszystkich obiektów przedstawiono w tabeli <@values> i na rysunku <@scores>.
  search:
    bracket: >-
      Niech $e(p)$ oznacza liczbę błędów przy progu $p$. Poszukiwanie (tabela <@search>) zaczyna się od
      $a = <a>$ i $b = <b>$. Jeśli $e(p_1) \leq e(p_2)$, nowym krańcem $b$ zostaje punkt $p_2$, a w
      przeciwnym razie nowym krańcem $a$ zostaje punkt $p_1$. Pierwsze punkty próbne to
    grid: Liczbę błędów w każdym punkcie siatki od <a> do <b> podaje tabela <@search>.
  found: >-
    Poszukiwanie kończy się na progu <threshold>, który daje <errors>~<errors:błąd|błędy|błędów>. Dla
    sprawdzenia policzono błędy między każdymi dwiema sąsiednimi wartościami $G$ (rysunek <@error_curve>).
  scan:
    edge: >-
      Poszukiwanie zbiegło do krańca najlepszego przedziału, lecz zatrzymało się tuż poza nim. Progi od
      <low> do <high> dają <errors>~<errors:błąd|błędy|błędów>; przyjęto środek tego przedziału:
    reached: >-
      Żaden przedział nie daje mniej błędów niż <errors>. Najszerszy z najlepszych przedziałów ma krańce
      <low> i <high>; za próg przyjęto jego środek:
    missed: >-
      Poszukiwanie nie znalazło minimum: progi od <low> do <high> dają <errors>~<errors:błąd|błędy|błędów>.
      Za próg przyjęto środek tego przedziału:
  errors: >-
    Przy tym progu liczba błędów wynosi $n_{12} = <n1>$ w klasie $K_1$ oraz $n_{21} = <n2>$ w klasie
    $K_2$. Oszacowanie prawdopodobieństwa błędu jest równe
selection:
  none: Selekcji cech tu się nie przeprowadza, więc ostateczna jest reguła wyznaczona wyżej.
  lead: >-
    Dla każdego zbioru cech badanego przez algorytm współczynniki i najlepszy próg wyznaczono od nowa
    (tabela <@selection>, rysunek <@selection_path>).
  best_only: Tabela pokazuje tylko najlepszy zbiór z każdego kroku.
  set: Cechy
  best: Najlepszy w kroku
  result:
    some: Najlepszy jest zbiór <features>.
    all: Najlepszy jest pełny zbiór cech, więc ostateczna jest reguła wyznaczona wyżej.
selected:
  threshold: >-
    Najmniejszą liczbę błędów (<errors>) dają progi od <low> do <high>. Środkiem tego przedziału jest
prediction:
  rule: Ostateczna reguła zalicza obiekt do klasy $K_1$, gdy $G \geq <threshold>$, a w przeciwnym razie do klasy $K_2$.
  plane:
    few: Granicę decyzyjną przedstawia rysunek <@boundary>.
    many: >-
      Granicę decyzyjną przedstawia rysunek <@boundary>: na osi poziomej odłożono jedną cechę, a na
      pionowej sumę pozostałych składników funkcji $G$.
  first_item: Dla pierwszego nowego obiektu
  first_decision: zalicza się go więc do klasy <K>. Wszystkie prognozy podaje tabela <@prediction>.

conclusions:
  function:
    complete: >-
      Funkcja dyskryminacyjna <k>~<k:cechy|cech|cech> całkowicie rozdziela próbę uczącą: poprawnie
      sklasyfikowano <n> z <n> obiektów, a kryterium wynosi $J = <J>$.
    partial: >-
      Funkcja dyskryminacyjna <k>~<k:cechy|cech|cech> rozdziela klasy tylko częściowo ($J = <J>$): przy
      najlepszym progu błędnie sklasyfikowano <errors> z <n> obiektów, czyli <rate>.
    useless: >-
      Funkcja dyskryminacyjna <k>~<k:cechy|cech|cech> nie rozdziela tych klas ($J = <J>$). Myli się dla
      <errors> z <n> obiektów, podczas gdy wskazywanie zawsze liczniejszej klasy byłoby błędne dla <guess>.
  correlations:
    some: >-
      Cechy nie są niezależne: na poziomie $\alpha = <alpha>$ liczba istotnych korelacji wynosi <n1> z
      <pairs> w klasie $K_1$ oraz <n2> z <pairs> w klasie $K_2$.
    none: Na poziomie $\alpha = <alpha>$ w żadnej z klas nie stwierdzono istotnych korelacji między cechami.
  fallback: Wyzerowanie korelacji dało niepoprawne macierze kowariancji, dlatego funkcję zbudowano z uwzględnieniem wszystkich korelacji.
  search:
    reached: >-
      Zadana metoda poszukiwania osiągnęła najmniejszą liczbę błędów (<errors>). Próg
      $\Pi_g = <threshold>$ jest środkiem najlepszego przedziału.
    missed: >-
      Zadana metoda poszukiwania zatrzymała się na progu dającym <found>~<found:błąd|błędy|błędów>, podczas
      gdy próg $\Pi_g = <threshold>$ daje <errors>~<errors:błąd|błędy|błędów>. Liczba błędów jest funkcją schodkową i takie
      poszukiwanie nie zawsze znajduje jej minimum.
    edge: >-
      Zadana metoda zbiegła do krańca najlepszego przedziału, lecz zatrzymała się tuż poza nim, na
      progu dającym <found>~<found:błąd|błędy|błędów>. Środek przedziału, $\Pi_g = <threshold>$, daje
      <errors>~<errors:błąd|błędy|błędów>.
  selection:
    all_kept: Każdy ze zbadanych mniejszych zbiorów cech daje więcej błędów, dlatego zachowano wszystkie cechy.
    fewer_errors: Ograniczenie się do zbioru <features> zmniejsza liczbę błędów z <before> do <after>.
    same_errors: >-
      Ograniczenie się do zbioru <features> nie zmienia liczby błędów (<after>), więc na tej próbie można
      obejść się bez <dropped>.
  optimistic: >-
    Odsetek błędów ostatecznej reguły (<rate>) obliczono na tych samych obiektach, na których ją
    zbudowano. Oszacowanie to jest zatem optymistyczne: dla nowych obiektów błędów może być więcej.

key:
  figure: Rysunek <@error_curve> pokazuje najlepszy przedział i punkt, w którym kończy się zadane poszukiwanie.
answers:
  means: Średnie cech
  variances: Wariancje cech
  correlations: Korelacje przed wyzerowaniem
  significant: Istotność każdej korelacji
  coefficients: Współczynniki funkcji
  g_means: Średnie $G$
  g_variances: Wariancje $G$
  search_threshold: Wynik poszukiwania (bez oceny)
  threshold_interval: Krańce najlepszego przedziału
  threshold: Próg
  errors: Liczba błędów
  selected: Wybrane cechy
  selected_coefficients: Współczynniki po selekcji
  selected_g_means: Średnie $G$ po selekcji
  selected_g_variances: Wariancje $G$ po selekcji
  selected_threshold: Próg po selekcji
  selected_errors: Liczba błędów po selekcji
  control_classes: Klasy nowych obiektów
plot:
  rest_of_g: $G - \beta_{<i>} x_{<i>}$
  g_means: średnie
  best_interval: najlepszy przedział
  probes: punkty próbne
  search_result: wynik poszukiwania
  threshold_axis: Próg $\Pi_g$
  errors: Liczba błędów
  tried: zbadane zbiory
  best_of_step: najlepszy w kroku
  chosen: wybrany zbiór
  selection_step: Krok
  control: nowe obiekty
decisions:
  counted: "Spośród nowych obiektów przypisano: <counts>."
