# An example course. Copy this folder, put in your own roster, and run: labwright assign FOLDER
lang: en                      # or uk, ru, pl
title_page:
  university: Sample University
  department: Sample Department
  discipline: Data analysis and pattern recognition
  instructor: Sample Instructor

roster: students.csv          # or an XLSX file, or Moodle's list of participants

labs:
  - lab: discriminant
    number: 1
    generate: {items: 20}     # sizes for the generator
    set: {search: fibonacci}  # method keys, the same for everyone
  - lab: perceptron
    number: 2
  - lab: design
    number: 3
    variants: variants/design # your own variants, in place of generated ones
  - {lab: bayes, number: 4}
  - {lab: self-learning, number: 5}
  - {lab: likelihood, number: 6}
  - {lab: regression, number: 7}
