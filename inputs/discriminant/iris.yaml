# Iris flowers measured by Edgar Anderson, in centimetres, as published in R. A. Fisher, "The use of
# multiple measurements in taxonomic problems", Annals of Eugenics 7 (1936).
lab: discriminant
variant: 1
student: {name: Student Name, group: CS-21}
title_page:
  university: Sample University
  department: Department of Data Analysis
  discipline: Pattern Recognition
  number: 4
  instructor: {name: Instructor Name, position: Associate Professor}
  city: City
  year: 2027

training: iris.csv
class_order: [versicolor, virginica]   # the two species that overlap
search: golden
selection: add-del

# Three made-up flowers to classify.
control: |
  sepal length, sepal width, petal length, petal width
  5.9, 2.8, 4.3, 1.3
  6.7, 3.0, 5.6, 2.1
  6.2, 2.7, 4.9, 1.7
