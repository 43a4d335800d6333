yes: yes
no: no
variant: Variant <name>
item: <number>.
where: where
table:
  label: Table <number>
  continued: Table <number> (continued)
  abridged: The table is abridged. The file `<file>` has all <rows> of its rows.
figure:
  label: Figure <number>
flowchart:
  start: Start
  end: End
appendix:
  label: Appendix
  letters: ABCDEFGH
sections:
  contents: Contents
  aim: Aim and tasks
  theory: Theory
  algorithm: Algorithm
  work: Calculation and results
  given: Given data
  conclusions: Conclusions
  program: Program listing
  printout: Program output
  references: References
  task_aim: Aim
  conventions: Methods and conventions
  steps: What to do
  hand_in: What to hand in
  answers: Answers
title:
  report: Report
  kind: on laboratory work
  number: No.~<number>
  discipline: in the course “<name>”
  group: Group <name>
  author: {neutral: Author, male: Author, female: Author, several: Authors}
  instructor: {neutral: Instructor, male: Instructor, female: Instructor}
header:
  university: University
  faculty: Faculty
  department: Department
  author: Author
  authors: Authors
  group: Group
  team: Team
  discipline: Course
  instructor: Instructor
  topic: Topic
  number: Lab number
  variant: Variant
  year: Year
  performed: Performed on
  submitted: Submitted on
  grade: Grade
sheet:
  task: Task for laboratory work
  key: Answer key to laboratory work
report:
  steps: The work has the following steps.
  program:
    python: The calculation is programmed in Python, in the file `<file>`.
    matlab: The calculation is programmed in Matlab, in the file `<file>`.
    own: The program for the calculation is in the file `<file>`.
  listing: Appendix <@appendix-program> lists its code.
  printout: Appendix <@appendix-printout> gives the program’s output.
  rounding: The numbers below are printed rounded, but carried at full precision.
task:
  hand_in: >-
    Hand in a report with the aim, the method and its algorithm, the program, the results of every
    step and your conclusions. Keep at least <digits> significant digits in all calculations.
  answers: "These answers are marked (write “none” for one that does not exist in your variant):"
key:
  lead: >-
    Table <@answers> gives the answers in the order of the steps. The tolerances are absolute, and
    allow for rounding to <digits> significant digits.
  caption: Answers and tolerances
  answer: Answer
  part: For
  value: Value
  tolerance: Tolerance
  none: none
  exact: exact
  up_to_scale: <tolerance>, at any scale
  or_equivalent: <tolerance>, or any equally good value
sample:
  number: No.
  class: Class
  meaning: <symbol> for <name>
  features: The features are written as <meanings>.
  classes: The classes are written as <meanings>.
  row_numbers: The column “<name>” only numbers the rows, and is not a feature.
  left_out: <n>~<n:row|rows> of other classes <n:was|were> left out.
  training: >-
    The training sample (Table <@training>) has <n>~objects of <m>~<m:class|classes>, with
    <k>~<k:feature|features> each.
  sizes: By class, it has <sizes>.
  control: Table <@control> gives <n>~control <n:object|objects> to classify.
  feature: Feature
  size: <n> in <K>
plot:
  control: control objects
  feature: $x_{<i>}$
  boundary: boundary
  threshold: threshold
  undecided: undecided
  iteration: Iteration
conventions:
  lead: This variant uses the following methods and conventions.
headings:
  control: Control objects
tables:
  training: The training sample
  control: The control objects
  decisions: Classification of the control objects
  confusion: Confusion matrix of the training sample
figures:
  flowchart: Flowchart of the algorithm
  regions: The decision regions
decisions:
  decided: Decision
  actual: Actual class
  undecided: undecided
  errors: Errors
  confusion: >-
    Table <table> counts the training objects by their actual class (rows) and the class that they are
    assigned to (columns). Errors lie off the diagonal.
  count: <n> to <K>
  counted: Of the control objects, the rule assigns <counts>.
  left: The rule leaves <n> of the <total> control <total:object|objects> undecided.
  right: Every decision agrees with the actual class.
  wrong: >-
    Checked against the actual classes, <n> of the <total> <total:decision|decisions> <n:is|are>
    wrong.
  optimistic: >-
    The training errors were counted on the objects used for fitting, so they are optimistic: on new
    objects, errors may be more frequent.
flow:
  output: Print the results
