lab: bayes
training: [[x, class], [1, A], [3, A], [1, A], [3, A], [1, A], [3, A], [1, B], [3, B]]
