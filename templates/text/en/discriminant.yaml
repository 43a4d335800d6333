topic: The method of discriminant functions
aim: >-
  The aim of the work is to learn to predict the class of an individual item from its features
  with a linear discriminant function, and to judge how often such a prediction is wrong.
steps:
  - Estimate the mean and the variance of every feature in each class.
  - Estimate the pair correlations in each class and test their significance.
  - Find the coefficients of the discriminant function, and its mean and variance in each class.
  - Find the threshold with the fewest errors on the training sample, and count those errors.
  - Select the informative features, and repeat steps 3 and 4 for them.
  - Predict the classes of the items outside the training sample, if any are given.

theory:
  space: >-
    An item with $k$ measured features is a point in a $k$-dimensional space. To classify items is
    to divide that space into two regions, one for the class $K_1$ and one for $K_2$. The division
    is learnt from a training sample, in which the class of every item is known.
  function: The simplest dividing surface is a hyperplane $G = \Pi_g$. Its discriminant function is linear,
  function_where: >-
    where the coefficients $\beta_i$ set the slope of the hyperplane and the threshold $\Pi_g$ sets
    its position.
  moments: >-
    The features are random, so the function (<@function>) is random too. By the theorems on the
    mean and the variance of a sum, its moments in the class $K_c$ are estimated as
  moments_where: >-
    where an asterisk marks an estimate, and $S_c$ is the matrix of the covariances $s_{il}^{(c)}$
    of the features in that class. A correlation that is not statistically significant may be taken
    as zero, and then so is its covariance.
  criterion: >-
    The classes are the easier to tell apart, the further apart the means (<@mean-of-g>) lie and the
    smaller the variances (<@variance-of-g>) are. The best slope therefore maximises the criterion
  derivatives: >-
    The criterion (<@criterion>) does not change when all coefficients are multiplied by one number.
    Setting its partial derivatives to zero and fixing that free factor gives $k$ linear equations,
  system_where: >-
    where $\mathbf{m}_c$ is the vector of the means of the features in the class $K_c$.
  threshold: >-
    With coefficients from (<@system>), $G$ is larger on average in the first class. An item is
    therefore assigned to $K_1$ if $G \geq \Pi_g$, and to $K_2$ otherwise. The threshold is sought
    between the two means of $G$, so that the share of wrong decisions on the training sample is
    least. That share is a step function of the threshold: it changes only when the threshold passes
    the value of $G$ of some item. A one-dimensional search can stop on a step that is not the
    lowest, so its result should be checked.

    A feature that says little about the class still brings its errors of estimation into the
    function. It is therefore worth comparing sets of features and keeping the one that gives the
    fewest errors.

algorithm: >-
  Figure <@flowchart> shows the algorithm. The moments and correlations are estimated once. The
  coefficients and the threshold are then found for all features, and again for each set that the
  selection method tries. The best set classifies the new items.
flow:
  input: Read the training sample and the new items
  moments: Estimate the means, variances and correlations in each class
  significance: Test the correlations and build the matrices $S_1$ and $S_2$
  next_set: Take the next set of features
  coefficients: Solve the system for the coefficients; find the moments of $G$
  threshold: Find the threshold $\Pi_g$ and count the errors
  finished: Is the selection over?
  classify: Classify the new items with the best set

# The manual has its own word for an object, so these replace the shared sentences.
sample:
  training: >-
    The training sample (Table <@training>) has <n>~items of <m>~<m:class|classes>, with
    <k>~<k:feature|features> each.
  control: The class of <n> further <n:item|items> (Table <@control>) is to be predicted.

conventions:
  correlations:
    significant: >-
      Variances have the divisor $n - 1$. Correlations are tested by Student’s two-sided test at
      $\alpha = <alpha>$, and those that are not significant are taken as zero.
    all: >-
      Variances have the divisor $n - 1$. Correlations are tested by Student’s two-sided test at
      $\alpha = <alpha>$, but all of them are kept.
    none: >-
      Variances have the divisor $n - 1$. Correlations are tested by Student’s two-sided test at
      $\alpha = <alpha>$, but all of them are then taken as zero.
  covariance:
    sum: >-
      The coefficients solve $S \mathbf{β} = \mathbf{m}_1 - \mathbf{m}_2$, where $S = S_1 + S_2$ is the
      sum of the classes’ covariance matrices.
    pooled: >-
      The coefficients solve $S \mathbf{β} = \mathbf{m}_1 - \mathbf{m}_2$, where $S$ is the mean of the
      classes’ covariance matrices with the weights $n_1 - 1$ and $n_2 - 1$.
  fallback: >-
    If zeroing leaves $S$ not positive definite, or a variance of $G$ not positive, all correlations
    are kept for that set of features.
  threshold: >-
    $G \geq \Pi_g$ means the first class. The threshold is the midpoint of the widest interval
    between the means of $G$ that has the fewest errors (the lower of two equally wide ones).
  search:
    golden: >-
      The threshold is searched for by golden section: two probes stand at the share
      $q = 0.38197$ of the bracket from its ends.
    dichotomy: >-
      The threshold is searched for by dichotomy: two probes stand at the share $q = 0.49$ of the
      bracket from its ends.
    fibonacci: >-
      The threshold is searched for by Fibonacci’s method: at step $i$, two probes stand at the share
      $q = F_{22-i}/F_{24-i}$ of the bracket from its ends, where $F_1 = F_2 = 1$.
    grid: >-
      The threshold is searched for on a grid of 21 evenly spaced points from one mean of $G$ to the
      other; the lowest of the best points is taken.
  bracket: >-
    The search starts between the means of $G$, takes 20 steps, keeps the left part on a tie and
    returns the midpoint of the last bracket.
  selection:
    add: Features are added one at a time (Add) until all are in; the best set on that path is kept.
    del: Features are removed one at a time (Del) until one is left; the best set on that path is kept.
    add-del: Features are added one at a time until all are in, then removed one at a time from the best set on that path (Add–Del).
    exhaustive: All sets of features are tried.
    none: No features are selected; all of them stay.
  ties: >-
    The better set has fewer training errors, then fewer features, then the larger criterion $J$,
    then the earlier features. A set in which the classes have equal means is skipped.

