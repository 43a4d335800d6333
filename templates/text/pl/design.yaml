topic: Modele wielomianowe na planach ortogonalnych pierwszego i drugiego rzędu
aim: >-
  Celem ćwiczenia jest opanowanie planowania eksperymentu, wyznaczania z jego wyników liniowego i
  kwadratowego modelu obiektu oraz sprawdzania adekwatności tych modeli.
steps:
  - Zakodować czynniki i zapisać macierz planu.
  - Sprawdzić jednorodność wariancji testem Cochrana i oszacować wariancję błędu.
  - Wyznaczyć współczynniki modelu liniowego w zmiennych kodowanych i naturalnych, ich wariancje oraz istotność.
  - Sprawdzić adekwatność modelu liniowego i porównać centrum planu z jego wierzchołkami.
  - Jeśli plan ma punkty gwiezdne, wyznaczyć współczynniki modelu kwadratowego i sprawdzić jego adekwatność.
  - Znaleźć punkt stacjonarny modelu kwadratowego, o ile istnieje, i określić jego rodzaj.

theory:
  object: >-
    Obiekt ma $m$ wejść (czynników) i jedno wyjście $y = \varphi(u_1, \ldots, u_m) + h$. Powierzchnia
    odpowiedzi $\varphi$ jest nieznana. Zakłócenia $h$ w kolejnych pomiarach są niezależne, mają zerową
    średnią i jednakową wariancję $\sigma_y^2$; w testach przyjmuje się też, że mają rozkład normalny.
    Obiekt bada się w otoczeniu punktu bazowego, w zmiennych kodowanych
  coding_where: gdzie $u_j^0$ jest poziomem bazowym czynnika, a $\Delta u_j$ jego krokiem.
  models: >-
    Model liniowy ma postać $\hat y = \beta_0 + \beta_1 x_1 + \ldots + \beta_m x_m$. Model kwadratowy
    zawiera ponadto iloczyny i kwadraty czynników:
  natural: >-
    Podstawienie (<@coding>) do (<@quadratic-model>) daje model w potęgach różnic $u_j - u_j^0$, o
    współczynnikach $\alpha_0 = \beta_0$, $\alpha_j = \beta_j / \Delta u_j$ oraz
    $\alpha_{jl} = \beta_{jl} / (\Delta u_j \Delta u_l)$.
  orthogonal: >-
    Współczynniki wyznacza się metodą najmniejszych kwadratów. Każdemu składnikowi modelu odpowiada
    kolumna macierzy planu, a wyrazowi wolnemu kolumna jedynek $x_0$. Jeśli kolumny są ortogonalne, a w
    każdym z $N$ punktów wykonano $r$ pomiarów, równania normalne rozwiązuje się osobno, a estymatory są
    nieskorelowane:
  orthogonal_where: >-
    gdzie nawias oznacza iloczyn skalarny kolumn, a $\bar y$ jest kolumną średnich odpowiedzi. Dla innych
    planów wzory (<@columns>) nie obowiązują i równania normalne rozwiązuje się łącznie.
  plans: >-
    Plan pierwszego rzędu składa się z $2^m$ wierzchołków $x_j = \pm 1$. Plan kompozycyjny Boxa–Wilsona dodaje
    do nich centrum i po dwa punkty gwiezdne $x_j = \pm\alpha^*$ na każdej osi. Po odjęciu od każdej
    kolumny kwadratów jej średniej plan ten jest ortogonalny, jeśli ramię gwiezdne wynosi
  adequacy: >-
    Powtórzenia pomiarów dają niezależne od modelu oszacowanie $\hat\sigma_y^2$ o $\nu_2$ stopniach swobody.
    Model jest adekwatny, jeśli rozrzut średnich odpowiedzi wokół niego da się wyjaśnić samymi zakłóceniami.
    Rozstrzyga o tym statystyka Fishera
  adequacy_where: >-
    gdzie $d$ jest liczbą współczynników, a $r_i$ liczbą pomiarów w punkcie $i$. Model odrzuca się, gdy $F$
    przekracza wartość krytyczną $F_\alpha(\nu_1, \nu_2)$ dla $\nu_1 = N - d$ i poziomu istotności $\alpha$.
  curvature: >-
    W wierzchołkach wszystkie $x_j^2$ są równe 1, więc kwadratów nie da się odróżnić od wyrazu wolnego i
    ten test modelu liniowego ich nie wykrywa. Ujawnia je drugi test, który porównuje średnią odpowiedź w
    wierzchołkach ze średnią w centrum planu.

