form:
  sheet: Answers
  title: Answer form
  id: Form code
  hints:
    numbers: >-
      Fill in the yellow cells. Give at least <digits> significant digits, with a decimal point or
      comma; a fraction such as 1/3 will do.
    none: >-
      If an answer does not exist in your variant, write “none” in its first cell. A blank cell
      earns nothing.
    formulas: >-
      The cells keep what you type, so that 1.5 cannot turn into a date. For a formula that refers
      to other cells, first give the cell the General format. Hand in this file as XLSX.
    spare: Use as many cells as you need, starting from the first, and leave the rest blank.
verdicts:
  right: right
  carried: carried
  wrong: wrong
  missing: missing
  incomplete: incomplete
faults:
  date: >-
    A cell holds a date. Spreadsheets turn 1.5 or 1/3 into one unless the cell has the Text format.
  formula: >-
    A cell holds a formula that was never calculated. Give the cell the General format, enter the
    formula again and save the file.
  number: An entry cannot be read as a number.
  whole: A whole number is expected.
  flag: “Yes” or “no” is expected.
  name: An entry is not one of the names in the task.
  shape: The values are not as many, or not arranged, as the task asks.
  blocked: >-
    This step cannot be computed from the wrong values before it, so no error is carried into it.
slips:
  divisor_n: >-
    The sum of squares seems to be divided by $n$, not by the number of degrees of freedom.
  sd_for_variance: A standard deviation seems to stand in place of the variance.
  swapped_classes: The classes seem to be swapped.
  inverted_f: The numerator and the denominator of $F$ seem to be swapped.
feedback:
  title: Feedback on your answers
  nothing: Variant <variant>. No answers were marked. If you handed them in, tell your instructor.
  score: Variant <variant>. Your score is <score> (Table~<table>).
  first_wrong: The first wrong step is “<answer>”.
  caption: Marks for each answer
  typed: Your value
  expected: Right value
  verdict: Verdict
  credit: Credit
  blank: (blank)
  legend: >-
    A carried value follows correctly from your own earlier wrong one, and earns <credit> of the
    credit. Where the values of one answer fare differently, the wrong ones are in bold and the
    carried ones in italics.
book:
  grades: Grades
  steps: Steps
  files: Files
  lookalikes: Matches
  no_proof: Handouts may have been mixed up; this alone proves nothing.
  columns:
    number: No.
    id: ID
    group: Group
    email: Email
    mean: Mean
    remarks: Remarks
    lab: Lab
    variant: Variant
    score: Score
    answer: Answer
    credit: Mean credit
    first: First error made here
    first_wrong: First wrong step
    slips: Usual slips
    file: File
    status: Status
    other: Fits the variant of
    answers: Answers
  statuses:
    marked: marked
    duplicate: duplicate; another file counts
    unreadable: unreadable
    unmatched: unmatched
    failed: not marked; the issued variant could not be solved
    other_lab: for another lab
    other: not an answer file
  remarks:
    left: no longer on the roster
    nothing: no readable file
    not_marked: not marked, see Files
    blank: the form is blank
    several: several files, see Files
    unread: some entries could not be read, see the feedback
    warned: see the remark in Files
    lookalike: see Matches
marking:
  student: Student
