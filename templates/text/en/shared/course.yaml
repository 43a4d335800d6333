course:
  student: Student
  students: Students
  id: ID
  form_of: "Form code: <lab>"
  tables:
    training: Training sample
    control: Control sample
    sample: Sample
    runs: Runs
    centre: Runs at the centre
moodle:
  files: "The data as a file:"
  numbers: >-
    Keep at least <digits> significant digits in all calculations, and enter numbers with a
    decimal point. An answer may be off by about <tolerance> of its scale.
  no_value: >-
    If a value does not exist in your variant, or there are more gaps than values, enter
    `<number>` in each gap that is left over, or choose “<none>”.
  scale: Enter coefficients as the stated formula gives them, without rescaling.
