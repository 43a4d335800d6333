topic: Power models on orthogonal plans of the first and second order
aim: >-
  The aim of the work is to learn to plan an experiment, to build a linear and a quadratic model of
  an object from its results, and to test whether these models are adequate.
steps:
  - Code the factors and write out the matrix of the plan.
  - Test the variances of the replicates by Cochran’s test, and estimate the error variance.
  - Find the coefficients of the linear model in coded and natural units, their variances and their significance.
  - Test the adequacy of the linear model, and compare the centre of the plan with its corners.
  - If the plan has star points, find the coefficients of the quadratic model and test its adequacy.
  - Find the stationary point of the quadratic model, if there is one, and say of what kind it is.

theory:
  object: >-
    An object has $m$ inputs, or factors, and one output $y = \varphi(u_1, \ldots, u_m) + h$. The
    response surface $\varphi$ is unknown. The noise $h$ has zero mean and the same variance
    $\sigma_y^2$ in all runs, and is independent from run to run; the tests below also take it to be
    normal. The object is studied near a base point, in the coded variables
  coding_where: where $u_j^0$ is the base level of a factor and $\Delta u_j$ is its step.
  models: >-
    The linear model is $\hat y = \beta_0 + \beta_1 x_1 + \ldots + \beta_m x_m$. The quadratic model
    adds the products and the squares of the factors:
  natural: >-
    Putting (<@coding>) into (<@quadratic-model>) gives the model in the powers of $u_j - u_j^0$. Its
    coefficients are $\alpha_0 = \beta_0$, $\alpha_j = \beta_j / \Delta u_j$ and
    $\alpha_{jl} = \beta_{jl} / (\Delta u_j \Delta u_l)$.
  orthogonal: >-
    The coefficients are found by least squares. Each term of the model has a column in the matrix of
    the plan, and the constant has the column $x_0$ of ones. If the columns are orthogonal and each of
    the $N$ points is run $r$ times, the normal equations fall apart, and the estimates are uncorrelated:
  orthogonal_where: >-
    where brackets denote the scalar product of two columns, and $\bar y$ is the column of the mean
    responses. On any other plan, (<@columns>) does not hold and the normal equations are solved together.
  plans: >-
    The first-order plan is the $2^m$ corners $x_j = \pm 1$. The Box–Wilson plan adds the
    centre and two star points $x_j = \pm\alpha^*$ on each axis. Once its mean is taken away from each
    column of squares, this plan is orthogonal if the star arm is
  adequacy: >-
    Repeated runs give an estimate $\hat\sigma_y^2$ with $\nu_2$ degrees of freedom that depends on no
    model. A model is adequate if the mean responses scatter about it no more than the noise explains.
    This is judged by Fisher’s statistic
  adequacy_where: >-
    where $d$ is the number of coefficients and $r_i$ is the number of runs at the point $i$. The model
    is rejected if $F$ exceeds the critical value $F_\alpha(\nu_1, \nu_2)$ for $\nu_1 = N - d$ and
    the significance level $\alpha$.
  curvature: >-
    At the corners every $x_j^2$ equals 1, so the squares merge with the constant, and this test of the
    linear model cannot see them. They are revealed by a second test, which compares the mean response
    at the corners with that at the centre.

algorithm: >-
  Figure <@flowchart> shows the algorithm. The error variance is estimated once and serves every
  test. The linear model is built first, on the corners; the quadratic one and its stationary point
  follow if the plan determines them.
flow:
  input: Read and code the runs
  error: Estimate the error variance
  linear: Fit and test the linear model
  star: Second-order plan?
  quadratic: Fit and test the quadratic model

given:
  object: The object has <m>~factors (Table <@factors>) and one response $y$.
  response: That response is “<name>”.
  runs: Table <@runs> gives the results of <n>~<n:run|runs> at <points>~<points:point|points> of the plan.
  row_numbers: The column “<name>” of the source table only numbers the rows.
  centre: "An extra experiment of <n>~<n:run|runs> at the base point gave: <values>."
  name: Name
  base: Base level $u_j^0$
  step: Step $\Delta u_j$
  lower: Lower level
  upper: Upper level

