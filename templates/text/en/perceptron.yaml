topic: Pattern recognition by the perceptron algorithm
aim: >-
  The aim of the work is to learn to build linear decision functions from a training sample with
  the perceptron algorithm, and to recognise new objects with them.
steps:
  - Write the training objects as extended vectors, and check that there are enough of them.
  - Train the perceptron, logging the weights at every step; count the epochs and the corrections.
  - State whether the classes are linearly separable, and write down the decision functions.
  - Recognise the control objects, if any are given, and explain those that stay undecided.

theory:
  function: An object is described by $R$ features. A linear decision function of them is
  function_where: >-
    where $\mathbf{w}$ is the weight vector and $\mathbf{x} = (x_1, \ldots, x_R, 1)^\mathrm{T}$ is the
    object’s extended vector. The equation $d(\mathbf{x}) = 0$ gives a hyperplane.
  two_classes: >-
    For two classes, the function (<@function>) must be positive on $ω_1$ and negative on $ω_2$. The
    perceptron algorithm presents the training objects in turn, again and again, and corrects the
    weights at each step $k$ at which the sign is wrong:
  convergence: >-
    A correction (<@correction>) moves $d$ for that object towards the right sign. One pass through
    the sample is an epoch, and training ends after an epoch with no correction. If the classes are
    linearly separable, this happens after a finite number of steps from any start. If they are not,
    it never does.
  cases_lead: There are three ways to separate $m > 2$ classes.
  cases:
    - >-
      One against the rest. Each of $m$ functions $d_i$ separates the class $ω_i$ from all the others.
      An object belongs to $ω_i$ if $d_i$ is positive and all other functions are negative.
    - >-
      Pairwise. Each of $m(m - 1)/2$ functions $d_{ij}$ separates $ω_i$ from $ω_j$, and
      $d_{ji} = -d_{ij}$. An object belongs to $ω_i$ if $d_{ij} > 0$ for every $j \neq i$.
    - >-
      Generalised. There are $m$ functions, and an object belongs to $ω_i$ if $d_i > d_j$ for every
      $j \neq i$.
  generalised: >-
    The first two ways repeat the two-class algorithm, and may leave areas that belong to no class.
    The third trains all functions together. If an object of $ω_i$ gives $d_l \geq d_i$ for some
    $l \neq i$, then
  generalised_where: where every such rival $l$ is corrected, and $\mathbf{w}_i$ is corrected once.
  size: >-
    A function has $R + 1$ weights, and a few objects can usually be separated whatever their classes. A
    training sample should therefore hold at least $2(R + 1)$ objects.

algorithm: >-
  Figure <@flowchart> shows the algorithm; where functions are trained one by one, its loop runs for
  each. Training stops after an epoch with no correction, or when a linear programme shows that
  there will be none, or at the limit of steps. The program calculates in exact fractions, since
  rounding could give $d = 0$ a false sign. With `show_steps` set to `True` in its data, it prints
  the weights at every step.
flow:
  input: Read the objects, the start vector and the increment $c$
  present: Present the next object and find $d$
  right: Recognised?
  correct: Correct the weights
  last: End of the epoch?
  stop: Is training over?
  classify: If training converged, recognise the control objects

conventions:
  training:
    one-vs-rest: >-
      Each class is separated from the rest by its own function $d_i$, trained from that start. For an
      object of $ω_i$ with $d_i \leq 0$, the weights gain $c\,\mathbf{x}$; for any other with
      $d_i \geq 0$, they lose it.
    pairwise: >-
      Each pair of classes $i < j$ has its own function $d_{ij}$, trained from that start on the objects
      of the pair. For an object of $ω_i$ with $d_{ij} \leq 0$, the weights gain $c\,\mathbf{x}$; for
      one of $ω_j$ with $d_{ij} \geq 0$, they lose it.
    generalised: >-
      The generalised algorithm is used, and all functions have that start. For an object of $ω_i$,
      all $d$ are found first. Each rival with $d_l \geq d_i$ loses $c\,\mathbf{x}$; if there is any,
      $\mathbf{w}_i$ gains $c\,\mathbf{x}$ once.
  counts:
    one: The last epoch is counted too. A correction is a step that changes any weights.
    several: >-
      The last epoch is counted too. A correction is a step that changes the weights. Epochs and
      corrections are summed over the functions.
  decision:
    two-class: An object belongs to $ω_1$ if $d > 0$ and to $ω_2$ if $d < 0$; at $d = 0$ it is undecided.
    one-vs-rest: An object belongs to $ω_i$ if $d_i > 0$ and all other $d_j < 0$; otherwise it is undecided.
    pairwise: >-
      An object belongs to $ω_i$ if $d_{ij} > 0$ for every other $j$, where $d_{ji} = -d_{ij}$;
      otherwise it is undecided.
    generalised: An object belongs to the class with the largest $d_i$; on a tie it is undecided.

headings:
  training: Training
  inseparable: Why training cannot end
  functions: The decision functions
tables:
  log_of: The log of training <d>
  totals: The training of each function
  weights: Weights of the decision functions
figures:
  corrections: Corrections in each epoch
  moving_boundary: The boundary during training
  weight_path: The weights during training
  overlap: Objects that no linear boundary separates
  margins: Margins of the training objects
