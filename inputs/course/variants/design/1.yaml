lab: design
factors:
  time: {base: 30, step: 5}
  temp: {base: 150, step: 10}
# Students get the measurements, but neither the formula nor the seed.
simulate:
  response: 60 - 0.08*(time - 32)^2 - 0.03*(temp - 156)^2
  noise: 0.4
  seed: 101
