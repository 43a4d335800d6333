topic: Klasyfikator bayesowski z próbą uczącą
aim: >-
  Celem ćwiczenia jest zbudowanie klasyfikatora bayesowskiego, gdy rozkłady są znane z dokładnością
  do parametrów, oraz zbadanie, jak jego błąd zależy od liczności próby, prawdopodobieństw a priori,
  odległości między klasami i założonego rozkładu.
steps:
  - Oszacować prawdopodobieństwa a priori oraz średnią i wariancję każdej cechy w każdej klasie.
  - Wstawić oszacowania do założonych rozkładów, zapisać regułę decyzyjną i narysować jej granicę.
  - Sklasyfikować próbę uczącą, wyznaczyć liczbę i częstość błędów.
  - Sklasyfikować obiekty testowe, jeśli je podano.
  - Losując próby ze znanych rozkładów (mogą to być rozkłady dopasowane), zbadać zależność błędu od liczności próby, prawdopodobieństw a priori, odległości między średnimi i błędnie założonego rozkładu.

theory:
  model: >-
    Obiekt należy do klasy $K_j$ z prawdopodobieństwem a priori $P(j)$. W obrębie klasy jego cechy
    $x_1, \ldots, x_k$ są niezależne, więc ich gęstość warunkowa jest iloczynem
  bayes: >-
    Reguła Bayesa wybiera klasę o największej gęstości ważonej $f(x|j) P(j)$. Żadna reguła nie myli się
    rzadziej, a prawdopodobieństwo jej błędu, czyli błąd Bayesa, wynosi
  estimates: >-
    W praktyce zakłada się tylko typ każdego rozkładu we wzorze (<@product>). Prawdopodobieństwa a priori
    i parametry szacuje się metodą momentów z próby uczącej $n$ obiektów, z których $n_j$ należy do $K_j$:
  estimates_where: gdzie $i$ jest numerem cechy. Wariancję można też liczyć z dzielnikiem $n_j$.
  rule: Po zastąpieniu nieznanych parametrów oszacowaniami (<@estimates>) dwie klasy rozróżnia funkcja
  rule_where: >-
    której znak wyznacza decyzję: $K_1$ dla $\hat\eta \geq 0$, a $K_2$ w przeciwnym razie. Iloczyny
    gęstości bywają zbyt małe do obliczeń, dlatego zamiast (<@rule>) porównuje się logarytmy
    $g_j = \ln(\hat f(x|j) \hat P(j))$ i przy dowolnej liczbie klas wybiera największy.
  errors: >-
    Należy odróżniać trzy błędy. Błąd uczenia to częstość błędnych decyzji na próbie, do której dopasowano
    regułę. Błąd rzeczywisty to prawdopodobieństwo, że ta reguła pomyli się na nowym obiekcie. Błąd
    Bayesa (<@bayes-error>) ogranicza z dołu błąd rzeczywisty, ale nie błąd uczenia.
  normal: >-
    Dla dwóch jednakowo prawdopodobnych klas normalnych o wspólnych wariancjach błąd Bayesa zależy
    tylko od odległości między nimi:
  losses: >-
    Dopasowana reguła ustępuje regule Bayesa z dwóch powodów. Pierwszym jest niedokładność
    oszacowań, która zanika ze wzrostem liczności próby. Drugim może być błędnie założony rozkład, a tego większa próba nie naprawi.

algorithm: >-
  Algorytm przedstawiono na rysunku <@flowchart>. Pierwszy przebieg dotyczy danej próby. W każdym następnym
  zmienia się jeden z warunków i losuje nowe próby.
flow:
  input: Wczytaj lub wylosuj próbę uczącą
  estimate: Oszacuj prawdopodobieństwa a priori, średnie i wariancje
  rule: Zbuduj regułę z założonych rozkładów
  errors: Sklasyfikuj obiekty i policz błędy
  finished: Koniec badania?
  change: Zmień jeden warunek

conventions:
  laws: "W obrębie każdej klasy cechy są niezależne. Założone rozkłady, o średniej $m$ i odchyleniu standardowym $\\sigma$: <assumed>."
  assumed: <law> dla <features>
  estimates:
    unbiased: Prawdopodobieństwa a priori szacuje się jako $n_j/n$, a wariancje z dzielnikiem $n_j - 1$.
    biased: Prawdopodobieństwa a priori szacuje się jako $n_j/n$, a wariancje z dzielnikiem $n_j$.
  discrete: Dla cechy dyskretnej gęstość zastępuje się częstością względną wartości w klasie.
  decision: Obiekt trafia do klasy o największej gęstości ważonej, a przy remisie do pierwszej z takich klas.
  undecided: Obiekt o zerowej gęstości we wszystkich klasach nie otrzymuje klasy i liczy się jako błąd.

