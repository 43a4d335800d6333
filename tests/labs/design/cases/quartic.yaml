# No quadratic model is adequate.
lab: design
factors: {a: {base: 0, step: 1}, b: {base: 0, step: 1}}
simulate: {response: "9 - a^2 - b^2 - 2*a^2*b^2", noise: 0.05, seed: 2}
