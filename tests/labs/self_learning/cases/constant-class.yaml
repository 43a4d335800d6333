lab: self-learning
sample: [[x], [1], [1], [1], [1], [1], [1], [5], [6], [7], [8]]
start: 3