algorithm: >-
  Algorytm przedstawiono na rysunku <@flowchart>. Wariancję błędu szacuje się raz i wykorzystuje we wszystkich
  testach. Najpierw z wierzchołków wyznacza się model liniowy, a potem, jeśli plan na to pozwala, model
  kwadratowy i jego punkt stacjonarny.
flow:
  input: Wczytaj i zakoduj pomiary
  error: Oszacuj wariancję błędu
  linear: Wyznacz i sprawdź model liniowy
  star: Plan drugiego rzędu?
  quadratic: Wyznacz i sprawdź model kwadratowy

given:
  object: Obiekt ma <m>~czynniki (tabela <@factors>) i jedną odpowiedź $y$.
  response: Odpowiedzią jest wielkość „<name>”.
  runs: Tabela <@runs> podaje wyniki <n>~<n:pomiaru|pomiarów|pomiarów> w <points>~<points:punkcie|punktach|punktach> planu.
  row_numbers: Kolumna „<name>” tabeli źródłowej zawiera tylko numery wierszy.
  centre: "W dodatkowym eksperymencie w punkcie bazowym (<n>~<n:pomiar|pomiary|pomiarów>) otrzymano: <values>."
  name: Nazwa
  base: Poziom bazowy $u_j^0$
  step: Krok $\Delta u_j$
  lower: Poziom dolny
  upper: Poziom górny

conventions:
  models:
    linear: Model liniowy nie zawiera iloczynów czynników; wyznacza się go metodą najmniejszych kwadratów z pomiarów w wierzchołkach.
    both: >-
      Oba modele wyznacza się metodą najmniejszych kwadratów: liniowy, bez iloczynów czynników, z pomiarów
      w wierzchołkach, a kwadratowy ze wszystkich pomiarów planu. Jego wyraz wolny $\beta_0$ odpowiada
      zapisowi ze zwykłymi kwadratami $x_j^2$.
  natural: >-
    Współczynniki $\beta$ dotyczą zmiennych kodowanych $x_j = (u_j - u_j^0) / \Delta u_j$, a współczynniki
    naturalne $\alpha$ – różnic $u_j - u_j^0$.
  error:
    plan_only: >-
      Wariancję $s_i^2$ z $r_i$ pomiarów w punkcie liczy się z dzielnikiem $r_i - 1$. Wariancja błędu
      $\hat\sigma_y^2$ to średnia tych wariancji z wagami $r_i - 1$, których suma wynosi $\nu_2$.
    with_centre: >-
      Wariancję $s_i^2$ z $r_i$ pomiarów w punkcie liczy się z dzielnikiem $r_i - 1$. Wariancja błędu
      $\hat\sigma_y^2$ to średnia tych wariancji z wagami $r_i - 1$, których suma wynosi $\nu_2$. Dodatkowy
      eksperyment wchodzi do niej jako osobna grupa i nie wpływa na współczynniki.
  cochran: Statystyka Cochrana to iloraz największej z wariancji $s_i^2$ i ich sumy; uwzględnia się tylko punkty planu.
  adequacy: >-
    Wariancja adekwatności to suma $r_i (\bar y_i - \hat y_i)^2$ po $N$ punktach modelu, podzielona przez
    $\nu_1 = N - d$, gdzie $d$ obejmuje wszystkie współczynniki, także nieistotne. Statystyka $F$ to jej
    stosunek do wariancji błędu, nawet gdy jest mniejszy od 1; test jest jednostronny, $\alpha = <alpha>$.
  curvature: >-
    Krzywiznę bada się statystyką $F_c = n_f n_c (\bar y_f - \bar y_c)^2 / ((n_f + n_c) \hat\sigma_y^2)$,
    gdzie $\bar y_f$ jest średnią $n_f$ pomiarów w wierzchołkach, a $\bar y_c$ średnią wszystkich $n_c$
    pomiarów w punkcie bazowym.
  unequal: >-
    Liczby pomiarów w wierzchołkach są różne, więc za $\bar y_f$ przyjmuje się średnią z $N$ średnich w
    wierzchołkach, a za $n_f$ iloraz $N^2$ i sumy wielkości $1/r_i$.
  stationary: Punkt stacjonarny podaje się w zmiennych kodowanych.

