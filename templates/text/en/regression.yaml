topic: Classification by linear and logistic regression. Rosenblatt’s perceptron
aim: >-
  The aim of the work is to learn to classify objects by linear and logistic regression, to compare
  these methods with each other and with Rosenblatt’s perceptron, and to see when each of them fails.
steps:
  - Fit a linear regression to the indicator of each class, count its errors and look for masked classes.
  - Fit a logistic regression by Newton’s method, with standard errors, and count its errors; or show that no estimate exists.
  - For two classes, decide whether they are linearly separable, and find the least-squares weights and the perceptron’s.
  - Classify the control objects, if any are given.
  - Compare the methods by their confusion matrices and their boundaries.

theory:
  indicators: >-
    Each of $n$ objects has $p$ features and belongs to one of $g$ classes. Code its class $k$ by a
    row $\mathbf{y}$ with 1 in place $k$ and 0 elsewhere. The mean of that entry, given the features
    $\mathbf{x}$, is the posterior probability $p(k | \mathbf{x})$, so classification is a problem of
    regression. Linear regression solves it by least squares:
  indicators_where: >-
    where $X$ has the rows $[1, \mathbf{x}_i]$, the indicator matrix $Y$ has the rows $\mathbf{y}_i$,
    and column $k$ of $B$ holds the coefficients of the class $K_k$.
  masking: >-
    An object goes to the class with the largest fitted value $ŷ_k$. The values fitted by
    (<@least-squares>) add up to 1, but may fall outside $[0, 1]$. With three or more classes, a class
    that lies between others gets a nearly flat function, which may nowhere be the largest: the class
    is masked.
  logistic: Logistic regression makes the log-odds against the first class linear instead,
  logistic_where: where $\eta_1 = 0$. These probabilities always lie between 0 and 1.
  newton: >-
    The coefficients in (<@logit>) maximise the log-likelihood $\ell$, the sum of the logarithms of the
    probabilities of the objects’ own classes. They are found by Newton’s method. For two classes its
    step is
  newton_where: >-
    where $\mathbf{y}$ is the indicator of the second class, $\mathbf{p}$ holds its current
    probabilities $p_i$, and $W$ is diagonal with the entries $p_i (1 - p_i)$. With more classes, the
    matrix has a block for each two classes $k, l > 1$, with the weights $p_{ik} (\delta_{kl} - p_{il})$.
  separation: >-
    At the maximum, the inverse matrix in (<@newton-step>) estimates the covariances of the coefficients.
    If linear functions can rank every object’s own class first, with ties allowed but not everywhere, the classes are
    separated: $\ell$ keeps rising as the coefficients grow, and no estimate exists.
  perceptron: >-
    For two classes, Rosenblatt’s perceptron seeks a function $d = \mathbf{w}^\mathrm{T} \mathbf{x}$ of
    the features, extended by a last coordinate of 1, that is positive on $K_1$ and negative on $K_2$.
    It presents the objects in turn, and at step $k$ corrects the weights:
  weights: >-
    The corrections (<@correction>) end only if the classes are linearly separable. Weights fitted by
    least squares to the codes $+1$ and $-1$ exist in either case, but need not separate the classes.

algorithm: >-
  Figure <@flowchart> shows the algorithm. Both regressions are computed in an orthonormal basis of
  the features, which keeps rounding errors small. Newton’s method halves a step that would lower the
  likelihood. If it does not converge, a linear programme tests the classes for separation.
flow:
  input: Read the training and control objects
  linear: Fit the indicators by least squares
  newton: Take a step of Newton’s method
  finished: Are the iterations over?
  converged: Converged?
  separation: Test for separation
  weights: For two classes, fit the weights by least squares and by the perceptron
  classify: Classify the objects and count the errors

conventions:
  linear: >-
    Linear regression is fitted to the indicator (1 or 0) of each class. In both regressions the
    intercept stands first.
  logistic: >-
    Logistic regression has no penalty, and models the log-odds of each later class against $K_1$.
    Newton’s method starts from zeros, and ends when no training object’s log-odds change by more
    than $10^{-6}$. Under complete or quasi-complete separation its answers do not exist.
  decision: >-
    An object goes to the class with the largest fitted value or probability, and on a tie to the
    first such class. Errors are counts of objects. For the control objects, the marked answer is the
    class that linear regression gives.
  weights: The least-squares weights are fitted to $+1$ for $K_1$ and $-1$ for $K_2$, with the bias last.

