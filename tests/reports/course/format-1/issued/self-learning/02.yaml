format: 1
lab: self-learning
variant: simulated
sample: null
features: null
classes:
- name: 1
  prior: 0.5
  features:
  - {law: normal, mean: 0, sd: 1}
- name: 2
  prior: 0.5
  features:
  - {law: normal, mean: 5, sd: 1}
size: 80
seed: 3
class_count: null
start: [2]
