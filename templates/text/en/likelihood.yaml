topic: Making decisions with the likelihood function
aim: >-
  The aim of the work is to treat statistical classification as a decision problem, and to compare
  the Bayes, minimax and Neyman–Pearson strategies by their errors and risks.
steps:
  - Write down the likelihood functions of the classes and, for two classes, their ratio.
  - Find the boundaries of the Bayes rule, its probabilities of error and its mean risk.
  - For two classes, find the minimax rule, its errors and risk, and the least favourable prior.
  - For two classes, find the Neyman–Pearson rule and its errors, and compare the three strategies.
  - Classify the control objects, if any are given.

theory:
  game: >-
    Classification can be seen as a zero-sum game against nature. Nature picks a class $W_i$ with the
    prior probability $P_i$ and shows a value $x$ of the feature. The classifier names a class $W_j$
    and pays the loss $L_{ij}$. All that it knows of a class is its likelihood function $p(x|W_i)$:
    the density of the feature in that class or, for a discrete feature, the probability of the value.
  risk: >-
    A rule divides the values of $x$ into regions, each with its own decision. It is judged by its
    conditional risk in each class and by its mean risk,
  risk_where: where $q_{ij}$ is the probability that an object of the class $W_i$ is assigned to $W_j$.
  bayes: >-
    The Bayes strategy makes the mean risk in (<@risks>) least. To do so, it takes at each $x$ the
    decision with the smallest expected loss
  ratio: For two classes, comparing the two sums (<@expected-loss>) gives the decision $W_1$ wherever
  ratio_where: where $\Lambda(x)$ is the likelihood ratio and $\theta$ is its threshold.
  errors: >-
    Such a rule makes errors of two kinds: a false alarm, with the probability $\alpha = q_{12}$, and a
    miss, with the probability $\beta = q_{21}$. The number $1 - \beta$ is its power. The conditional risks are
  others: >-
    The other two strategies keep the test (<@test>) and choose its threshold differently. A larger
    $\theta$ widens the region of $W_2$, so $\alpha$ grows and $\beta$ falls.

    The minimax strategy serves when the priors are unknown. It makes the larger of $R_1$ and $R_2$
    least, which usually means making them equal. It is the Bayes strategy for the least favourable
    prior $P_1^*$, the one at which the Bayes risk is greatest.

    The Neyman–Pearson strategy needs neither priors nor losses. Of all rules whose $\alpha$ does not
    exceed a given bound $\alpha_0$, it takes the most powerful.

    If the ratio equals the threshold with a positive probability, the errors change by a jump, and a
    share $\gamma$ of the tied objects has to go to $W_2$. For a discrete feature this is done by lot,
    and the rule is called randomised.

algorithm: >-
  Figure <@flowchart> shows the algorithm. For two classes the logarithm of the ratio is piecewise
  linear or quadratic, so the boundaries for any threshold are found exactly; the minimax and
  Neyman–Pearson thresholds are found by bisection. For more classes the expected losses are compared
  on a grid, and each change of decision is refined by bisection.
flow:
  input: Read the laws, priors, losses and control objects
  is_pair: Two classes?
  many: Find where each $r_j(x)$ is least
  ratio: Build $\ln \Lambda(x)$
  bayes: Compute the Bayes threshold
  search: Find the thresholds with $R_1 = R_2$ and with $\alpha = \alpha_0$
  boundaries: Solve $\Lambda(x) = \theta$ for each threshold
  errors: Compute the errors and the risks
  classify: Classify the control objects

given:
  losses: Table <@losses> gives the losses.
  false_alarm: The bound on the probability of a false alarm (deciding $W_2$ when $W_1$ is true) is $\alpha_0 = <alpha>$.
  control: "The control objects have these values of $x$: <values>."
  control_table: Table <@control> lists the control objects.