headings:
  plan: Kodowanie i plan
  error: Wariancja błędu
  linear: Model liniowy
  linear_adequacy: Adekwatność modelu liniowego
  quadratic: Model kwadratowy
  quadratic_adequacy: Adekwatność modelu kwadratowego
  surface: Powierzchnia odpowiedzi
  truth: Porównanie z wartościami prawdziwymi
tables:
  factors: Czynniki i ich poziomy
  runs: Wyniki eksperymentu
  groups: Średnie i wariancje powtórzeń
  linear-plan: Plan pierwszego rzędu
  quadratic-plan: Plan drugiego rzędu
  equations: Równania normalne
  linear-coefficients: Współczynniki modelu liniowego
  quadratic-coefficients: Współczynniki modelu kwadratowego
  linear-residuals: Reszty modelu liniowego
  quadratic-residuals: Reszty modelu kwadratowego
  truth: Oszacowania i prawdziwe wartości współczynników
figures:
  plan_points: Plan w zmiennych naturalnych i kodowanych
  residuals: Reszty w punktach planu
  surface: Powierzchnia odpowiedzi modelu
  contours: Poziomice odpowiedzi modelu
factor: Czynnik

plan:
  simulated: >-
    Obiekt jest symulowany. Zakłócenia mają rozkład normalny o odchyleniu standardowym <noise> (ziarno
    generatora <seed>), a odpowiedzi zaokrąglono przed obliczeniami. Powierzchnię odpowiedzi określa wzór
  coding: Zmienne kodowane mają postać
  figure: Rysunek <@plan_points> przedstawia ponumerowane punkty planu; punkty od 1 do <n> to jego wierzchołki.
  projection: Punkty zrzutowano na płaszczyznę dwóch pierwszych czynników, więc niektóre się pokrywają.
error:
  none: >-
    Żadnego pomiaru nie powtórzono, więc nie można oszacować wariancji błędu. Modele da się wyznaczyć, ale
    testów statystycznych wykonać nie można.
  first:
    point: W punkcie <i> średnia i wariancja powtórzeń wynoszą
    centre: W dodatkowym eksperymencie w punkcie bazowym średnia i wariancja wynoszą
  table: Tabela <@groups> podaje je dla wszystkich punktów.
  centre_row: Dodatkowy eksperyment ma w niej numer 0.
  pooled: Oszacowanie wariancji błędu ma $\nu_2 = <df>$ <df:stopień|stopnie|stopni> swobody i wynosi
  zero: Wyniki powtórzeń są identyczne. Wariancja błędu stoi w mianowniku każdej statystyki, więc testów wykonać nie można.
cochran:
  lead: >-
    Jednorodność wariancji w punktach planu sprawdza się testem Cochrana. Jego wartość krytyczna to
    $F / (F + N - 1)$, gdzie $F = <f>$ jest wartością krytyczną statystyki Fishera dla poziomu
    $<level> / <points>$ oraz liczb stopni swobody <df1> i <df2>. W tym przypadku
  accepted: więc wariancje można uznać za jednorodne.
  rejected: więc wariancje nie są jednorodne. Mimo to je uśredniono, ale dalsze testy są tylko przybliżone.
  untested: Testu Cochrana nie wykonano, bo wymaga on jednakowej liczby powtórzeń we wszystkich punktach planu i choćby niewielkiego rozrzutu wyników.
