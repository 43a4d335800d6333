# A saddle far outside the plan, with four factors.
lab: design
factors:
  a: {base: 0, step: 1}
  b: {base: 0, step: 1}
  c: {base: 0, step: 1}
  d: {base: 0, step: 1}
simulate: {response: "(a - 9)^2 - b^2 + 2*c^2 + d^2", noise: 0.1, replicates: 2, seed: 2}
