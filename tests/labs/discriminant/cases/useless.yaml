# The small class lies inside the large one.
lab: discriminant
training: [[x, class], [1, a], [2, a], [3, a], [4, a], [6, a], [7, a], [8, a], [9, a], [5, b], [5.5, b]]