linear:
  plan: Model liniowy wyznacza się z wierzchołków (tabela <@linear-plan>); znak w tabeli zastępuje $+1$ lub $-1$.
  orthogonal: >-
    Kolumny są ortogonalne, na przykład $(x_1, x_2) = <sum> = 0$. Dla każdej z nich $(x_j, x_j) = <points>$,
    więc $\beta_j = (x_j, \bar y) / <points>$, z wariancją $\sigma_y^2 / <n>$:
  prediction: >-
    Wariancja wyjścia modelu zależy tylko od odległości $\rho$ od centrum, czyli plan jest rotatabilny:
equations: >-
  Wzory dla pojedynczych kolumn wymagają planu ortogonalnego o jednakowej liczbie powtórzeń, a ten plan
  taki nie jest. Współczynniki wyznacza się więc z równań normalnych (tabela~<table>, po jednym w
  wierszu), w których każdy punkt liczy się tyle razy, ile ma pomiarów. Mnożniki wariancji $c_j$ leżą na
  przekątnej macierzy odwrotnej.
right_side: Prawa strona
coefficients:
  coded: W zmiennych kodowanych model ma postać
  natural: >-
    Każdy współczynnik dzieli się przez kroki jego czynników, na przykład
    $\alpha_{<j>} = <beta> / <steps> = <value>$. W zmiennych naturalnych model ma postać
  variance: >-
    Wariancja współczynnika to wariancja błędu pomnożona przez zależny od planu mnożnik $c_j$. Statystyka
    Studenta wynosi $t_j = |\beta_j| / \sigma_{\beta_j}$. Na przykład
  student: >-
    Przy <df>~<df:stopniu|stopniach|stopniach> swobody współczynnik jest istotny, gdy $t_j > <t>$ (tabela~<table>).
    Wariancja $\alpha_j$ to wariancja $\beta_j$ podzielona przez kwadraty tych samych kroków.
  untested: >-
    Wariancja współczynnika $\beta_j$ wynosi $c_j \sigma_y^2$ (tabela~<table>). Bez oszacowania wariancji błędu nie
    można zbadać istotności współczynników.
  significant: Istotny
adequacy:
  subscript: ad
  table: Tabela~<table> zestawia wyjście modelu ze średnimi odpowiedziami.
  saturated: >-
    Liczba współczynników jest równa liczbie punktów planu (<d>), więc model przechodzi przez wszystkie
    średnie. Na test adekwatności nie zostaje żaden stopień swobody.
  variance: Wariancja adekwatności ma $\nu_1 = <points> - <d> = <df>$ <df:stopień|stopnie|stopni> swobody i wynosi
  untested: Brak wariancji błędu, z którą można by ją porównać, więc adekwatności nie da się sprawdzić.
  statistic: Statystyka Fishera wynosi
  accepted: więc ten test nie daje podstaw do odrzucenia modelu.
  rejected: więc model nie jest adekwatny.
curvature:
  no_centre: W punkcie bazowym nie wykonano pomiarów, więc nie można porównać centrum z wierzchołkami.
  untested: >-
    Średnia odpowiedź wynosi <corners> w wierzchołkach i <centre> w centrum. Gdyby powierzchnia była płaszczyzną, wartości te
    różniłyby się tylko wskutek zakłóceń.
  lead: >-
    Gdyby powierzchnia była płaszczyzną, średnia w wierzchołkach $\bar y_f = <corners>$ ($n_f = <n_f>$) różniłaby się od średniej
    w centrum $\bar y_c = <centre>$ ($n_c = <n_c>$) tylko wskutek zakłóceń. Statystyka krzywizny wynosi
  found: Przekracza ona $<critical>$, więc powierzchnia jest zakrzywiona i płaszczyzna jej nie opisuje.
  absent: Nie przekracza ona $<critical>$, więc ten test nie wykrywa krzywizny.
