topic: The Bayes rule with a training sample
aim: >-
  The aim of the work is to build a Bayes classifier whose laws are known up to their parameters,
  and to study how its error depends on the sample size, the priors, the distance between the
  classes and the assumed law.
steps:
  - Estimate the priors, and the mean and the variance of every feature in each class.
  - Put the estimates into the assumed laws, write down the decision rule and draw its boundary.
  - Classify the training sample, and find the number and the share of errors.
  - Classify the control objects, if any are given.
  - Simulate samples from known laws (the fitted ones will do), and study how the error changes with the sample size, the priors, the distance between the means and a wrong assumed law.

theory:
  model: >-
    An object belongs to the class $K_j$ with the prior probability $P(j)$. Its $k$ features are
    independent within a class, so their conditional density is the product
  bayes: >-
    The Bayes rule chooses the class with the largest weighted density $f(x|j) P(j)$. No rule errs
    less often, and its probability of error, the Bayes error, is
  estimates: >-
    In practice only the kind of each law in (<@product>) is assumed. The priors and the parameters
    are estimated from a training sample of $n$ objects, $n_j$ of them from $K_j$, by the method of
    moments:
  estimates_where: where $i$ numbers the features. The variance may also be taken with the divisor $n_j$.
  rule: With the estimates (<@estimates>) in place of the unknowns, two classes are told apart by the function
  rule_where: >-
    whose sign gives the decision: $K_1$ if $\hat\eta \geq 0$, and $K_2$ otherwise. Products of densities
    can be too small to compute, so instead of (<@rule>) the logarithms $g_j = \ln(\hat f(x|j) \hat P(j))$
    are compared. The largest wins, for any number of classes.
  errors: >-
    Three errors must be kept apart. The training error is the share of wrong decisions on the sample
    that the rule was fitted to. The true error is the probability that this rule errs on a new object.
    The Bayes error (<@bayes-error>) bounds the true error from below, but not the training error.
  normal: >-
    For two equally likely normal classes with common variances, the Bayes error depends on one
    distance:
  losses: >-
    A fitted rule loses to the Bayes rule for two reasons. The estimates are inexact, and this loss
    fades as the sample grows. The assumed law may be wrong, and a larger sample does not mend that.

algorithm: >-
  Figure <@flowchart> shows the algorithm. Its first round uses the given sample. Each later round
  changes one condition of the study, and draws new samples.
flow:
  input: Read or draw a training sample
  estimate: Estimate the priors, means and variances
  rule: Build the rule from the assumed laws
  errors: Classify the objects; count the errors
  finished: Is the study over?
  change: Change one condition

conventions:
  laws: "The features are independent within each class. The assumed laws, with the mean $m$ and the standard deviation $\\sigma$, are: <assumed>."
  assumed: <law> for <features>
  estimates:
    unbiased: Priors are estimated as $n_j/n$, and variances with the divisor $n_j - 1$.
    biased: Priors are estimated as $n_j/n$, and variances with the divisor $n_j$.
  discrete: For a discrete feature, the value’s relative frequency in the class takes the place of the density.
  decision: An object goes to the class with the largest weighted density, and on a tie to the first of them.
  undecided: An object with zero density in every class gets no class, and counts as an error.

headings:
  truth: The true laws and the Bayes error
  estimates: Estimates of the parameters
  rule: The decision rule
  errors: Errors of the rule
  study: What the error depends on
tables:
  moments: Estimates of the priors and of the parameters
  frequencies: Frequencies of the values of the discrete features
  wrong: Objects that are classified wrongly
  size-errors: Errors against the sample size
  prior-errors: Errors against the prior of the first class
  distance-errors: Errors against the distance between the classes
  law-errors: Errors under each assumed law
figures:
  densities: Weighted distributions of the features
  boundaries:
    with_rule: The training sample and the boundary between the classes
    alone: The training sample
  by_size: Errors against the sample size
  by_classes:
    both: Errors against the prior (left) and the distance between the classes (right)
    prior: Errors against the prior

truth:
  drawn: The training sample was drawn from these laws and rounded.
  integrated: Numerical integration of the weighted densities gives the Bayes error $P_B = <error>$.
  simulated: Averaging over random objects gives the Bayes error $P_B \approx <error>$.
estimates:
  lead: For the class $K_1$ and the feature $x_1$, the estimates are
  rest: The others are found in the same way (Table <@moments>).
  bounds: The table also gives the ends of each fitted law; beyond them its density is zero.
  frequencies: Table <@frequencies> gives the frequencies for the discrete features.
  figure:
    alone: Figure <@densities> shows the fitted laws, weighted by the priors.
    with_truth: Figure <@densities> shows the fitted laws, weighted by the priors, beside the true ones.
  low: From
  high: To
  value: Value
  frequency: Frequency in the class
