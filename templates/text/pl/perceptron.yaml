topic: Rozpoznawanie obrazów algorytmem perceptronu
aim: >-
  Celem ćwiczenia jest poznanie sposobu wyznaczania liniowych funkcji decyzyjnych z próby uczącej
  algorytmem perceptronu oraz rozpoznawania za ich pomocą nowych obiektów.
steps:
  - Zapisać obiekty uczące jako wektory rozszerzone i sprawdzić, czy ich liczba jest wystarczająca.
  - Przeprowadzić uczenie perceptronu, notując wagi w każdym kroku; policzyć epoki i korekty.
  - Ustalić, czy klasy są liniowo separowalne, i zapisać funkcje decyzyjne.
  - Rozpoznać obiekty testowe, jeśli je podano, i wyjaśnić przypadki braku decyzji.

theory:
  function: Obiekt ma $R$ cech. Liniowa funkcja decyzyjna ma postać
  function_where: >-
    gdzie $\mathbf{w}$ jest wektorem wag, a $\mathbf{x} = (x_1, \ldots, x_R, 1)^\mathrm{T}$ – rozszerzonym
    wektorem cech. Równanie $d(\mathbf{x}) = 0$ wyznacza hiperpłaszczyznę.
  two_classes: >-
    Dla dwóch klas funkcja (<@function>) ma być dodatnia na $ω_1$ i ujemna na $ω_2$. Algorytm perceptronu
    cyklicznie przegląda obiekty uczące i koryguje wagi w każdym kroku $k$, w którym znak jest błędny:
  convergence: >-
    Korekta (<@correction>) przesuwa wartość $d$ dla danego obiektu w stronę właściwego znaku. Jedno
    przejście przez próbę nazywa się epoką; uczenie kończy się epoką bez korekt. Dla klas liniowo
    separowalnych następuje to po skończonej liczbie kroków przy dowolnych wagach początkowych, a dla
    nieseparowalnych – nigdy.
  cases_lead: Przy $m > 2$ klasach wyróżnia się trzy sposoby ich rozdzielania.
  cases:
    - >-
      Jedna przeciw pozostałym. Każda z $m$ funkcji $d_i$ oddziela klasę $ω_i$ od wszystkich innych.
      Obiekt należy do $ω_i$, gdy $d_i$ jest dodatnia, a pozostałe funkcje są ujemne.
    - >-
      Parami. Każda z $m(m - 1)/2$ funkcji $d_{ij}$ oddziela $ω_i$ od $ω_j$, przy czym
      $d_{ji} = -d_{ij}$. Obiekt należy do $ω_i$, gdy $d_{ij} > 0$ dla każdego $j \neq i$.
    - >-
      Algorytm uogólniony. Wyznacza się $m$ funkcji, a obiekt należy do $ω_i$, gdy $d_i > d_j$ dla
      każdego $j \neq i$.
  generalised: >-
    Dwa pierwsze sposoby sprowadzają się do zadania dwuklasowego i mogą pozostawiać obszary bez decyzji.
    W trzecim wszystkie funkcje uczy się jednocześnie. Jeśli dla obiektu z klasy $ω_i$ i pewnego
    $l \neq i$ zachodzi $d_l \geq d_i$, to
  generalised_where: przy czym koryguje się każdy taki wektor $\mathbf{w}_l$, a wektor $\mathbf{w}_i$ tylko raz.
  size: >-
    Funkcja ma $R + 1$ wag, a nieliczne obiekty zwykle dają się rozdzielić przy dowolnym podziale na klasy.
    Próba ucząca powinna więc liczyć co najmniej $2(R + 1)$ obiektów.

algorithm: >-
  Algorytm przedstawiono na rysunku <@flowchart>; gdy funkcje uczy się osobno, pętla jest wykonywana dla
  każdej z nich. Uczenie ustaje po epoce bez korekt, po wykazaniu metodą programowania liniowego, że
  takiej epoki nie będzie, albo po wyczerpaniu limitu kroków. Program liczy na dokładnych ułamkach, bo
  zaokrąglenie mogłoby nadać wartości $d = 0$ fałszywy znak. Po ustawieniu w jego danych `show_steps` na `True`
  wypisuje wagi w każdym kroku.