headings:
  truth: Prawdziwe rozkłady i błąd Bayesa
  estimates: Oszacowania parametrów
  rule: Reguła decyzyjna
  errors: Błędy klasyfikacji
  study: Od czego zależy błąd
tables:
  moments: Oszacowania prawdopodobieństw a priori i parametrów
  frequencies: Częstości wartości cech dyskretnych
  wrong: Obiekty sklasyfikowane błędnie
  size-errors: Błędy a liczność próby
  prior-errors: Błędy a prawdopodobieństwo a priori pierwszej klasy
  distance-errors: Błędy a odległość między klasami
  law-errors: Błędy przy różnych założonych rozkładach
figures:
  densities: Ważone rozkłady cech
  boundaries:
    with_rule: Próba ucząca i granica między klasami
    alone: Próba ucząca
  by_size: Zależność błędów od liczności próby
  by_classes:
    both: Wpływ prawdopodobieństwa a priori (po lewej) i odległości klas (po prawej) na błędy
    prior: Zależność błędów od prawdopodobieństwa a priori

truth:
  drawn: Próbę uczącą wylosowano z tych rozkładów i zaokrąglono.
  integrated: Całkowanie numeryczne gęstości ważonych daje błąd Bayesa $P_B = <error>$.
  simulated: Uśrednienie po losowych obiektach daje błąd Bayesa $P_B \approx <error>$.
estimates:
  lead: Dla klasy $K_1$ i cechy $x_1$ oszacowania wynoszą
  rest: Pozostałe wyznaczono tak samo (tabela <@moments>).
  bounds: Tabela podaje też krańce każdego rozkładu, poza którymi jego gęstość jest zerowa.
  frequencies: Częstości dla cech dyskretnych zawiera tabela <@frequencies>.
  figure:
    alone: Rysunek <@densities> przedstawia dopasowane rozkłady pomnożone przez prawdopodobieństwa a priori.
    with_truth: Rysunek <@densities> przedstawia dopasowane rozkłady pomnożone przez prawdopodobieństwa a priori, obok prawdziwych.
  low: Od
  high: Do
  value: Wartość
  frequency: Częstość w klasie
rule:
  object: Za przykład posłuży obiekt nr~<k>, dla którego $x = <x>$.
  density: Dopasowana gęstość jego pierwszej cechy w klasie $K_1$ wynosi
  logs: "W każdej klasie sumuje się logarytmy prawdopodobieństwa a priori i dopasowanych gęstości:"
  eta: Funkcja decyzyjna wynosi
  decision: Obiekt zaliczono do klasy <K>; jego klasa rzeczywista to <actual>.
  quadric: Dla dwóch klas normalnych różnica $g_1 - g_2$ jest wielomianem, dodatnim po stronie $K_1$. Granica ma równanie
  solved: Po wyznaczeniu z niego drugiej cechy otrzymuje się
  points:
    some: W zakresie próby decyzja zmienia się przy $x_1 = <x>$.
    none: W zakresie próby decyzja się nie zmienia.
  figure:
    sample: Próbę przedstawia rysunek <@boundaries>.
    estimated: Rysunek <@boundaries> przedstawia próbę i granicę reguły.
    both: Rysunek <@boundaries> przedstawia próbę, granicę reguły i prawdziwą granicę bayesowską.
    first_two: Uwzględnia on tylko dwie pierwsze cechy, więc decyzje mogą się różnić od decyzji pełnej reguły.
errors:
  listed:
    all: Błędne decyzje wymienia tabela <@wrong>.
    first: Pierwszych <n> błędnych decyzji wymienia tabela <@wrong>.
  rate: Błąd uczenia wynosi
  new_objects: Prawdziwe rozkłady są znane, więc regułę można sprawdzić także na nowych obiektach. Jej błąd rzeczywisty wynosi około <error>, a błąd Bayesa <bayes>.