rule:
  object: Take object No.~<k>, with $x = <x>$.
  density: The fitted density of its first feature in the class $K_1$ is
  logs: In each class, the logarithms of the prior and of the fitted densities add up to
  eta: The decision function is
  decision: The object is assigned to the class <K>; its actual class is <actual>.
  quadric: For two normal classes $g_1 - g_2$ is a polynomial, positive on the side of $K_1$. The boundary is
  solved: Solved for the second feature, it reads
  points:
    some: Within the range of the sample, the decision changes at $x_1 = <x>$.
    none: Within the range of the sample, the decision does not change.
  figure:
    sample: Figure <@boundaries> shows the sample.
    estimated: Figure <@boundaries> shows the sample with the boundary of the rule.
    both: Figure <@boundaries> shows the sample with the boundary of the rule and the true Bayes boundary.
    first_two: It leaves out all but the first two features, so a decision there may differ from the full rule’s.
errors:
  listed:
    all: Table <@wrong> lists the wrong decisions.
    first: Table <@wrong> lists the first <n> wrong decisions.
  rate: The training error is
  new_objects: As the true laws are known, the rule can also be tried on new objects. Its true error is about <error>, against the Bayes error of <bayes>.
control: Table <@decisions> gives the values $g_j$ and the decision for each control object.
study:
  source:
    truth: The samples of this study are drawn from the true laws.
    fitted: The true laws are unknown, so in this study the fitted ones stand in for them.
  method: >-
    One condition changes at a time. For each of its values, the rule is fitted to <samples> random
    <samples:sample|samples> ($n = <n>$ unless the size is what changes), and the errors are averaged.
    The true error is the Bayes error plus the mean posterior probability that the rule’s decisions give up on new objects.
  size: Table <@size-errors> and Figure <@by_size> show the effect of the sample size.
  prior: >-
    In Table <@prior-errors> and Figure <@by_classes>, the prior of the first class changes and the rest
    is shared in the old proportions.
  distance: >-
    In Table <@distance-errors> the means move apart or together. The distance $\Delta$ between class
    centres is measured in standard deviations and averaged over the pairs of classes; in this variant
    $\Delta = <distance>$.
  law: >-
    Table <@law-errors> tries each law in turn as the assumed one for the continuous features, both on
    the given sample and on the random ones.
  assumed: Assumed law
  given: Error on the given sample
  training: Training error
  true_error: True error
  bayes: Bayes error
  chance: A small difference between two such averages may be chance.

conclusions:
  errors:
    complete: The rule classifies all <n> objects of the training sample correctly.
    partial: The rule is wrong on <errors> of the <n> training objects, or <rate>.
    useless: >-
      The rule does not separate these classes. It is wrong on <errors> of the <n> training objects,
      while always naming the largest class would be wrong on <guess>.
  undecided: The errors include <n>~<n:object|objects> that no fitted law can produce. Bounded laws leave such objects without a class.
  bayes:
    below: >-
      The training error is below the Bayes error of <bayes>. That is possible because it is counted on
      one sample, to which the rule was fitted. The rule’s true error is about <error>.
    above: The training error is not below the Bayes error of <bayes>. The rule’s true error is about <error>.
  assumed:
    right: The assumed laws are of the true kinds, so the rule loses to the Bayes rule only through the errors of the estimates.
    wrong: The assumed laws are not all of the true kinds, and a larger sample does not correct that.
  size:
    converges: >-
      In the study, the true error is <e1> at $n = <n1>$ and <e2> at $n = <n2>$, where it is close to the
      Bayes error of <bayes>.
    stays: >-
      In the study, the true error is <e1> at $n = <n1>$ and <e2> at $n = <n2>$, where it is still clearly
      above the Bayes error of <bayes>.
  prior: Of the priors tried, $P(1) = <p1>$ gives the largest Bayes error, <e1>, and $P(1) = <p2>$ the smallest, <e2>.
  distance: The Bayes error is <e1> when the means coincide, and <e2> at the distance $\Delta = <d>$.
  law: >-
    On the simulated samples, assuming the <best> law gives the least true error, <e1>, and assuming
    the <worst> law the largest, <e2>.
  stand_in: The study took the fitted laws for the true ones, so its figures hold only as far as those laws describe the classes.

answers:
  priors: Priors
  means: Means of the features
  variances: Variances of the features
  errors: Number of errors on the training sample
  error_rate: Share of errors
  bayes_error: Bayes error (not marked)
  control_classes: Classes of the control objects
plot:
  estimated_boundary: boundary of the rule
  true_boundary: Bayes boundary
  true_density: true law
  weighted_density: $f(x|j) P(j)$
  size: Sample size $n$
  prior: Prior $P(1)$
  distance: Distance $\Delta$
  error: Error
  true_error: true error
  training_error: training error
  bayes_error: Bayes error