quadratic:
  dependent: >-
    Punkty tego planu nie wyznaczają modelu kwadratowego: kolumny kwadratów i kolumna jedynek są liniowo
    zależne. Zależność zniknie, gdy w samym planie znajdą się punkty gwiezdne na każdej osi i pomiar w centrum.
  centring: Pomiary tworzą ortogonalny plan kompozycyjny o ramieniu gwiezdnym $\alpha^* = <arm>$. Każdą kolumnę kwadratów zastępuje się odchyleniami od jej średniej, na przykład
  plan: Macierz planu podaje tabela <@quadratic-plan>.
  orthogonal: Po zastąpieniu kwadratów przez $x_j^{\prime}$ wszystkie kolumny są ortogonalne.
  rounded_arm: >-
    Po zastąpieniu kwadratów przez $x_j^{\prime}$ kolumny są ortogonalne z dokładnością do zaokrąglenia
    ramienia: największy co do modułu iloczyn skalarny wynosi <product>. Wyniki są dokładnym rozwiązaniem
    zadania najmniejszych kwadratów i mogą się różnić od zapisanych ilorazów na ostatnich miejscach.
  columns: >-
    Każdy współczynnik jest równy $(x_j, \bar y) / (x_j, x_j)$; jeśli kolumna zawiera nie tylko znaki,
    średnie przy jednakowych jej elementach najpierw zsumowano:
  likewise: Pozostałe współczynniki wyznacza się tak samo.
  intercept: Po powrocie do zwykłych kwadratów wyraz wolny i mnożnik jego wariancji wynoszą
  other_plan: >-
    Model kwadratowy wyznacza się ze wszystkich punktów (tabela <@quadratic-plan>). Ortogonalny plan
    Boxa–Wilsona miałby ramię gwiezdne <arm> i jednakową liczbę pomiarów w każdym punkcie, także w centrum.
residuals:
  band: >-
    Rysunek <@residuals> przedstawia reszty we wszystkich punktach planu. Szary pas pokazuje, o ile same
    zakłócenia mogą przesunąć średnią odpowiedź: jest to jej przedział ufności odłożony wokół zera.
  plain: Rysunek <@residuals> przedstawia reszty we wszystkich punktach planu.
  centre: Punkt 0 to dodatkowy eksperyment w punkcie bazowym.
stationary:
  system: Przyrównanie do zera pochodnych cząstkowych modelu kwadratowego daje układ
  point:
    inside: >-
      Jego rozwiązanie $\mathbf{x} = <x>$ leży w obszarze planu. W zmiennych naturalnych jest to punkt <u>;
      model daje w nim $\hat y = <y>$.
    outside: >-
      Jego rozwiązanie $\mathbf{x} = <x>$ leży poza obszarem planu. W zmiennych naturalnych jest to punkt
      <u>. Wartość $\hat y = <y>$ w tym punkcie jest ekstrapolacją.
  eigenvalues: Wartości własne macierzy układu wynoszą <values>.
  kind:
    maximum: Wszystkie są ujemne, więc jest to maksimum modelu.
    minimum: Wszystkie są dodatnie, więc jest to minimum modelu.
    saddle: Mają różne znaki, więc jest to punkt siodłowy.
  sign:
    certain: Każda z nich istotnie różni się od zera ($t \geq <t> > <critical>$).
    uncertain: Jedna z nich nie różni się jednak istotnie od zera ($t = <t> \leq <critical>$).
  none: Macierz drugich pochodnych jest osobliwa, więc model kwadratowy nie ma jednoznacznego punktu stacjonarnego.
surface:
  linear: Rysunki <@surface> i <@contours> przedstawiają płaszczyznę modelu liniowego i jej poziomice.
  quadratic: Rysunki <@surface> i <@contours> przedstawiają powierzchnię modelu kwadratowego i jej poziomice.
  means: Kropki na pierwszym z nich to średnie odpowiedzi.
  section:
    base: Czynniki, których nie ma na osiach, ustalono na poziomach bazowych.
    stationary: Czynniki, których nie ma na osiach, mają takie wartości jak w punkcie stacjonarnym.