conventions:
  models:
    linear: The linear model has no products of factors, and is fitted by least squares to the runs at the corners.
    both: >-
      Both models are fitted by least squares: the linear one, which has no products of factors, to the
      runs at the corners, and the quadratic one to all runs of the plan. Its constant $\beta_0$ goes
      with the plain squares $x_j^2$.
  natural: >-
    The coefficients $\beta$ belong to the coded factors $x_j = (u_j - u_j^0) / \Delta u_j$, and the
    natural coefficients $\alpha$ to the differences $u_j - u_j^0$.
  error:
    plan_only: >-
      The variance $s_i^2$ of the $r_i$ runs at a point has the divisor $r_i - 1$. The error variance
      $\hat\sigma_y^2$ is the mean of these variances with the weights $r_i - 1$, which add up to $\nu_2$.
    with_centre: >-
      The variance $s_i^2$ of the $r_i$ runs at a point has the divisor $r_i - 1$. The error variance
      $\hat\sigma_y^2$ is the mean of these variances with the weights $r_i - 1$, which add up to
      $\nu_2$. The extra experiment enters it as a group of its own, and enters no coefficient.
  cochran: Cochran’s statistic is the largest $s_i^2$ over their sum, taken over the points of the plan only.
  adequacy: >-
    The adequacy variance is the sum of $r_i (\bar y_i - \hat y_i)^2$ over the model’s $N$ points,
    divided by $\nu_1 = N - d$, where $d$ counts all coefficients, insignificant ones too. $F$ is its
    ratio to the error variance, even if that is below 1; the test is one-sided, at $\alpha = <alpha>$.
  curvature: >-
    The curvature statistic is $F_c = n_f n_c (\bar y_f - \bar y_c)^2 / ((n_f + n_c) \hat\sigma_y^2)$,
    where $\bar y_f$ is the mean of the $n_f$ runs at the corners, and $\bar y_c$ that of all $n_c$
    runs at the base point.
  unequal: >-
    The corners are not replicated equally, so $\bar y_f$ is taken as the mean of their $N$ means, and
    $n_f$ as $N^2$ over the sum of $1/r_i$.
  stationary: The stationary point is given in coded units.

headings:
  plan: Coding and the plan
  error: The error of measurement
  linear: The linear model
  linear_adequacy: Adequacy of the linear model
  quadratic: The quadratic model
  quadratic_adequacy: Adequacy of the quadratic model
  surface: The response surface
  truth: Comparison with the true object
tables:
  factors: The factors and their levels
  runs: Results of the experiment
  groups: Means and variances of the replicates
  linear-plan: The first-order plan
  quadratic-plan: The second-order plan
  equations: The normal equations
  linear-coefficients: Coefficients of the linear model
  quadratic-coefficients: Coefficients of the quadratic model
  linear-residuals: Residuals of the linear model
  quadratic-residuals: Residuals of the quadratic model
  truth: Estimated and true coefficients
figures:
  plan_points: The plan in natural and in coded units
  residuals: Residuals at the points of the plan
  surface: The fitted response surface
  contours: Contour lines of the fitted response
factor: Factor

plan:
  simulated: >-
    The object is simulated. The noise is normal with the standard deviation <noise> (random seed
    <seed>), and the responses were rounded before any calculation. The response surface is
  coding: The coded factors are
  figure: Figure <@plan_points> shows the numbered points of the plan; the first <n> are its corners.
  projection: They are projected onto the plane of the first two factors, where some of them coincide.
error:
  none: >-
    No run was repeated, so the error variance cannot be estimated. The models can be built, but none
    of the statistical tests can be made.
  first:
    point: At point <i>, the mean and the variance of the replicates are
    centre: In the extra experiment at the base point, the mean and the variance are
  table: Table <@groups> gives them for all points.
  centre_row: The extra experiment has the number 0 there.
  pooled: The estimate of the error variance has $\nu_2 = <df>$ <df:degree|degrees> of freedom, and is
  zero: The replicates agree exactly. Every test divides by the error variance, so none can be made.