conventions:
  boundaries:
    continuous: The boundaries are all values of $x$ where the decision changes, in ascending order. A rule may have none.
    discrete: >-
      A boundary is the midpoint between two neighbouring possible values with different decisions.
      Boundaries are listed in ascending order; a rule may have none.
  ties:
    continuous: >-
      If decisions tie on a whole interval, it is cut so that the classes lie in the order of their
      means (at equal means, of their numbers). The Bayes rule cuts it into equal parts, by probability
      if it is endless. A tie at one point goes to the first class.
    discrete: The Bayes rule gives a tie to the first class.
  lots: >-
    The minimax and Neyman–Pearson rules draw lots, with one probability, at all values where the ratio
    equals the threshold. The lot counts as a decision of its own, and such a control object has no class.
  gaps: In a gap where no class is possible, the boundary is the middle of the gap.
  bound: >-
    The Neyman–Pearson rule has $\alpha = \alpha_0$, unless a smaller $\alpha$ already leaves no
    misses.
  prior: The least favourable prior is that of the class $W_1$. If a whole interval is least favourable, its middle is taken.
  bayes_only: With three or more classes, only the Bayes strategy is found.

headings:
  ratio: The likelihood ratio
  losses: Expected losses of the decisions
  bayes: The Bayes strategy
  minimax: The minimax strategy
  np: The Neyman–Pearson strategy
  comparison: Comparison of the strategies
tables:
  losses: The loss matrix
  ratio: The likelihood ratio
  ladder: Errors and risks when $\Lambda(x) \leq \theta$ means $W_2$
  regions:
    bayes: Regions of the Bayes rule
    minimax: Regions of the minimax rule
    np: Regions of the Neyman–Pearson rule
  search:
    minimax: The search for the minimax threshold
    np: The search for the Neyman–Pearson threshold
  comparison: The three strategies
  points: Expected losses of the decisions
  rates: Probabilities of the decisions in each class
figures:
  densities:
    bayes: Decisions and errors of the Bayes rule
    minimax: Decisions and errors of the minimax rule
    np: Decisions and errors of the Neyman–Pearson rule
  log_ratio: The log likelihood ratio and the thresholds
  risk_curve: Mean risk against the prior of the first class
  roc: The operating characteristic (ROC curve)
  loss_curves: Expected loss of each decision at a known $x$
strategy: Strategy
strategies: {bayes: Bayes, minimax: Minimax, np: Neyman–Pearson}
boundaries: Boundaries
lot: by lot

likelihoods: With the given parameters, the likelihood functions are
ratio:
  one_piece: The logarithm of their ratio is
  pieces: The logarithm of their ratio, $\ln p(x|W_1) - \ln p(x|W_2)$, has its own formula on each interval of Table <@ratio>.
  infinite: It is infinite where only one class is possible, and that class is then the decision.
  discrete: >-
    Table <@ratio> gives the ratio $\Lambda(x) = p(x|W_1)/p(x|W_2)$ at each value. As the threshold grows,
    the values go over to $W_2$ in the order of their ratios. Each adds $p(x|W_1)$ to $\alpha$ and takes
    $p(x|W_2)$ from $\beta$ (Table <@ladder>).
roots:
  everywhere: The equation $\ln \Lambda(x) - \ln \theta = 0$ gives
  on_piece: For <piece>, the equation $\ln \Lambda(x) - \ln \theta = 0$ gives
  none: The discriminant is not positive, so the ratio does not cross the threshold here.
  outside: The <n:root|roots> <roots> <n:lies|lie> outside this interval and <n:is|are> dropped.
rule:
  boundaries: The rule has <n>~<n:boundary|boundaries>, at <values> (Table <table>, Figure <figure>).
  no_boundary: "The rule has no boundary: at every $x$ it decides <decision> (Figure <figure>)."
  masses:
    continuous: The probability of a region from $a$ to $b$ in the class $W_i$ is $F_i(b) - F_i(a)$; for instance,
    again: The probabilities of the regions are found as before; for instance,
    discrete: The probability of a region is the sum of the probabilities of its values.
  region: Interval
  mass: Probability in the class
