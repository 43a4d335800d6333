roster: students.csv
labs: [bayes, design, discriminant, likelihood, perceptron, regression, self-learning]
