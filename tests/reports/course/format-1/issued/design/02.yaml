format: 1
lab: design
variant: simulated
factors:
  time: {base: 30, step: 5}
  temp: {base: 150, step: 10}
alpha: 0.05
runs: null
response_column: null
centre: []
simulate: {order: 2, replicates: 3, centre_runs: 4, response: 60 - 0.08*(time - 32)^2 - 0.03*(temp - 156)^2, noise: 0.5, seed: 7}