headings:
  linear: Linear regression on the indicators
  logistic: Logistic regression
  weights: Least-squares weights
  perceptron: Rosenblatt’s perceptron
  comparison: Comparison of the methods
tables:
  linear: Coefficients of linear regression
  fitted: Values fitted by linear regression
  newton: Iterations of Newton’s method
  logistic: Coefficients of logistic regression
  standard_errors: Standard errors of the logistic coefficients
  summary: Errors of the methods
  confusion_control: Confusion matrix of the control objects
figures:
  likelihood: The log-likelihood under separation
  curves: Estimated probabilities of the classes
  boundaries: The classes and the boundaries between them
  scores: The training objects on either side of the boundary
  class_errors: Training errors in each class
figure:
  curves: >-
    Figure <@curves> shows each class’s estimate along the feature, with the objects on the curves of
    their own classes. The highest curve decides.
  boundaries: Figure <@boundaries> shows the objects and the boundary of each method.
  regions: Figure <@regions> shows the objects and the region of each class.
  scores: Figure <@scores> shows on which side of the boundary each training object falls.
  class_errors: Figure <@class_errors> shows what share of each class is misclassified.
method:
  linear: Linear regression
  logistic: Logistic regression
  perceptron: Perceptron
intercept: Intercept
term: Term
iteration: Iteration
errors: In all, the rule is wrong on <errors> of the <n> training objects, or <rate>.

linear:
  equations: The coefficients solve the normal equations $X^\mathrm{T} X B = X^\mathrm{T} Y$, in which
  solution: The columns of the solution give a function for each class,
  table: >-
    The coefficients solve the normal equations $X^\mathrm{T} X B = X^\mathrm{T} Y$, of order <order>.
    Table <@linear> gives a column of them for each class.
  first: For the first training object,
  decision: The class <K> has the largest value and is chosen. Table <@fitted> gives the values for the whole sample.
  outside: For <n>~<n:object|objects> a value lies outside $[0, 1]$, so these values cannot be read as probabilities.
  masked:
    below: >-
      No training object is assigned to the class <K>. It comes closest at object <j>, with <score>
      against <best> for <winner>.
    tie: >-
      No training object is assigned to the class <K>. At best, at object <j>, it ties with <winner>
      at <best>, and a tie goes to the first class.
    partly: "The rule gives most objects of <n:one class|these classes> to others: <lost>."
    lost: <K> (<lost> of <n>)
  why:
    two: The features tell the classes apart too weakly to outweigh their shares in the sample.
    more: >-
      Such losses are typical of masking. A linear function cannot rise at a class and fall on both sides of it, so the
      function of a class that lies among others stays near that class’s share of the sample, and
      other functions outgrow it.
logistic:
  start: At zero coefficients each class has the probability $1/<g>$, and the log-likelihood is
  first_step: >-
    There all $p_i = 1/2$, so the first step solves a system with the matrix
    $X^\mathrm{T} W X = X^\mathrm{T} X/4$ and the right-hand side $X^\mathrm{T} (\mathbf{y} - \mathbf{p})$:
  log: >-
    Table <@newton> logs the iterations, with $\Delta$ for the largest change of an object’s log-odds.
    The method converges at iteration <n>, with $\ell = <likelihood>$.
  drift: >-
    In the first iterations (Table <@newton> and Figure <@likelihood>) the likelihood keeps rising,
    while $\Delta$, the largest change of an object’s log-odds, does not die away.
  separation:
    complete: >-
      A linear programme shows complete separation: there are linear functions that classify every
      training object correctly. Multiplying them by ever larger numbers brings $\ell$ ever closer
      to 0, which it never reaches.
    quasi: >-
      A linear programme shows quasi-complete separation: there are linear functions that never put an
      object’s own class below another, and for some objects put it above. Adding ever larger multiples
      of them to any coefficients always raises $\ell$.
  detached: "A hyperplane cuts off from all other objects each of these classes: <classes>."
  no_estimate: >-
    The likelihood therefore has no maximum. There are no coefficients, standard errors or error counts
    to give; any figures would only show where the iterations were stopped.
  model: The fitted log-odds against $K_1$ are
  wald: >-
    Each standard error is the root of a diagonal entry of the last inverse matrix. For the coefficient of
    $x_1$ in $\eta_2$, it and Wald’s statistic are
  table: Table <@logistic> gives all of them. A coefficient is significant at the 5% level if $|z| > <z>$.
  tables: >-
    Table <@logistic> gives all coefficients, and Table <@standard_errors> their standard errors. A
    coefficient is significant at the 5% level if $|z| > <z>$.
  p_value: $p$-value
  first: For the first training object,
  decision: The most probable class is <K>.
  covariance: At the maximum, the covariance matrix of the coefficients is estimated as
