lab: design
variant: 1
lang: en                    # en, uk, ru or pl
student: {name: Student Name, group: CS-21}

factors:                    # 2 to 4, each with its base level and step
  time: {base: 85, step: 5}
  temp: {base: 175, step: 10}
alpha: 0.05                 # significance level of all tests

# Paste your runs here, in any order, or name a CSV or XLSX file, as in "runs: data.csv".
# Repeated rows are replicates. The four corners alone give only the linear model.
runs: |
  time  temp  y
  90    185   76.9
  90    185   77.5
  80    185   71.2
  80    185   70.6
  90    165   72.3
  90    165   71.8
  80    165   69.5
  80    165   70.1
  90    175   78.5
  90    175   77.9
  80    175   73.1
  80    175   73.9
  85    185   76.8
  85    185   76.1
  85    165   72.6
  85    165   73.4
  85    175   78.4
  85    175   77.7

# An extra experiment at the base point; it may be left out.
centre: [78.3, 77.6, 78.5]

# For a simulated object, replace runs and centre with:
# simulate: {response: "78 + 0.4*(time - 85) - 0.03*(temp - 175)^2", noise: 0.5, seed: 1}
