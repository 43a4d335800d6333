lab: design
factors:
  time: {base: 30, step: 5}
  temp: {base: 150, step: 10}
# Students get the measurements, but neither the formula nor the seed.
simulate:
  response: 20 + 0.1*(time - 31)^2 + 0.04*(temp - 145)^2
  noise: 0.4
  seed: 103
