topic: Bayes classification without a training sample
aim: >-
  The aim of the work is to build a self-learning classifier, which finds the number of classes,
  their parameters and the boundaries between them from a sample in which no object’s class is known.
steps:
  - Estimate the density of the sample, plot it and count its significant maxima.
  - Make the starting split of the sample into classes.
  - Estimate each class’s prior, mean and variance, and split the sample again by the Bayes rule. Repeat until the split stays, and log every iteration.
  - Refine the estimates by the EM algorithm, and compare the two results.
  - Plot the density of a mixture for several priors, means and numbers of classes, and say when its maxima show the classes.

theory:
  mixture: Without known classes, a sample shows only the unconditional density, a mixture
  mixture_where: >-
    where $m$ is the number of classes, $P(j)$ is the prior probability of class $j$, and $f(x|j)$ is
    its density, here a normal one with the mean $m_j$ and the variance $\sigma_j^2$.
  kernel: >-
    Each class that stands well apart gives the mixture (<@mixture>) a maximum, and the minima mark
    the boundaries roughly. To find them, the density is estimated from the objects $x^{(k)}$:
  kernel_where: where $h$ is the bandwidth. For two features, the kernel is a product of two such factors.
  peaks: >-
    A wide kernel in (<@kernel>) merges classes, and a narrow one raises chance bumps. Several
    bandwidths are therefore tried, and each maximum $a$ is compared with the deepest point $b$ of the
    highest path from it to a higher maximum:
  peaks_where: >-
    where $s_\Delta$ is the standard error of the mean of the $n$ differences
    $K_h(a - x^{(k)}) - K_h(b - x^{(k)})$. The highest maximum, and every other with a large enough
    statistic (<@peak>), is called significant and counts as a class.
  split: >-
    Any split turns the sample into a training one, which gives estimates of the priors, means and
    variances. The Bayes rule then puts the threshold $c$ between two neighbouring classes where their
    weighted densities cross:
  repeat: >-
    The roots of (<@crossing>) split the sample anew, and so on until the split stays. With two
    features the threshold becomes a curve. The estimates are biased, because a split cuts off each
    class’s tail and gives it to the neighbour.
  em: The EM algorithm cuts nothing off. It shares each object by the posterior probabilities
  em_estimates: and then finds weighted estimates
  likelihood: >-
    Repeating (<@weights>) and (<@weighted>) never lowers the log-likelihood $\ln L$ of the sample, and
    as a rule leads to a local maximum of it.

algorithm: >-
  Figure <@flowchart> shows the algorithm. The iteration cannot go on if a class has too few objects
  for a variance, or if two weighted densities do not cross between their means.
flow:
  input: Read the sample
  peaks: Split the sample by the density’s maxima
  estimate: Estimate each part’s parameters
  possible: Is there a boundary?
  failure: Report that there are no estimates
  split: Split the sample by the new boundary
  same: Is the split the same?
  em: Refine the estimates by EM

given:
  line: The sample (Table <@sample>) has <n>~<n:value|values> of one feature. The classes of the objects are unknown.
  plane: The sample (Table <@sample>) has <n>~<n:object|objects> with two features. Their classes are unknown.

