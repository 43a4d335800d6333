# No noise, and no single stationary point.
lab: design
factors: {a: {base: 0, step: 1}, b: {base: 0, step: 1}}
simulate: {response: "(a - b)^2 + a", noise: 0}
