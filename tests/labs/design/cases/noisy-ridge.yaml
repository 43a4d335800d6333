# Noise decides where the stationary point is.
lab: design
factors: {a: {base: 0, step: 1}, b: {base: 0, step: 1}}
simulate: {response: "(a - b)^2", noise: 0.1, seed: 2}