conventions:
  model:
    line: Each class is normal, with a variance of its own. Classes are numbered in the order of their means.
    plane: In each class the features are normal and independent, with variances of their own. Classes are numbered in the order of the means of $x_1$.
  kernel:
    line: >-
      The kernel is normal. Silverman’s bandwidth is $h_0 = 0.9 \min(s, R/1.34) n^{-1/5}$, where $s$ is
      the standard deviation and $R$ the interquartile range (with interpolated quartiles). The bandwidths $h_0$, $0.7 h_0$ and
      $0.5 h_0$ are tried. A maximum is significant if it is the highest, or stands more than
      <z>~standard errors above its valley.
    plane: >-
      The kernel is normal. Each feature’s bandwidth is $h_0 = \min(s, R/1.34) n^{-1/6}$, where $s$ is
      the standard deviation and $R$ the interquartile range (with interpolated quartiles). Both are tried at 1 and 0.85 times
      that; a maximum is significant if it is the highest, or stands more than <z>~standard errors above
      its valley. Then both are tried at $0.5 h_0$, and each at $0.4 h_0$ with the other at $4 h_0$;
      here the bound is <long_z>. A maximum lower than five objects at one point would make (or a tenth
      of the sample, if that is fewer) is ignored.
  count:
    assigned: The number of classes is taken as <m>.
    found: The number of classes is the largest number of significant maxima at any of these bandwidths.
  start:
    assigned: The starting split is at $x_1 = <c>$; a value on <n:the|a> threshold goes to the upper class.
    line: The starting thresholds are the minima of the density between those maxima, at the first bandwidth that shows them all.
    plane: At the start, each object goes to the nearest of those maxima, measured in the first bandwidths that show them all.
    fallback: If too few maxima are significant, those above 1.5 standard errors serve; failing that, the sample is cut along $x_1$ into equal parts.
  pass:
    line: >-
      Each iteration estimates the priors as $n_j/n$ and the variances with the divisor $n_j - 1$, and
      moves each threshold to where the weighted densities cross between the means. A value on a
      threshold goes to the upper class.
    plane: >-
      Each iteration estimates the priors as $n_j/n$ and the variances with the divisor $n_j - 1$, and
      gives each object to the class with the largest weighted density.
  stop: The iteration that leaves the split as it was is the last, and is counted.
  em: EM starts from the final estimates, keeps the variances separate, and runs until the estimates stop changing.

headings:
  density: The density and the number of classes
  iteration: The iteration
  em: The EM algorithm
  mixtures: When maxima show the classes
tables:
  sample: The sample
  trials: Maxima of the density estimate
  log: Estimates at each iteration
  results: Parameters of the classes
  mixture-list: The mixtures, their maxima and the number of classes found
figures:
  density: Kernel estimate of the density
  progress:
    both: The course of the iteration (left) and of the EM algorithm (right)
    alone: The course of the iteration
  result:
    line: Weighted densities of the classes that were found
    plane: The classes that were found, and their regions
  varied-priors: Mixtures with different priors
  varied-means: Mixtures with different means
  varied-counts: Mixtures with different numbers of classes

density:
  bandwidth: The standard deviation and the interquartile range of the sample give the bandwidth
  trials: Table <@trials> counts the maxima at each bandwidth.
  raised: No bandwidth is taken below 0.6 of the rounding step of the data, or every repeated value would become a maximum.
  all_peaks: All maxima
  least_z: Bound on $z$
  significant: Significant maxima
  shown: Figure <@density> shows the estimate for $h = <h>$. It is highest at $x \approx <top>$.
  single: It has no other maxima.
  test:
    passed: "The maximum at $a \\approx <a>$, with its valley at $b \\approx <b>$, is significant:"
    failed: "The best of the remaining maxima, at $a \\approx <a>$ with its valley at $b \\approx <b>$, is not significant:"
  count:
    found: With <peaks> significant <peaks:maximum|maxima>, the number of classes is taken as $m = <m>$.
    assigned: The estimate has <peaks> significant <peaks:maximum|maxima>. The variant sets the number of classes at $m = <m>$.
iteration:
  start:
    one_class: There is nothing to split, so the whole sample is one class and one iteration is enough.
    assigned: The iteration starts from the assigned <n:threshold|thresholds> <c>.
    minima: The iteration starts from the <n:minimum|minima> of the density, at <c>.
    nearest_peak: To start the iteration, each object is given to the nearest maximum.
    equal_parts: The density has too few maxima to go by, so the iteration starts from equal parts, cut at <c>.
  estimates: The starting split has the sizes $n_j = <sizes>$. For $x_1$ in the first class, the estimates are
  equation: >-
    Likewise $\hat P(2) = <P>$, $\hat m_2 = <m>$ and $\hat\sigma_2^2 = <d>$, so the means are
    $\Delta = <gap>$ apart. In logarithms, the weighted densities are equal where $At^2 + Bt + C = 0$,
    with $t = c - \hat m_1$ and
  root: The root between the means gives the new threshold
  curve: The other estimates are found in the same way. Each object then goes to the class with the largest log of the weighted density,
  first_object: For the first object these values are <g>, so it goes to class <j>.
  log:
    line: Table <@log> gives each iteration’s estimates, its new thresholds $c_j$, and the number of objects that they move to another class.
    plane: Table <@log> gives each iteration’s estimates, and the number of objects that they move to another class.
  number: Iteration
  moved: Moved
  progress: Figure <@progress> shows the course of the process.
