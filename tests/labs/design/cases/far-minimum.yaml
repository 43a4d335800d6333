# The minimum lies outside the plan.
lab: design
factors: {a: {base: 0, step: 1}, b: {base: 0, step: 1}}
simulate: {response: "(a - 3)^2 + b^2", noise: 0.05, seed: 2}
