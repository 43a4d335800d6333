# Classes so far apart that no object is misclassified.
lab: nearest
training: [[x1, x2, class], [0, 0, A], [1, 0, A], [7, 7, B], [8, 6, B]]
control: [[x1, x2], [3, 3]]
