laws:
  names: {normal: normal, uniform: uniform, laplace: Laplace, exponential: exponential, discrete: discrete}
  given:
    continuous: >-
      Table <table> gives the prior probabilities of the classes and their distribution laws, where
      $m$ is the mean and $\sigma$ the standard deviation.
    discrete: Table <table> gives the prior probabilities of the classes.
    values: The feature <x> is discrete, with the probabilities in Table <table>.
  caption: The classes and their laws
  values_caption: The distribution of the feature <x>
  prior: Prior probability
  law: Law
  probability: Probability in the class
  density:
    normal: The normal law has the density
    uniform: The uniform law is confined to $|x - m| \leq \sqrt{3}\,\sigma$, where its density is
    laplace: The Laplace law has the density
    exponential: The exponential law is shifted to $x \geq m - \sigma$, where its density is
  both:
    normal: The normal law has the density and the distribution function
    uniform: The uniform law is confined to $|x - m| \leq \sqrt{3}\,\sigma$, where its density and distribution function are
    laplace: The Laplace law has the density and the distribution function
    exponential: The exponential law is shifted to $x \geq m - \sigma$, where its density and distribution function are
  phi: where $\Phi$ is the distribution function of the standard normal law.