errors: The regions of the wrong decision give the errors and the conditional risks
bayes:
  threshold: The priors and the losses give the threshold
  values: The values whose ratio in Table <@ratio> is below it go to $W_2$.
  tie:
    continuous: For <where> the ratio equals the threshold, so both decisions cost the same; the interval is halved.
    discrete: At <where> the ratio equals the threshold, and the tie goes to $W_1$.
  risk: The mean risk is
search:
  halving: >-
    Bisection on $\ln \theta$ finds the threshold; Table <table> shows the first steps. The search
    converges to $\ln \theta = <level>$, that is, $\theta = <theta>$.
  jump:
    minimax: >-
      The risks change places at $\theta = <theta>$, the ratio at <where>. If these objects go to $W_1$,
      the risks $R_1$ and $R_2$ are (<r1>); if to $W_2$, they are (<r2>). The risks are equal when $W_2$ gets the share
    np: >-
      The bound is reached at $\theta = <theta>$, the ratio at <where>. If these objects go to $W_1$, then
      $\alpha = <a1>$; if to $W_2$, then $\alpha = <a2>$. So $W_2$ gets the share
  sure: All tied objects thus go to one class.
  share:
    continuous: The tied interval is cut at one point, so that this share of its probability falls to $W_2$.
    discrete: "The rule is randomised: at a tied value it decides $W_2$ with the probability $\\gamma$, and $W_1$ otherwise."
minimax:
  equation: The condition $R_1 = R_2$ reads
  extreme: >-
    Even with no errors in the class <worse>, its risk is <risk>, and the risk of <other> is no larger.
    The minimax rule therefore decides <other> only where <worse> is impossible.
  prior:
    inside: The minimax risk is <risk>. The least favourable prior is the one whose Bayes threshold is this $\theta$,
    end: The minimax risk is <risk>. The Bayes risk reaches it at the end of the range of priors, $P_1^* = <prior>$.
    range: >-
      The minimax risk is <risk>. The Bayes risk equals it for every prior from <low> to <high>, so all
      of these are least favourable; the middle one is $P_1^* = <prior>$.
  figure: >-
    In Figure <@risk_curve>, the risk of a fixed rule is a straight line. The lines of the Bayes and
    minimax rules touch the curve of the least risk at $P_1$ and at its highest point.
np:
  equation: The threshold is raised for as long as $\alpha$ does not exceed $\alpha_0 = <alpha>$.
  extreme: >-
    Here the bound holds even if $W_2$ is decided wherever it is possible. That rule has no misses, so
    more false alarms would gain nothing.
comparison:
  table: Table <@comparison> sets the strategies side by side, with the mean risk $R$ at the given priors.
  ratio: All three compare the same ratio with a threshold (Figure <@log_ratio>).
  roc: Figure <@roc> shows the three rules on the curve of the greatest power at each $\alpha$.
many:
  losses: With $p_i = p(x|W_i)$ and the products $L_{ij} P_i$ as coefficients, the expected losses are
  figure: >-
    The lowest of them gives the decision. Figure <@loss_curves> shows them divided by
    the density $p(x) = P_1 p_1 + P_2 p_2 + \ldots$ of the feature, which does not change their order.
  points:
    continuous: >-
      Table <@points> gives their values at the boundaries, where the two smallest are equal unless a
      density jumps.
    discrete: Table <@points> gives them at each value.
  rates: Adding up the regions of each decision gives the probabilities $q_{ij}$ (Table <@rates>).
  error: Error
  risks: The conditional risks are
control:
  pair: >-
    Each object gets the decision of the region in which it lies (Table <@decisions>).
  check: >-
    As a check,
    $W_1$ is decided where $\ln \Lambda(x)$ is above $\ln \theta$, which for the three strategies is <levels>.
  many: Each object gets the decision of the region in which it lies, the one with the least expected loss (Table <@decisions>).
  impossible: >-
    For <n>~<n:object|objects> the value is impossible in every class, so the decision rests on the
    boundaries alone, and the laws are in doubt.