flow:
  input: Wczytaj obiekty, wagi początkowe i współczynnik $c$
  present: Podaj kolejny obiekt i oblicz $d$
  right: Rozpoznany?
  correct: Skoryguj wagi
  last: Koniec epoki?
  stop: Koniec uczenia?
  classify: Jeśli uzyskano zbieżność, rozpoznaj obiekty testowe

conventions:
  training:
    one-vs-rest: >-
      Każdą klasę oddziela od pozostałych osobna funkcja $d_i$ o tym samym wektorze początkowym. Dla
      obiektu z $ω_i$ przy $d_i \leq 0$ do wag dodaje się $c\,\mathbf{x}$, a dla każdego innego przy
      $d_i \geq 0$ – odejmuje.
    pairwise: >-
      Każda para klas $i < j$ ma osobną funkcję $d_{ij}$, uczoną na obiektach tej pary od tego samego
      wektora początkowego. Dla obiektu z $ω_i$ przy $d_{ij} \leq 0$ do wag dodaje się $c\,\mathbf{x}$,
      a dla obiektu z $ω_j$ przy $d_{ij} \geq 0$ – odejmuje.
    generalised: >-
      Stosuje się algorytm uogólniony; wszystkie funkcje mają ten sam wektor początkowy. Dla obiektu
      z $ω_i$ najpierw oblicza się wszystkie $d$. Od wag każdej innej klasy, dla której $d_l \geq d_i$,
      odejmuje się $c\,\mathbf{x}$; jeśli taka istnieje, do $\mathbf{w}_i$ dodaje się raz $c\,\mathbf{x}$.
  counts:
    one: Ostatnią epokę także się liczy. Korektą jest krok, w którym zmieniły się jakiekolwiek wagi.
    several: >-
      Ostatnią epokę także się liczy. Korektą jest krok, w którym zmieniły się wagi. Epoki i korekty
      sumuje się po wszystkich funkcjach.
  decision:
    two-class: Obiekt należy do $ω_1$, gdy $d > 0$, i do $ω_2$, gdy $d < 0$; przy $d = 0$ brak decyzji.
    one-vs-rest: Obiekt należy do $ω_i$, gdy $d_i > 0$, a wszystkie inne $d_j < 0$; w przeciwnym razie brak decyzji.
    pairwise: >-
      Obiekt należy do $ω_i$, gdy $d_{ij} > 0$ dla każdego innego $j$, przy czym $d_{ji} = -d_{ij}$;
      w przeciwnym razie brak decyzji.
    generalised: Obiekt należy do klasy o największym $d_i$; przy remisie brak decyzji.

headings:
  training: Uczenie
  inseparable: Dlaczego uczenie nie może się zakończyć
  functions: Funkcje decyzyjne
tables:
  log_of: Przebieg uczenia funkcji <d>
  totals: Zestawienie uczenia funkcji
  weights: Wagi funkcji decyzyjnych
figures:
  corrections: Liczba korekt w kolejnych epokach
  moving_boundary: Położenie granicy w trakcie uczenia
  weight_path: Wagi w trakcie uczenia
  overlap: Obiekty, których nie rozdziela granica liniowa
  margins: Marginesy obiektów uczących
figure:
  corrections: Liczbę korekt w każdej epoce przedstawia rysunek <@corrections>.
  moving_boundary: Rysunek <@moving_boundary> pokazuje, jak przesuwa się granica; liczba na linii to numer kroku, po którym granica zajęła dane położenie.
  weight_path: Rysunek <@weight_path> pokazuje, jak zmieniają się wagi funkcji <d>.
  long: Przy długim uczeniu pokazano najwyżej 2000 pierwszych epok, uśredniając sąsiednie.
  first_six: Rysunek obejmuje najwyżej sześć pierwszych funkcji lub granic.
  overlap: Na rysunku <@overlap> zaznaczono obiekty wykluczające rozdzielenie klas.
  regions: Obszary klas przedstawia rysunek <@regions>.
  margins: Marginesy obiektów uczących przedstawia rysunek <@margins>; wszystkie są dodatnie.