cochran:
  lead: >-
    Cochran’s test checks that the points of the plan have equal variances. Its critical value is
    $F / (F + N - 1)$, where $F = <f>$ is Fisher’s critical value at the level $<level> / <points>$ with
    <df1> and <df2> degrees of freedom. Here
  accepted: so the variances may be taken as equal.
  rejected: so the variances differ. They are pooled all the same, and the tests that follow are only approximate.
  untested: Cochran’s test is not made, since it needs equally many replicates at all points of the plan, and some scatter among them.
linear:
  plan: The linear model is built on the corners (Table <@linear-plan>), where a sign stands for $+1$ or $-1$.
  orthogonal: >-
    The columns are orthogonal: for example, $(x_1, x_2) = <sum> = 0$. Each has $(x_j, x_j) = <points>$,
    so that $\beta_j = (x_j, \bar y) / <points>$, with the variance $\sigma_y^2 / <n>$:
  prediction: >-
    The variance of the model’s output depends only on the distance $\rho$ from the centre, so the plan
    is rotatable:
equations: >-
  The formulas for single columns need an orthogonal plan with equal replicates, which this one is
  not. The coefficients therefore solve the normal equations in Table~<table>, one in each row, in
  which a point counts once for each of its runs. The variance multipliers $c_j$ stand on the diagonal
  of the inverse matrix.
right_side: Right side
coefficients:
  coded: In coded units, the model is
  natural: >-
    Each coefficient is divided by the steps of its factors, as in
    $\alpha_{<j>} = <beta> / <steps> = <value>$. In natural units, the model is
  variance: >-
    The variance of a coefficient is the error variance times a multiplier $c_j$ that the plan sets.
    Student’s statistic is $t_j = |\beta_j| / \sigma_{\beta_j}$. For example,
  student: >-
    With <df>~<df:degree|degrees> of freedom, a coefficient is significant if $t_j > <t>$ (Table~<table>).
    The variance of $\alpha_j$ is that of $\beta_j$ divided by the squares of the same steps.
  untested: >-
    The variance of $\beta_j$ is $c_j \sigma_y^2$ (Table~<table>). With no estimate of the noise, the
    significance of the coefficients cannot be tested.
  significant: Significant
adequacy:
  subscript: ad
  table: Table~<table> compares the output of the model with the mean responses.
  saturated: >-
    The model has as many coefficients as the plan has points, <d>, so it passes through every mean. No
    degree of freedom is left to test its adequacy.
  variance: With $\nu_1 = <points> - <d> = <df>$ <df:degree|degrees> of freedom, the adequacy variance is
  untested: There is no error variance to compare it with, so adequacy cannot be tested.
  statistic: Fisher’s statistic is
  accepted: so this test does not reject the model.
  rejected: so the model is not adequate.
curvature:
  no_centre: No run was made at the base point, so the centre cannot be compared with the corners.
  untested: >-
    The mean response is <corners> at the corners and <centre> at the centre. On a plane the two would
    differ only by noise.
  lead: >-
    On a plane, the mean at the corners, $\bar y_f = <corners>$ ($n_f = <n_f>$), would differ from the
    mean at the centre, $\bar y_c = <centre>$ ($n_c = <n_c>$), only by noise. The curvature statistic is
  found: It exceeds $<critical>$, so the surface is curved, and no plane describes it.
  absent: It does not exceed $<critical>$, so this test finds no curvature.
quadratic:
  dependent: >-
    The points of this plan do not determine a quadratic model: the columns of the squares and of the
    constant are linearly dependent. Star points on every axis and a run at the centre of the plan
    itself would remove the dependence.
  centring: The runs form an orthogonal composite plan with the star arm $\alpha^* = <arm>$. Each column of squares is replaced by its deviations from the mean, as in
  plan: Table <@quadratic-plan> gives the matrix of the plan.
  orthogonal: With $x_j^{\prime}$ in place of the squares, all columns are orthogonal.
  rounded_arm: >-
    With $x_j^{\prime}$ in place of the squares, the columns are orthogonal up to the rounding of the star arm:
    the scalar product farthest from zero is <product>. The results are those of exact least squares,
    and may differ from the quotients in the last digits.
  columns: "Each coefficient is $(x_j, \\bar y) / (x_j, x_j)$; where a column holds more than signs, the means with equal entries are added up first:"
  likewise: The other coefficients are found in the same way.
  intercept: Going back to the plain squares changes the constant, and the multiplier of its variance, to
  other_plan: >-
    The quadratic model is built on all points (Table <@quadratic-plan>). The orthogonal plan of Box
    and Wilson would have the star arm <arm> and equally many runs at every point, the centre included.
