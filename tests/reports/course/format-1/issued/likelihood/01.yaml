format: 1
lab: likelihood
variant: '01'
classes:
- name: W1
  prior: 0.50
  features:
  - {law: normal, mean: 5.3, sd: 1.4}
- name: W2
  prior: 0.50
  features:
  - {law: normal, mean: 8.4, sd: 1.4}
losses:
- [0, 1]
- [5, 0]
false_alarm: 0.1
control: |
  x
  5.88
  8.70
  7.51
  8.51