conclusions:
  laws:
    disjoint: The laws of the classes do not overlap, so the feature tells the class without error.
    identical: The classes have the same law, so the feature says nothing about the class.
  bayes:
    boundaries: >-
      The Bayes rule has <n>~<n:boundary|boundaries> (<values>). Its mean risk, <risk>, is the least
      possible at these priors and losses; the best decision made without the feature would cost <blind>.
    constant: >-
      At these priors and losses no value of the feature is worth a change of decision: the Bayes rule
      always decides <decision>, with the mean risk <risk>.
  minimax:
    equal: >-
      The minimax rule equalises the conditional risks, so its risk is <risk> whatever the priors are.
      The least favourable prior of the first class is <prior>.
    unequal: >-
      The minimax rule leaves the conditional risks unequal, since the larger one, <risk>, is the cost of
      a right decision and cannot be lowered. The least favourable prior of the first class is <prior>.
  price:
    none: The Bayes rule guards against wrong priors just as well, so minimax gains nothing here.
    some: >-
      Against the Bayes rule, minimax lowers the larger conditional risk from <before> to <after>. At the
      given priors its mean risk is <mean>, against <least>.
  np:
    bound: >-
      The Neyman–Pearson rule holds the false alarm at <bound> and has the power <power>, with the mean risk
      <mean>. The Bayes rule has the false alarm <bayes_alpha> and the power <bayes_power>.
    slack: The Neyman–Pearson rule has no misses, with a false alarm of <alpha> against the bound <bound>.
  lots: The feature is discrete, so the errors change by jumps; randomisation gives the levels in between.
  control:
    agreed: The three strategies agree on every control object.
    disputed: For <disputed> of the <n> control <n:object|objects>, the strategies do not all give one sure class.
  checked:
    pair: >-
      Of <n> control <n:object|objects> with a known class, the Bayes rule gets <bayes> right, minimax
      <minimax> and Neyman–Pearson <np>, not counting lots. Such counts vary from sample to sample, unlike the risks.
    many: Of <n> control <n:object|objects> with a known class, the rule gets <bayes> right.
  errors: The probability of error ranges over the classes from <least> to <most>.
  unused: "The rule never decides <classes>: at every $x$ another decision costs no more."
  known_laws: These results hold if the laws of the classes are known exactly; with estimated laws the risks may be larger.

key:
  thresholds: >-
    The thresholds $\theta$ of the ratio $p(x|W_1)/p(x|W_2)$ are <bayes> (Bayes), <minimax> (minimax) and
    <np> (Neyman–Pearson).
  lot: "<strategy>: at <where>, the class $W_2$ is drawn with the probability <share>."
  densities: Figure <@densities> shows the regions of the rule.
answers:
  bayes_boundaries: Boundaries of the Bayes rule
  bayes_error_rates: Errors of the Bayes rule in each class
  bayes_risk: Mean risk of the Bayes rule
  minimax_boundaries: Boundaries of the minimax rule
  minimax_error_rates: Errors of the minimax rule in each class
  minimax_risk: Minimax risk
  minimax_prior: Least favourable prior
  np_boundaries: Boundaries of the Neyman–Pearson rule
  np_error_rates: Errors of the Neyman–Pearson rule in each class
  bayes_control_classes: Control classes by the Bayes rule
  minimax_control_classes: Control classes by the minimax rule
  np_control_classes: Control classes by the Neyman–Pearson rule
plot:
  bayes: Bayes
  minimax: minimax
  np: Neyman–Pearson
  alpha: false alarm $\alpha$
  beta: miss $\beta$
  errors: errors
  lot: lot
  least_risk: least risk
  false_alarm: False alarm $\alpha$
  power: Power $1 - \beta$
  decision: decision $W_{<j>}$
