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
plot:
  control: control objects
  feature: $x_{<i>}$
