# A lost replicate, and as many points as coefficients.
lab: design
factors: {a: {base: 0, step: 1}, b: {base: 0, step: 1}}
runs: |
  a b y
  1 1 5.1
  1 1 4.9
  -1 1 3
  1 -1 2
  -1 -1 6
  2 0 8
  0 2 13
centre: [4.1, 3.9, 4]