function: Funkcja

training:
  vectors: Każdy obiekt uzupełnia się współrzędną 1; obiektowi <j> odpowiada więc wektor rozszerzony $<x>$.
  size:
    enough: Liczność próby powinna wynosić co najmniej $2(R + 1) = 2 \cdot (<R> + 1) = <needed>$; tutaj wynosi <n>.
    few: Liczność próby powinna wynosić co najmniej $2(R + 1) = 2 \cdot (<R> + 1) = <needed>$, a wynosi tylko <n>.
  one_vs_rest: Funkcja <d> ma być dodatnia na klasie <K> i ujemna na wszystkich pozostałych.
  pairwise: Funkcja <d> ma być dodatnia na klasie <first> i ujemna na klasie <second>.
  others: Pozostałe funkcje uczy się tak samo.
  totals: >-
    Uczenie wszystkich funkcji wymagało <epochs>~<epochs:epoki|epok|epok>
    i <corrections>~<corrections:korekty|korekt|korekt> (tabela <@totals>).
  epochs: Epoki
  corrections: Korekty
  separable: Separowalność
  converged: Zbieżność
inseparable:
  functions: Dla <functions> wagi rozdzielające nie istnieją. Poniżej wykazano to dla <d>.
functions:
  found: Z końcowych wag otrzymuje się
  table: Końcowe wagi podaje tabela <@weights>.
  margin:
    two-class: >-
      Marginesem obiektu jest $d$ w klasie $ω_1$ oraz $-d$ w klasie $ω_2$. Najmniejszy margines w próbie
      uczącej wynosi <margin>, więc każdy obiekt leży po swojej stronie granicy.
    one-vs-rest: >-
      Marginesem obiektu z $ω_i$ jest najmniejsza spośród wartości $d_i$ i wszystkich innych $-d_j$.
      Najmniejszy margines w próbie uczącej wynosi <margin>, więc każdy obiekt leży w swoim obszarze.
    pairwise: >-
      Marginesem obiektu z $ω_i$ jest najmniejsza z jego wartości $d_{ij}$. Najmniejszy margines w próbie
      uczącej wynosi <margin>, więc każdy obiekt leży w swoim obszarze.
    generalised: >-
      Marginesem obiektu z $ω_i$ jest przewaga $d_i$ nad największą z pozostałych funkcji. Najmniejszy
      margines w próbie uczącej wynosi <margin>, więc każdy obiekt leży w swoim obszarze.
  missing:
    some: Pozostałych funkcji nie wyznaczono, a bez nich nie można rozpoznawać obiektów.
    all: >-
      Nie uzyskano zbieżności, więc ostatnie wagi nie są rozwiązaniem. Nie ma funkcji decyzyjnej i nie
      można rozpoznawać obiektów.
control:
  first: Dla pierwszego obiektu testowego
  first_class: Należy on zatem do klasy <K>.
  first_undecided: Pozostaje on zatem bez decyzji.
  table: Decyzje dla wszystkich obiektów testowych podaje tabela <@decisions>.
  why:
    boundary: Obiekt <j> pozostaje bez decyzji, bo leży na granicy, gdzie funkcja jest równa zeru.
    tie: Obiekt <j> pozostaje bez decyzji, bo największą wartość przyjmują jednocześnie <functions>.
    unclaimed: Obiekt <j> pozostaje bez decyzji, bo żadna funkcja nie jest dla niego dodatnia.
    contested: Obiekt <j> pozostaje bez decyzji, bo dodatnie są dla niego jednocześnie <functions>.
    outvoted: Obiekt <j> pozostaje bez decyzji, bo żadna klasa nie wygrywa we wszystkich swoich parach.
    others: W pozostałych przypadkach brak decyzji ma podobne przyczyny.