weights:
  least_squares: >-
    The codes $+1$ and $-1$ are the first indicator less the second, and least squares are linear in
    what they fit. The weights are therefore the difference of the two classes’ coefficients:
  same_rule: >-
    The boundary $d = 0$ is that of linear regression, so it too makes <errors>~<errors:error|errors>
    on the training sample.
  perceptron: The perceptron’s function, which separates the whole training sample, is
  never_clean: The perceptron makes at least <least>~<least:correction|corrections> in every epoch.
control:
  first: "Linear regression assigns the first control object to the class <K>, whose value is the largest:"
  table: Table <@decisions> gives the decisions of each method, with the values that they rest on.
comparison:
  confusion:
    control: Table <table> counts the control objects in the same way.
    next: Table <table> does so for the other method.
  summary: Table <@summary> sums up the errors.
  method: Method
  errors: Errors
  rate: Share
  on:
    training: Training sample
    control: Control objects

conclusions:
  linear:
    none: Linear regression classifies all <n> training objects correctly.
    some: Linear regression is wrong on <errors> of the <n> training objects, or <rate>.
    useless: >-
      Linear regression does not tell these classes apart. It is wrong on <errors> of the <n> training
      objects, while always naming the largest class would be wrong on <guess>.
  masked: >-
    Linear regression masks <classes>: it assigns no training object there, so it does not suit these
    classes.
  partly_masked: >-
    Linear regression loses most objects of <classes>, while the linear boundaries that Newton’s method
    reaches make at most half as many errors there. This points to partial masking.
  separation:
    complete: >-
      The classes are completely separated in the training sample, so the logistic model has no
      maximum-likelihood estimate.
    quasi: >-
      The separation in the training sample is quasi-complete, so the logistic model has no
      maximum-likelihood estimate.
  logistic: >-
    Logistic regression converges in <iterations>~<iterations:iteration|iterations>, and is wrong on
    <errors> of the <n> training objects, or <rate>.
  significant:
    some: Wald’s test at the 5% level finds a significant logistic coefficient for <features>.
    none: >-
      Wald’s test at the 5% level finds no significant logistic coefficient for any feature. This does
      not prove that the features are useless.
  perceptron:
    converged: >-
      The classes are linearly separable, and the perceptron separates them in
      <epochs>~<epochs:epoch|epochs>.
    limit: The classes are linearly separable, but the perceptron did not separate them within a million steps.
    inseparable: >-
      The classes are not linearly separable, so the perceptron cannot converge, while the
      least-squares weights still exist.
  not_least_errors: >-
    The least-squares weights make <errors>~<errors:error|errors> even though the classes are
    separable: they minimise the squared residuals, not the number of errors.
  agreement:
    full: The methods agree on every control object.
    partial: The methods disagree on <differ> of the <n> control objects.
  control:
    perfect: No error is made on the control objects.
    alone: Linear regression is wrong on <best> of the <n> control objects.
    equal: Each method is wrong on <best> of the <n> control objects, which favours neither.
    linear: "Linear regression makes fewer errors on the control objects: <best> of <n>, against <other>."
    logistic: "Logistic regression makes fewer errors on the control objects: <best> of <n>, against <other>."
    perceptron: "The perceptron makes fewer errors on the control objects: <best> of <n>, against <other>."
    clear: By the sign test on the objects that only one method gets right, the difference is significant ($p = <p>$).
    chance: By the sign test on the objects that only one method gets right, the difference may be chance ($p = <p>$).

answers:
  linear_coefficients: Linear coefficients, the intercept first
  linear_errors: Training errors of linear regression
  linear_control_errors: Control errors of linear regression (not marked)
  logistic_coefficients: Logistic coefficients, the intercept first
  logistic_standard_errors: Their standard errors
  logistic_errors: Training errors of logistic regression
  logistic_control_errors: Control errors of logistic regression (not marked)
  separable: Whether the two classes are separable
  least_squares_weights: Least-squares weights, the bias last
  perceptron_weights: The perceptron’s weights, the bias last
  control_classes: Classes of the control objects
plot:
  linear: linear regression
  logistic: logistic regression
  perceptron: perceptron
  estimate: Estimate
  linear_score: Linear regression, $ŷ_2 - ŷ_1$
  logistic_score: Logistic regression, $\eta_2$
  class_number: Number of the class
  error_share: Errors, %
  log_likelihood: $\ell$
