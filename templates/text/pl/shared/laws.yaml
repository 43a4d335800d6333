laws:
  names: {normal: normalny, uniform: jednostajny, laplace: Laplace’a, exponential: wykładniczy, discrete: dyskretny}
  given:
    continuous: >-
      Prawdopodobieństwa a priori klas i ich rozkłady podano w tabeli <table>, gdzie $m$ oznacza
      wartość oczekiwaną, a $\sigma$ odchylenie standardowe.
    discrete: Prawdopodobieństwa a priori klas podano w tabeli <table>.
    values: Cecha <x> jest dyskretna; prawdopodobieństwa jej wartości zawiera tabela <table>.
  caption: Klasy i ich rozkłady
  values_caption: Rozkład cechy <x>
  prior: Prawdopodobieństwo a priori
  law: Rozkład
  probability: Prawdopodobieństwo w klasie
  density:
    normal: Rozkład normalny ma gęstość
    uniform: Rozkład jednostajny jest skupiony na odcinku $|x - m| \leq \sqrt{3}\,\sigma$, gdzie ma gęstość
    laplace: Rozkład Laplace’a ma gęstość
    exponential: Rozkład wykładniczy jest przesunięty na półprostą $x \geq m - \sigma$, gdzie ma gęstość
  both:
    normal: Rozkład normalny ma gęstość i dystrybuantę
    uniform: Rozkład jednostajny jest skupiony na odcinku $|x - m| \leq \sqrt{3}\,\sigma$, gdzie ma gęstość i dystrybuantę
    laplace: Rozkład Laplace’a ma gęstość i dystrybuantę
    exponential: Rozkład wykładniczy jest przesunięty na półprostą $x \geq m - \sigma$, gdzie ma gęstość i dystrybuantę
  phi: gdzie $\Phi$ jest dystrybuantą standardowego rozkładu normalnego.