control: Wartości $g_j$ i decyzje dla obiektów testowych podano w tabeli <@decisions>.
study:
  source:
    truth: Próby do tego badania są losowane z prawdziwych rozkładów.
    fitted: Prawdziwe rozkłady nie są znane, więc w tym badaniu zastępują je rozkłady dopasowane.
  method: >-
    Warunki zmienia się pojedynczo. Dla każdej wartości regułę dopasowuje się do <samples>~<samples:losowej próby|losowych prób|losowych prób>
    ($n = <n>$, o ile nie zmienia się liczność), a błędy uśrednia. Błąd rzeczywisty to błąd Bayesa
    powiększony o średnią stratę prawdopodobieństwa a posteriori, jaką reguła ponosi na nowych obiektach.
  size: Wpływ liczności próby pokazują tabela <@size-errors> i rysunek <@by_size>.
  prior: >-
    Tabela <@prior-errors> i rysunek <@by_classes> pokazują wpływ prawdopodobieństwa a priori pierwszej
    klasy; pozostałe klasy dzielą resztę w dotychczasowych proporcjach.
  distance: >-
    Tabela <@distance-errors> pokazuje wpływ rozsuwania i zbliżania średnich. Odległość $\Delta$ między środkami klas
    jest mierzona w odchyleniach standardowych i uśredniona po parach klas; w tym wariancie
    $\Delta = <distance>$.
  law: >-
    W tabeli <@law-errors> dla cech ciągłych zakłada się kolejno każdy z rozkładów, zarówno na danej
    próbie, jak i na próbach losowych.
  assumed: Założony rozkład
  given: Błąd na danej próbie
  training: Błąd uczenia
  true_error: Błąd rzeczywisty
  bayes: Błąd Bayesa
  chance: Niewielka różnica między dwiema takimi średnimi może być przypadkowa.

conclusions:
  errors:
    complete: Reguła bezbłędnie klasyfikuje całą próbę uczącą ($n = <n>$).
    partial: Na próbie uczącej o liczności <n> reguła popełnia <errors>~<errors:błąd|błędy|błędów>, czyli <rate>.
    useless: >-
      Reguła nie rozdziela tych klas. Na próbie uczącej o liczności <n> popełnia
      <errors>~<errors:błąd|błędy|błędów>, podczas gdy stałe wskazywanie najliczniejszej klasy dałoby <guess>.
  undecided: Do błędów zaliczono <n>~<n:obiekt|obiekty|obiektów> o zerowej gęstości we wszystkich klasach. Rozkłady ograniczone pozostawiają takie obiekty bez decyzji.
  bayes:
    below: >-
      Błąd uczenia jest mniejszy od błędu Bayesa (<bayes>). Jest to możliwe, ponieważ policzono go na
      jednej próbie, do której dopasowano regułę. Błąd rzeczywisty reguły wynosi około <error>.
    above: Błąd uczenia nie jest mniejszy od błędu Bayesa (<bayes>). Błąd rzeczywisty reguły wynosi około <error>.
  assumed:
    right: Typy rozkładów założono trafnie, więc reguła ustępuje regule Bayesa tylko z powodu błędów oszacowań.
    wrong: Nie wszystkie typy rozkładów założono trafnie, a większa próba tego nie naprawi.
  size:
    converges: >-
      W badaniu błąd rzeczywisty wynosi <e1> dla $n = <n1>$ i <e2> dla $n = <n2>$; ta ostatnia wartość jest
      bliska błędu Bayesa (<bayes>).
    stays: >-
      W badaniu błąd rzeczywisty wynosi <e1> dla $n = <n1>$ i <e2> dla $n = <n2>$; ta ostatnia wartość wciąż
      wyraźnie przekracza błąd Bayesa (<bayes>).
  prior: Wśród zbadanych prawdopodobieństw a priori błąd Bayesa jest największy (<e1>) przy $P(1) = <p1>$, a najmniejszy (<e2>) przy $P(1) = <p2>$.
  distance: Błąd Bayesa wynosi <e1> przy równych średnich i <e2> przy odległości $\Delta = <d>$.
  law: >-
    Na próbach symulowanych błąd rzeczywisty jest najmniejszy (<e1>), gdy założyć rozkład <best>,
    a największy (<e2>), gdy założyć rozkład <worst>.
  stand_in: W badaniu rozkłady dopasowane przyjęto za prawdziwe, więc jego wyniki są słuszne tylko w takim stopniu, w jakim te rozkłady opisują klasy.

answers:
  priors: Prawdopodobieństwa a priori
  means: Średnie cech
  variances: Wariancje cech
  errors: Liczba błędów na próbie uczącej
  error_rate: Częstość błędów
  bayes_error: Błąd Bayesa (bez oceny)
  control_classes: Klasy obiektów testowych
plot:
  estimated_boundary: granica reguły
  true_boundary: granica bayesowska
  true_density: prawdziwy rozkład
  weighted_density: $f(x|j) P(j)$
  size: Liczność próby $n$
  prior: Prawdopodobieństwo $P(1)$
  distance: Odległość $\Delta$
  error: Błąd
  true_error: błąd rzeczywisty
  training_error: błąd uczenia
  bayes_error: błąd Bayesa
