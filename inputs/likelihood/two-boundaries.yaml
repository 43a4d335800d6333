# A signal that changes only the spread of the noise: every rule has two boundaries.
lab: likelihood
variant: 2
classes:
  - {name: noise, prior: 0.5, features: [{law: normal, mean: 0, sd: 1}]}
  - {name: signal, prior: 0.5, features: [{law: normal, mean: 0, sd: 2}]}
control: |
  x      class
  -2.7   signal
  0.4    noise
  1.5    noise