residuals:
  band: >-
    Figure <@residuals> shows the residuals at all points of the plan. The grey band shows how far noise
    alone may move a mean response: it is the confidence interval of that mean, centred on zero.
  plain: Figure <@residuals> shows the residuals at all points of the plan.
  centre: Point 0 is the extra experiment at the base point.
stationary:
  system: Setting the partial derivatives of the quadratic model to zero gives the system
  point:
    inside: >-
      Its solution $\mathbf{x} = <x>$ lies inside the region of the plan. In natural units it is <u>, and
      the model gives $\hat y = <y>$ there.
    outside: >-
      Its solution $\mathbf{x} = <x>$ lies outside the region of the plan. In natural units it is <u>.
      The value $\hat y = <y>$ there is an extrapolation.
  eigenvalues: "The matrix of the system has the eigenvalues <values>."
  kind:
    maximum: They are all negative, so the point is a maximum of the model.
    minimum: They are all positive, so the point is a minimum of the model.
    saddle: Their signs differ, so the point is a saddle.
  sign:
    certain: Each differs from zero significantly ($t \geq <t> > <critical>$).
    uncertain: One of them, however, does not differ from zero significantly ($t = <t> \leq <critical>$).
  none: The matrix of the second derivatives is singular, so the quadratic model has no single stationary point.
surface:
  linear: Figures <@surface> and <@contours> show the plane of the linear model and its contour lines.
  quadratic: Figures <@surface> and <@contours> show the surface of the quadratic model and its contour lines.
  means: The dots on the first of them are the mean responses.
  section:
    base: The factors that are not shown are held at their base levels.
    stationary: The factors that are not shown are held at their values at the stationary point.
truth:
  table: >-
    Table <@truth> sets the estimates beside the true coefficients, which the same plan gives on the
    object without noise.
  variance: The error variance was estimated as <estimate>; its true value is <actual>.
  estimate: Estimate $\beta_j$
  value: True value
  error: Error
  sd: True $\sigma_{\beta_j}$