conclusions:
  converged:
    two-class: >-
      Klasy są liniowo separowalne. Perceptron osiągnął zbieżność po
      <epochs>~<epochs:epoce|epokach|epokach> i <corrections>~<corrections:korekcie|korektach|korektach>,
      a jego funkcja bezbłędnie rozpoznaje próbę uczącą o liczności <n>.
    one-vs-rest: >-
      Każdą klasę można liniowo oddzielić od pozostałych. Uczenie funkcji wymagało łącznie
      <epochs>~<epochs:epoki|epok|epok> i <corrections>~<corrections:korekty|korekt|korekt>; próba ucząca
      o liczności <n> jest rozpoznawana bezbłędnie.
    pairwise: >-
      Każda para klas jest liniowo separowalna. Uczenie funkcji wymagało łącznie
      <epochs>~<epochs:epoki|epok|epok> i <corrections>~<corrections:korekty|korekt|korekt>; próba ucząca
      o liczności <n> jest rozpoznawana bezbłędnie.
    generalised: >-
      Klasy dają się rozdzielić według największej z funkcji liniowych. Algorytm uogólniony osiągnął
      zbieżność po <epochs>~<epochs:epoce|epokach|epokach>
      i <corrections>~<corrections:korekcie|korektach|korektach>; próba ucząca o liczności <n> jest
      rozpoznawana bezbłędnie.
  inseparable:
    two-class: >-
      Klasy nie są liniowo separowalne: ich otoczki wypukłe mają punkt wspólny. Perceptron nie osiągnie
      zbieżności przy żadnych wagach początkowych, współczynniku uczenia ani liczbie epok; potrzebne są
      inne cechy lub funkcja nieliniowa.
    one-vs-rest: >-
      Nie każdą klasę można liniowo oddzielić od pozostałych, więc dla <functions> zbieżność jest
      niemożliwa. Rozdzielanie parami i algorytm uogólniony wymagają mniej i mogą się powieść.
    pairwise: >-
      Nie każda para klas jest liniowo separowalna, więc dla <functions> zbieżność jest niemożliwa. Dwa
      pozostałe sposoby wymagają więcej i również zawiodą.
    generalised: >-
      Nie istnieją funkcje liniowe, przy których dla każdego obiektu największa byłaby funkcja jego klasy,
      więc algorytm uogólniony nie może być zbieżny. Rozdzielanie parami wymaga mniej i może się powieść.
  limit: >-
    Dla <functions> wagi rozdzielające istnieją, lecz milion kroków nie wystarczył do ich znalezienia.
    Perceptron uczy się wolno, gdy odstęp między klasami jest mały wobec długości wektorów albo wagi
    początkowe są dalekie od rozwiązania; zwykle pomaga centrowanie i skalowanie cech.
  no_rule: Nie otrzymano pełnej reguły decyzyjnej, więc nie można rozpoznawać nowych obiektów.
  size:
    enough: Liczność próby (<n>) nie jest mniejsza od wymaganej (<needed>).
    few: Liczność próby (<n>) jest mniejsza od wymaganej (<needed>), więc wynik niewiele mówi o klasach poza tą próbą.
  not_unique: >-
    Znalezione wagi są jednym z wielu rozwiązań: inne wagi początkowe lub inna kolejność obiektów mogą
    dać inną granicę i inne decyzje w jej pobliżu.

answers:
  separable: Czy klasy są separowalne
  weights: Wagi (wyraz wolny na końcu)
  epochs: Liczba epok
  corrections: Liczba korekt
  control_classes: Klasy obiektów testowych
plot:
  margin: Margines
  conflicting: obiekty konfliktowe
  common_point: punkt wspólny
  earlier_boundary: po korekcie
  last_boundary: na końcu
  epoch: Epoka
  weight: Waga
  corrections: Korekty
