# Numbered rows, and no run made twice.
lab: design
factors: {a: {base: 0, step: 1}, b: {base: 0, step: 1}}
runs: [[№, a, b, y], [1, 1, 1, 5], [2, -1, 1, 3], [3, 1, -1, 2], [4, -1, -1, 1]]
centre: 3
