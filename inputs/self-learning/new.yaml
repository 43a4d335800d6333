lab: self-learning
variant: 1
lang: en                    # en, uk, ru or pl
student: {name: Student Name, group: CS-21}

# The sample is drawn from these classes, with one law for each of one or two features.
# To use your own data, replace classes, size and seed by a table, as in "sample: data.csv".
classes:
  - {name: 1, prior: 0.6, features: [{law: normal, mean: 0, sd: 1}]}
  - {name: 2, prior: 0.4, features: [{law: normal, mean: 4, sd: 1}]}
size: 100
seed: 1                     # another number gives another sample

start: [0.5]                # starting thresholds; remove to start from the density's minima
# class_count: 2            # without this key and start, it is found from the data