headings:
  moments: Means and variances of the features
  correlations: Correlations and their significance
  coefficients: The discriminant function
  threshold: The threshold and the probability of error
  selection: Selecting the informative features
  selected: The function on the selected features
  prediction: Prediction
tables:
  control: Items outside the training sample
  moments: Conditional means and variances of the features
  correlations: Pair correlations and their significance
  covariances: Covariance matrices of the classes
  system: The system of equations for the coefficients
  values: The discriminant function on the training sample
  search: The search for the threshold
  selection: The sets of features that were tried
  prediction: Predicted classes
figures:
  scores: Values of the discriminant function in the two classes
  error_curve: The number of errors against the threshold
  selection_path: The number of errors at each step of the selection
  boundary: The classes and the dividing boundary
class: Class <K>
step: Step

moments:
  lead: For the first feature in the class $K_1$, the estimates are
  rest: The others are found in the same way (Table <@moments>).
correlations:
  one_feature: There is only one feature, so there are no correlations to estimate.
  lead: The correlation of the first two features in the class $K_1$ is
  test: Its significance is judged by Student’s statistic
  critical: In the class <K>, with <df>~<df:degree|degrees> of freedom and $\alpha = <alpha>$, a correlation is significant if $|t| > <t>$.
  untestable: The class <K> has only two items, so none of its correlations can be shown to be significant.
  table: Table <@correlations> gives all pairs.
  constant: A feature that is constant in a class has no correlations there; a dash marks these.
  pair: Pair
  significant: Significant
  found: Of <pairs>~<pairs:correlation|correlations> in each class, <n1> <n1:is|are> significant in $K_1$ and <n2> in $K_2$.
  used:
    significant: Any others are taken as zero.
    all: As the variant asks, all correlations are kept.
    none: As the variant asks, the features are treated as uncorrelated.
coefficients:
  covariances: The covariances $s_{il} = r^* \sqrt{D^*[x_i] D^*[x_l]}$ form the matrices
  covariance_table: Table <@covariances> gives the covariances $s_{il} = r^* \sqrt{D^*[x_i] D^*[x_l]}$ in each class.
  matrix:
    sum: The criterion $J$ is largest for the coefficients that solve a system with the matrix $S = S_1 + S_2$.
    pooled: The coefficients solve a system with the pooled matrix $S = <w1> S_1 + <w2> S_2$.
  fallback: >-
    For this set of features, zeroing the correlations gives matrices that no data could have: $S$ is
    not positive definite, or a variance of $G$ is not positive. All correlations are therefore kept.
  system: The system $S \mathbf{β} = \mathbf{m}_1 - \mathbf{m}_2$ is
  system_table: Table <table> gives the system $S \mathbf{β} = \mathbf{m}_1 - \mathbf{m}_2$, an equation in each row.
  solution: Its solution gives the discriminant function
  moments: The conditional means and variances of this function, and the criterion, are
  example: For instance, in the first class