truth:
  table: >-
    Tabela <@truth> zestawia oszacowania z prawdziwymi współczynnikami, które ten sam plan daje dla obiektu
    bez zakłóceń.
  variance: Oszacowanie wariancji błędu wynosi <estimate>, a jej prawdziwa wartość <actual>.
  estimate: Oszacowanie $\beta_j$
  value: Wartość prawdziwa
  error: Błąd
  sd: Prawdziwe $\sigma_{\beta_j}$

conclusions:
  error:
    estimated: Wariancja błędu oszacowana z powtórzeń wynosi <variance>, przy <df>~<df:stopniu|stopniach|stopniach> swobody.
    zero: Wyniki powtórzeń są identyczne, nie ma więc zakłóceń, z którymi można by porównać reszty modelu.
    none: Żadnego pomiaru nie powtórzono, więc wariancja błędu jest nieznana i modeli nie można sprawdzić.
  cochran:
    accepted: Test Cochrana nie wykazał różnic między wariancjami w punktach planu ($G = <G> \leq <critical>$).
    rejected: >-
      Według testu Cochrana wariancje w punktach planu nie są jednorodne ($G = <G> > <critical>$). Pozostałe
      testy zakładają ich równość, więc ich wyniki należy traktować ostrożnie.
  linear:
    adequate: >-
      Przy $\alpha = <alpha>$ model liniowy jest adekwatny: przechodzi zarówno test w wierzchołkach
      ($F = <F> \leq <critical>$), jak i test krzywizny ($F_c = <F_c> \leq <critical_c>$).
    corners_only: >-
      Przy $\alpha = <alpha>$ model liniowy jest adekwatny w wierzchołkach ($F = <F> \leq <critical>$). Bez
      pomiarów w centrum nie wiadomo, czy powierzchnia nie zakrzywia się między nimi.
    curved: >-
      Model liniowy przechodzi test w wierzchołkach ($F = <F> \leq <critical>$), ale nie opisuje obiektu.
      Odpowiedź w centrum różni się od średniej w wierzchołkach o <gap>, a przy $\alpha = <alpha>$ ta
      krzywizna jest istotna ($F_c = <F_c> > <critical_c>$).
    twisted: >-
      Przy $\alpha = <alpha>$ model liniowy nie jest adekwatny ($F = <F> > <critical>$): odpowiedzi w
      wierzchołkach nie leżą na jednej płaszczyźnie, co wskazuje na interakcję czynników.
    twisted_and_curved: >-
      Przy $\alpha = <alpha>$ model liniowy nie jest adekwatny. Odpowiedzi w wierzchołkach nie leżą na jednej
      płaszczyźnie ($F = <F> > <critical>$), a odpowiedź w centrum różni się od ich średniej o <gap>, co
      świadczy o krzywiźnie ($F_c = <F_c> > <critical_c>$).
    untested: Model liniowy wyznaczono, ale go nie sprawdzono. Jego największa reszta w wierzchołkach wynosi <residual>.
  one_df: Wariancja adekwatności modelu liniowego ma tylko jeden stopień swobody, więc pomyślny wynik testu w wierzchołkach niewiele dowodzi.
  quadratic:
    absent: Potrzebny jest model kwadratowy, ale te pomiary go nie wyznaczają. Plan należy uzupełnić do planu Boxa–Wilsona.
    adequate: Model kwadratowy jest adekwatny ($F = <F> \leq <critical>$) i można go stosować w obszarze planu.
    inadequate: >-
      Model kwadratowy nie jest adekwatny ($F = <F> > <critical>$), a jego reszty sięgają <residual>. Należy
      zmniejszyć kroki albo podwyższyć stopień modelu.
    untested: Model kwadratowy wyznaczono, ale nie można sprawdzić jego adekwatności. Jego największa reszta wynosi <residual>.
  significance:
    all: Wszystkie współczynniki modelu <model> są istotne ($t_j > <t>$).
    some: "Nieistotne współczynniki modelu <model>: <betas> ($t_j \\leq <t>$)."
  model:
    linear: liniowego
    quadratic: kwadratowego
  strongest: W punkcie bazowym najsilniej wpływa na wyjście modelu czynnik $u_{<j>}$, z nachyleniem <slope> na krok $\Delta u_{<j>} = <step>$.
  kind:
    maximum: maksimum
    minimum: minimum
  stationary:
    optimum: Model ma <kind> w obszarze planu, w punkcie <u>, gdzie $\hat y = <y>$. Jest to oszacowanie <kind> odpowiedzi obiektu.
    unconfirmed: >-
      Model ma <kind> w punkcie <u>, gdzie $\hat y = <y>$. Adekwatności modelu nie potwierdzono, więc punkt
      ten należy sprawdzić na obiekcie.
    outside: >-
      Model ma <kind> w punkcie <u>, poza obszarem planu. Punkt ten wskazuje tylko, w którą stronę
      przesunąć punkt bazowy w nowym eksperymencie.
    saddle: Punkt stacjonarny <u> jest punktem siodłowym, a nie optimum. Największą i najmniejszą wartość model przyjmuje na brzegu obszaru.
    uncertain: >-
      W jednym z kierunków krzywizna modelu jest nieistotna. Położenie i rodzaj punktu stacjonarnego (<u>)
      są więc niepewne i nie można go uznać za optimum.
    none: Model kwadratowy nie ma jednoznacznego punktu stacjonarnego.
  truth:
    near: Błąd oszacowania nie przekracza dwóch odchyleń standardowych dla <near> z <d> współczynników.
    exact: Bez zakłóceń symulowany obiekt pokrywa się z modelem tego stopnia we wszystkich punktach planu i w jego centrum.
    departs: Nawet bez zakłóceń symulowany obiekt odbiega od modelu tego stopnia; w punktach planu i w jego centrum różnica sięga <departure>.

