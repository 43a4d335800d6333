# A simulated object with three factors, on the Box–Wilson plan.
lab: design
lang: ru
factors:
  время: {base: 30, step: 5}
  температура: {base: 120, step: 10}
  давление: {base: 2, step: 0.5}
simulate:
  response: >-
    64 - 0.1*(время - 32)^2 - 0.02*(температура - 116)^2 - 12*(давление - 2.1)^2
    + 0.02*(время - 30)*(температура - 120)
  noise: 0.4        # the standard deviation
  order: 2          # 1: the corners only
  replicates: 3
  centre_runs: 4
  seed: 1
