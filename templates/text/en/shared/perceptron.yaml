perceptron:
  if: if
  and: and
  rule_where: >-
    where $d = \mathbf{w}^\mathrm{T}(k)\,\mathbf{x}(k)$ and $c > 0$ is the correction increment.
    Otherwise the weights stay as they are.
  start: >-
    The perceptron takes the vectors $(x_1, \ldots, 1)$ in the order of the table, with the bias as
    the last weight. The start is $\mathbf{w}(1)$~= (<w>), the increment is $c = <c>$, and nothing is
    rounded.
  stop: >-
    Training ends after an epoch (a pass through the sample) with no correction. It is stopped, and
    gives no weights, after 50 epochs if the classes are not separable, and after a million steps
    if they are.
  step: Step <k> presents object <j>, of the class <K>, and gives
  wrong:
    first: "Here $d > 0$ is needed, so the vector is added to the weights:"
    second: "Here $d < 0$ is needed, so the vector is subtracted from the weights:"
    rival: "The value $d_{<i>}$ is not above all the others, so the weights are corrected:"
  right:
    sign: The sign is right, so the weights stay.
    largest: The value $d_{<i>}$ is above all the others, so the weights stay.
  epoch: Epoch
  corrects: Correction
  log:
    all: Table <table> logs the training.
    first: Table <table> logs the first <n> of the <total> steps.
    apart: Table <@log-weights> gives the weights after each correction; other steps leave them as they are.
    caption: The weights after each correction
    no_weights: There are too many weights to print at each step.
    title: The perceptron’s training
  end:
    converged: >-
      Epoch <epochs> passes without a correction, so training ends, after
      <corrections>~<corrections:correction|corrections> in all.
    limit: >-
      Training was stopped at the limit of a million steps, after <epochs>~<epochs:epoch|epochs> and
      <corrections>~<corrections:correction|corrections>. A linear programme shows that separating
      weights exist, so it would end if it were left to run.
    cycle:
      start: Epoch <again> ends with the starting weights, so from there the log repeats for ever.
      later: Epoch <again> ends with the same weights as epoch <first>, so from there the log repeats for ever.
    inseparable: >-
      Training was stopped after <epochs>~<epochs:epoch|epochs> and
      <corrections>~<corrections:correction|corrections>, since no separating weights exist.
  proof:
    mixtures: >-
      A limit on epochs proves nothing, so separability was tested by a linear programme. It found
      the shares $\lambda$ in Table <@contradiction>. They add up to 1 on each side, and mix the
      objects of both sides into the same point:
    common_point: >-
      A linear function that is positive on the first side is positive at this point, and one that is
      negative on the second side is negative there. No function can be both, so every epoch brings
      a correction.
    conditions: >-
      A limit on epochs proves nothing, so separability was tested by a linear programme. Each row of
      Table <@contradiction> demands $d_i(\mathbf{x}) - d_l(\mathbf{x}) > 0$ for an object, its class
      $i$ and a rival $l$. When the rows are multiplied by $\lambda$ and added, all weights cancel and
      $0 > 0$ is left. The demands cannot hold together, so every epoch brings a correction.
    rival: Rival
    caption: Objects that rule out separation
  two_classes: >-
    For an object of <first> with $d \leq 0$, the weights gain $c\,\mathbf{x}$; for one of <second>
    with $d \geq 0$, they lose it.
slips:
  opposite_signs: All signs seem to be reversed, as if the classes were swapped.
  bias_first: The bias seems to stand first; it should be the last weight.
  no_clean_pass: The last epoch, which makes no correction, seems not to be counted.
  variance_for_error: Variances seem to stand in place of the standard errors.
