# All points lie on one circle, and one of them scatters far more than the others.
lab: design
factors: {a: {base: 0, step: 1}, b: {base: 0, step: 1}}
runs: |
  a b y
  1 1 5
  1 1 9
  -1 1 3
  -1 1 3.1
  1 -1 2
  1 -1 2.2
  -1 -1 1
  -1 -1 1.1
  1.414 0 6
  1.414 0 6.1
  -1.414 0 2
  -1.414 0 2.2
  0 1.414 5
  0 1.414 5.1
  0 -1.414 1
  0 -1.414 1.1