threshold:
  first_item: For the first item of the training sample,
  values: Table <@values> and Figure <@scores> give the values for all items.
  search:
    bracket: >-
      Let $e(p)$ be the number of errors at the threshold $p$. The search (Table <@search>) starts
      from $a = <a>$ and $b = <b>$. If $e(p_1) \leq e(p_2)$, the probe $p_2$ becomes the new $b$;
      otherwise $p_1$ becomes the new $a$. The first probes are
    grid: Table <@search> counts the errors at each point of the grid from <a> to <b>.
  found: >-
    The search ends at the threshold <threshold>, with <errors>~<errors:error|errors>. To check it,
    the errors were counted between every two neighbouring values of $G$ (Figure <@error_curve>).
  scan:
    edge: >-
      The search closed in on an end of the best interval, but stopped just outside it. From <low> to
      <high> there <errors:is|are> <errors>~<errors:error|errors>, and the midpoint is taken as the threshold:
    reached: >-
      No interval has fewer errors. The widest one with <errors>~<errors:error|errors> runs from
      <low> to <high>, and its midpoint is taken as the threshold:
    missed: >-
      The search missed the minimum: from <low> to <high> there <errors:is|are> <errors>~<errors:error|errors>.
      The midpoint of this interval is taken as the threshold:
  errors: >-
    At this threshold $n_{12} = <n1>$ <n1:item|items> of $K_1$ and $n_{21} = <n2>$ of $K_2$ fall on the
    wrong side, so the probability of error is estimated as
selection:
  none: No selection is made here, so the final rule is the one found above.
  lead: >-
    The coefficients and the best threshold were found anew for each set of features that the method
    tries (Table <@selection> and Figure <@selection_path>).
  best_only: The table shows only the best set of each step.
  set: Features
  best: Best of its step
  result:
    some: The best set is <features>.
    all: The best set is the whole one, so the final rule is the one found above.
selected:
  threshold: >-
    The fewest errors, <errors>, are made by thresholds from <low> to <high>. The midpoint is
prediction:
  rule: The final rule assigns an item to $K_1$ if $G \geq <threshold>$, and to $K_2$ otherwise.
  plane:
    few: Figure <@boundary> shows its boundary.
    many: >-
      Figure <@boundary> shows its boundary, with one feature along the horizontal axis and the sum
      of the other terms of $G$ along the vertical one.
  first_item: For the first new item,
  first_decision: so it is assigned to the class <K>. Table <@prediction> gives all predictions.

conclusions:
  function:
    complete: >-
      The discriminant function of <k>~<k:feature|features> separates the training sample completely:
      all <n> items are classified correctly, and the criterion is $J = <J>$.
    partial: >-
      The discriminant function of <k>~<k:feature|features> separates the classes only in part
      ($J = <J>$): at the best threshold it is wrong on <errors> of the <n> training items, or <rate>.
    useless: >-
      The discriminant function of <k>~<k:feature|features> does not separate these classes
      ($J = <J>$). It is wrong on <errors> of the <n> training items, while always naming the larger
      class would be wrong on <guess>.
  correlations:
    some: >-
      The features are not independent: at $\alpha = <alpha>$, the number of significant correlations
      is <n1> of <pairs> in the class $K_1$ and <n2> of <pairs> in $K_2$.
    none: At $\alpha = <alpha>$, no correlation between the features is significant in either class.
  fallback: Zeroing the correlations made the covariance matrices invalid, so the function was built with all correlations.
  search:
    reached: >-
      The assigned search reached the least number of errors, <errors>. The threshold
      $\Pi_g = <threshold>$ is the midpoint of the best interval.
    missed: >-
      The assigned search stopped at <found>~<found:error|errors>, while the threshold
      $\Pi_g = <threshold>$ gives <errors>. The number of errors is a step function, on which such a
      search need not find the minimum.
    edge: >-
      The assigned search closed in on an end of the best interval, but stopped just outside it, at
      <found>~<found:error|errors>. The interval’s midpoint $\Pi_g = <threshold>$ gives <errors>.
  selection:
    all_kept: Every smaller set of features that was tried makes more errors, so all features are kept.
    fewer_errors: Keeping only <features> lowers the number of errors from <before> to <after>.
    same_errors: >-
      Keeping only <features> leaves the number of errors at <after>, so on this sample nothing is
      lost without <dropped>.
  optimistic: >-
    The final rule’s error rate of <rate> was measured on the items that it was fitted to. It is
    therefore optimistic: on new items the rule may be wrong more often.

key:
  figure: Figure <@error_curve> shows the best interval and where the assigned search ends.
answers:
  means: Means of the features
  variances: Variances of the features
  correlations: Correlations before zeroing
  significant: Whether each correlation is significant
  coefficients: Coefficients
  g_means: Means of $G$
  g_variances: Variances of $G$
  search_threshold: Result of the search (not marked)
  threshold_interval: Ends of the best interval
  threshold: Threshold
  errors: Number of errors
  selected: Selected features
  selected_coefficients: Coefficients after selection
  selected_g_means: Means of $G$ after selection
  selected_g_variances: Variances of $G$ after selection
  selected_threshold: Threshold after selection
  selected_errors: Number of errors after selection
  control_classes: Classes of the new items
plot:
  rest_of_g: $G - \beta_{<i>} x_{<i>}$
  g_means: means
  best_interval: best interval
  probes: probes
  search_result: result of the search
  threshold_axis: Threshold $\Pi_g$
  errors: Errors
  tried: sets tried
  best_of_step: best of the step
  chosen: selected set
  selection_step: Step
  control: new items
decisions:
  counted: Of the items outside the training sample, the rule assigns <counts>.