figure:
  corrections: Figure <@corrections> counts the corrections in each epoch.
  moving_boundary: Figure <@moving_boundary> shows how the boundary moves; a number on a line is the step that put it there.
  weight_path: Figure <@weight_path> shows how the weights of <d> change.
  long: A long training is drawn for no more than its first 2000 epochs, with neighbouring epochs averaged.
  first_six: A figure shows no more than the first six functions or boundaries.
  overlap: Figure <@overlap> marks the objects that rule out separation.
  regions: Figure <@regions> shows the region of each class.
  margins: Figure <@margins> shows the margin of every training object; all are positive.
function: Function

training:
  vectors: Each object gets a last coordinate of 1, so that object <j> becomes $<x>$.
  size:
    enough: The sample should hold at least $2(R + 1) = 2 \cdot (<R> + 1) = <needed>$ objects, and it has <n>.
    few: The sample should hold at least $2(R + 1) = 2 \cdot (<R> + 1) = <needed>$ objects, but it has only <n>.
  one_vs_rest: The function <d> must be positive on the class <K> and negative on all the others.
  pairwise: The function <d> must be positive on the class <first> and negative on <second>.
  others: The other functions are trained in the same way.
  totals: >-
    Together the functions took <epochs>~<epochs:epoch|epochs> and
    <corrections>~<corrections:correction|corrections> (Table <@totals>).
  epochs: Epochs
  corrections: Corrections
  separable: Separable
  converged: Converged
inseparable:
  functions: No separating weights exist for <functions>. Here is the proof for <d>.
functions:
  found: The final weights give
  table: Table <@weights> gives the weights that training converged to.
  margin:
    two-class: >-
      An object’s margin is $d$ in the class $ω_1$ and $-d$ in $ω_2$. The least margin in the training
      sample is <margin>, so every object is on its own side.
    one-vs-rest: >-
      The margin of an object of $ω_i$ is the least of $d_i$ and all other $-d_j$. The least margin in
      the training sample is <margin>, so every object is in its own region.
    pairwise: >-
      The margin of an object of $ω_i$ is the least of its $d_{ij}$. The least margin in the training
      sample is <margin>, so every object is in its own region.
    generalised: >-
      The margin of an object of $ω_i$ is the lead of $d_i$ over the largest other function. The least
      margin in the training sample is <margin>, so every object is in its own region.
  missing:
    some: The other functions were not found, and without them no object can be recognised.
    all: >-
      Training did not converge, so its last weights are no solution. There is no decision function,
      and no object can be recognised.
control:
  first: For the first control object,
  first_class: It therefore belongs to the class <K>.
  first_undecided: It therefore stays undecided.
  table: Table <@decisions> gives the decisions for all control objects.
  why:
    boundary: Object <j> is undecided because it lies on a boundary, where a function is 0.
    tie: Object <j> is undecided because <functions> share the largest value.
    unclaimed: Object <j> is undecided because no function is positive for it.
    contested: "Object <j> is undecided because several functions are positive for it: <functions>."
    outvoted: Object <j> is undecided because no class wins in all of its pairs.
    others: The others are undecided for the same kinds of reason.

conclusions:
  converged:
    two-class: >-
      The two classes are linearly separable. The perceptron converged in
      <epochs>~<epochs:epoch|epochs> with <corrections>~<corrections:correction|corrections>, and its
      function recognises all <n> training objects.
    one-vs-rest: >-
      Each class is linearly separable from all the others. The functions took
      <epochs>~<epochs:epoch|epochs> and <corrections>~<corrections:correction|corrections> in all, and
      recognise all <n> training objects.
    pairwise: >-
      Every pair of classes is linearly separable. The functions took <epochs>~<epochs:epoch|epochs>
      and <corrections>~<corrections:correction|corrections> in all, and recognise all <n> training
      objects.
    generalised: >-
      The classes are separable by the largest of linear functions. The generalised algorithm
      converged in <epochs>~<epochs:epoch|epochs> with <corrections>~<corrections:correction|corrections>,
      and recognises all <n> training objects.
  inseparable:
    two-class: >-
      The classes are not linearly separable: their convex hulls have a common point. No start,
      increment or number of epochs would let the perceptron converge; other features or a non-linear
      function are needed.
    one-vs-rest: >-
      Not every class is linearly separable from all the others, so training cannot converge for
      <functions>. The pairwise and generalised schemes demand less, and may still succeed.
    pairwise: >-
      Not every pair of classes is linearly separable, so training cannot converge for <functions>.
      The other two schemes demand more, and would fail too.
    generalised: >-
      No linear functions make every object’s own class the largest, so the generalised algorithm
      cannot converge. The pairwise scheme demands less, and may still succeed.
  limit: >-
    Separating weights exist for <functions>, but a million steps did not reach them. The perceptron
    is slow where the gap between classes is small beside the lengths of the vectors, or the start is
    far off; centring and scaling the features usually help.
  no_rule: Training gave no complete decision rule, so new objects cannot be recognised.
  size:
    enough: The sample of <n>~objects meets the requirement of at least <needed>.
    few: >-
      The sample of <n>~objects is smaller than the required <needed>, so the result says little about
      the classes beyond these objects.
  not_unique: >-
    The weights found are one solution of many: another start or order of objects may give another
    boundary, and other decisions near it.

answers:
  separable: Whether the classes are separable
  weights: Weights, the bias last
  epochs: Number of epochs
  corrections: Number of corrections
  control_classes: Classes of the control objects
plot:
  margin: Margin
  conflicting: conflicting objects
  common_point: common point
  earlier_boundary: after a correction
  last_boundary: at the end
  epoch: Epoch
  weight: Weight
  corrections: Corrections
