lab: design
factors:
  time: {base: 30, step: 5}
  temp: {base: 150, step: 10}
# Students get the measurements, but neither the formula nor the seed.
simulate:
  response: 45 - 0.12*(time - 28)^2 - 0.02*(temp - 147)^2
  noise: 0.4
  seed: 102
