# No overlap, and a control object in the gap.
lab: likelihood
classes:
  - {name: 1, prior: 0.5, features: [{law: uniform, mean: 0, sd: 1}]}
  - {name: 2, prior: 0.5, features: [{law: exponential, mean: 6, sd: 1}]}
control: [[x], [0], [3]]