outcome:
  settled: Iteration <n> moves no object, so its estimates are final.
  stopped: The process stops at iteration <n> without a stable split, and gives no estimates.
  no_crossing: Two weighted densities do not cross between their means, so there is no new threshold.
  empty_class: A class is left with fewer than two different values of a feature, so it has no density.
em:
  weight: >-
    EM starts from the final estimates. By them the least certain object is No.~<k> (<x>). Its weight in
    the likeliest class is that class’s share of the sum of the weighted densities:
  settled: EM converges in <n>~<n:step|steps>, in which the log-likelihood goes from <first> to <last>.
  collapsed: EM shrinks one class to a single value, where the likelihood grows without bound, so it gives no estimates.
  unsettled: After <n>~<n:step|steps> EM’s estimates are still changing, so they are not given.
  table:
    alone: Table <@results> and Figure <@result> give the results.
    with_truth: Table <@results> sets the results beside the true parameters, and Figure <@result> shows the classes.
source:
  heading: Source
  iteration: Iteration
  em: EM
  truth: True values
mixtures:
  lead: >-
    Figures <@varied-priors>, <@varied-means> and <@varied-counts> show nine mixtures of normal classes with unit variance. For each of them,
    Table <@mixture-list> gives the number of maxima of the exact density, and the number of classes
    found in each of three random samples of 300 objects.
  maxima: Maxima
  found: Classes found
  bias: >-
    Mixture 4 has two classes but one maximum, so no sample size would reveal them this way. Mixture 3
    shows the bias of the iteration: even on a very large sample the threshold settles at <limit>,
    while the Bayes threshold is <bayes>.

conclusions:
  count:
    found: The density estimate has <peaks> significant <peaks:maximum|maxima>, so the sample was taken to hold <m>~<m:class|classes>.
    confirmed: The density estimate has <peaks> significant <peaks:maximum|maxima>, which agrees with the assigned number of classes.
    unconfirmed: The density estimate has <peaks> significant <peaks:maximum|maxima>, so it does not confirm the assigned number of classes, <m>.
  true_count:
    right: The true number of classes is the same, <m>.
    wrong: The true number of classes is <m>, so the classes used here are not the true ones.
  failed: >-
    Self-learning failed: it stopped at iteration <n> without a stable split, and gives no estimates.
    This happens when classes overlap heavily, or when there are fewer of them than was assumed.
  one_class: No boundary was drawn. As one class, the sample has the mean <mean> and the variance <variance>.
  settled:
    line: The split settled in <n>~<n:iteration|iterations>, with the <cuts:threshold|thresholds> <c>. The class sizes are <sizes>, and the estimated priors <priors>.
    plane: The split settled in <n>~<n:iteration|iterations>. The class sizes are <sizes>, and the estimated priors <priors>.
  em:
    same: EM gives the priors <priors>, and its rule puts every object in the same class as the iteration does.
    differs: EM gives the priors <priors>, and its rule puts <k> of the <n> objects in another class.
    failed: EM gave no estimates from this start, so it neither confirms nor corrects the result.
  truth: The means found by the iteration differ from the true ones by up to $<miss>\sigma$, where $\sigma$ is the class’s standard deviation.
  mixtures: >-
    Maxima show only classes that stand well apart. Two equally likely classes whose means are two
    standard deviations apart give a single maximum, so the count may be too low.

key:
  result: Figure <@result> shows the classes that were found.
  density: Figure <@density> shows the density estimate.
answers:
  class_count: Number of classes
  thresholds: Final thresholds
  priors: Priors
  means: Means
  variances: Variances
  iterations: Number of iterations
  em_priors: Priors by EM
  em_means: Means by EM
  em_variances: Variances by EM
plot:
  histogram: histogram
  density: Density
  kernel: kernel estimate
  objects: objects
  peaks: significant maxima
  start: starting threshold
  threshold_axis: Threshold $c$
  moved: Objects moved
  em_step: EM step
  likelihood_gain: Gain in $\ln L$
  found: iteration
  em: EM
  mixture: mixture
  weighted: weighted densities of the classes