conclusions:
  error:
    estimated: The repeated runs put the error variance at <variance>, with <df>~<df:degree|degrees> of freedom.
    zero: The repeated runs agree exactly, so there is no noise against which a model could be tested.
    none: No run was repeated, so the error variance is unknown and no model can be tested.
  cochran:
    accepted: Cochran’s test finds no difference between the variances at the points of the plan ($G = <G> \leq <critical>$).
    rejected: >-
      The variances at the points of the plan differ by Cochran’s test ($G = <G> > <critical>$). The
      other tests assume that they are equal, so their verdicts should be treated with caution.
  linear:
    adequate: >-
      At $\alpha = <alpha>$ the linear model is adequate: it passes both the test at the corners
      ($F = <F> \leq <critical>$) and the test of curvature ($F_c = <F_c> \leq <critical_c>$).
    corners_only: >-
      At $\alpha = <alpha>$ the linear model is adequate at the corners ($F = <F> \leq <critical>$).
      Without runs at the centre, it is not known whether the surface bends between them.
    curved: >-
      The linear model passes the test at the corners ($F = <F> \leq <critical>$), but it does not
      describe the object. The centre differs from the corners by <gap>, and this curvature is
      significant at $\alpha = <alpha>$ ($F_c = <F_c> > <critical_c>$).
    twisted: >-
      At $\alpha = <alpha>$ the linear model is not adequate ($F = <F> > <critical>$): the responses at
      the corners do not lie in a plane, which points to an interaction of the factors.
    twisted_and_curved: >-
      At $\alpha = <alpha>$ the linear model is not adequate. The responses at the corners do not lie in
      a plane ($F = <F> > <critical>$), and the centre differs from them by <gap>, which shows curvature
      ($F_c = <F_c> > <critical_c>$).
    untested: The linear model was built but not tested. Its largest residual at the corners is <residual>.
  one_df: The adequacy variance of the linear model has a single degree of freedom, so passing the test at the corners is weak evidence.
  quadratic:
    absent: A quadratic model is needed, but these runs do not determine it. The plan should be completed to a Box–Wilson plan.
    adequate: The quadratic model is adequate ($F = <F> \leq <critical>$), and may be used within the region of the plan.
    inadequate: >-
      The quadratic model is not adequate ($F = <F> > <critical>$), with residuals of up to <residual>.
      Smaller steps or a model of a higher order should be tried.
    untested: The quadratic model was built, but its adequacy cannot be tested. Its largest residual is <residual>.
  significance:
    all: All coefficients of the <model> model are significant ($t_j > <t>$).
    some: "These coefficients of the <model> model are not significant: <betas> ($t_j \\leq <t>$)."
  model:
    linear: linear
    quadratic: quadratic
  strongest: At the base point, the factor with the strongest effect is $u_{<j>}$, with a slope of <slope> per step ($\Delta u_{<j>} = <step>$).
  kind:
    maximum: maximum
    minimum: minimum
  stationary:
    optimum: The model has a <kind> inside the region of the plan, at <u>, where $\hat y = <y>$. This is the estimate of the object’s <kind>.
    unconfirmed: >-
      The model has a <kind> at <u>, where $\hat y = <y>$. Since the model is not shown to be adequate,
      the point should be checked on the object.
    outside: >-
      The <kind> of the model, at <u>, lies outside the region of the plan. It only suggests in which
      direction to move the base point for a new experiment.
    saddle: The stationary point, at <u>, is a saddle and not an optimum. The model takes its largest and smallest values on the boundary of the region.
    uncertain: >-
      In one direction the curvature of the model is not significant. The position and the kind of the
      stationary point (<u>) are therefore uncertain, and it cannot be taken for an optimum.
    none: The quadratic model has no single stationary point.
  truth:
    near: The estimate is within two standard deviations of the true value for <near> of the <d> coefficients.
    exact: Without noise, the simulated object agrees with a model of this order at every point of the plan and at its centre.
    departs: Even without noise, the simulated object departs from a model of this order, by up to <departure> at the points of the plan and its centre.

key:
  figure: Figure <@contours> shows the contour lines of the model of the highest order.
answers:
  cochran: Statistic of Cochran’s test
  homogeneous: Equal variances (not marked)
  error_variance: Error variance
  linear_coefficients: Coded coefficients of the linear model
  linear_natural: Natural coefficients of the linear model
  linear_significant: Their significance (not marked)
  linear_df: Degrees of freedom for the linear model
  linear_adequacy_variance: Adequacy variance of the linear model
  linear_f: $F$ for the linear model
  linear_f_critical: Critical $F$ for the linear model
  linear_adequate: Whether the linear model passes this test
  curvature_f: Curvature statistic $F_c$
  curved: Significant curvature (not marked)
  quadratic_coefficients: Coded coefficients of the quadratic model
  quadratic_natural: Natural coefficients of the quadratic model
  quadratic_significant: Their significance (not marked)
  quadratic_df: Degrees of freedom for the quadratic model
  quadratic_adequacy_variance: Adequacy variance of the quadratic model
  quadratic_f: $F$ for the quadratic model
  quadratic_f_critical: Critical $F$ for the quadratic model
  quadratic_adequate: Whether the quadratic model is adequate
  stationary_point: Stationary point (coded)
plot:
  corners: corners
  star: star points
  centre: centre
  residual: Residual
  points: points of the plan
  stationary: stationary point
  noise_band: noise
  linear: linear model
  quadratic: quadratic model
  point_number: Point of the plan
