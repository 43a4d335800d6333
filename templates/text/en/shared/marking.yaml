form:
  sheet: Answers
  title: Answer form
  id: Form code
  hints:
    numbers: >-
      Fill in the yellow cells. Give at least <digits> significant digits, with a decimal point or comma; a fraction such as 1/3 will do.
    none: >-
      If an answer does not exist in your variant, write “none” in its first cell. A blank cell earns nothing.
    formulas: >-
      The cells keep what you type, so that 1.5 cannot turn into a date. For a formula that refers to other cells, first give the cell the General format. Hand in this file as XLSX.
    spare: Use as many cells as you need, starting from the first, and leave the rest blank.
marking:
  student: Student
