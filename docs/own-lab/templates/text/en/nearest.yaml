topic: Classification by the nearest neighbour
aim: The aim of the work is to classify objects by their nearest neighbours and to estimate the error of this rule.
steps:
  - Find the nearest training object to each control object, and the distance to it.
  - Classify the control objects.
  - Classify each training object by the others, and count the errors.
theory:
  distance: Objects that lie close together tend to be of one class. Closeness is measured by the distance
  rule: >-
    A new object gets the class of the nearest training object. Each training object is its own
    nearest neighbour, so to estimate the error it is left out and classified by the others.
algorithm: Figure <@flowchart> shows the algorithm.
flow:
  input: Read the training and control objects
  distances: Find the distances from the next control object
  decide: Take the class of the nearest object
  finished: Was it the last one?
  output: Print the classes
given: Table <@training> gives the training objects, and Table <@control> those to be classified.
conventions: Distances are Euclidean, on the features as given. Of equally near objects, the first in the table is taken.
headings:
  neighbours: The nearest neighbours
first: The first control object is nearest to training object <number>, at the distance
all: Table <@decisions> gives the decision for each control object.
neighbour: Nearest object
figure_lead: Figure <@links> joins each control object to its nearest neighbour.
tables:
  training: The training objects
  control: The control objects
  decisions: Nearest neighbours and decisions
figures:
  flowchart: Flowchart of the algorithm
  links: The control objects and their nearest neighbours
plot:
  link: nearest neighbour
conclusions:
  clean: Left out in turn, all <n> training objects are classified correctly by the others.
  errors: >-
    Left out in turn, <errors> of the <n> training objects <errors:is|are> classified wrongly by the
    others, so errors are to be expected on new objects too.
answers:
  distances: Distances to the nearest neighbours
  neighbours: Numbers of the nearest neighbours
  control_classes: Classes of the control objects
  errors: Errors when each object is left out