key:
  figure: Rysunek <@contours> przedstawia poziomice modelu najwyższego stopnia.
answers:
  cochran: Statystyka Cochrana
  homogeneous: Jednorodność wariancji (bez oceny)
  error_variance: Wariancja błędu
  linear_coefficients: Kodowane współczynniki modelu liniowego
  linear_natural: Naturalne współczynniki modelu liniowego
  linear_significant: Ich istotność (bez oceny)
  linear_df: Stopnie swobody dla modelu liniowego
  linear_adequacy_variance: Wariancja adekwatności modelu liniowego
  linear_f: Statystyka $F$ modelu liniowego
  linear_f_critical: Krytyczne $F$ dla modelu liniowego
  linear_adequate: Czy model liniowy przechodzi ten test
  curvature_f: Statystyka krzywizny $F_c$
  curved: Istotność krzywizny (bez oceny)
  quadratic_coefficients: Kodowane współczynniki modelu kwadratowego
  quadratic_natural: Naturalne współczynniki modelu kwadratowego
  quadratic_significant: Ich istotność (bez oceny)
  quadratic_df: Stopnie swobody dla modelu kwadratowego
  quadratic_adequacy_variance: Wariancja adekwatności modelu kwadratowego
  quadratic_f: Statystyka $F$ modelu kwadratowego
  quadratic_f_critical: Krytyczne $F$ dla modelu kwadratowego
  quadratic_adequate: Czy model kwadratowy jest adekwatny
  stationary_point: Punkt stacjonarny (kodowany)
plot:
  corners: wierzchołki
  star: punkty gwiezdne
  centre: centrum
  residual: Reszta
  points: punkty planu
  stationary: punkt stacjonarny
  noise_band: zakłócenia
  linear: model liniowy
  quadratic: model kwadratowy
  point_number: Punkt planu
