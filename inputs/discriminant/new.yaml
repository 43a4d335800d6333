lab: discriminant
variant: 1
lang: en                    # en, uk, ru or pl
student: {name: Student Name, group: CS-21}

alpha: 0.05                 # significance level of the correlations
correlations: significant   # which ones to keep: significant, all or none
covariance: sum             # sum or pooled
search: golden              # golden, dichotomy, fibonacci or grid
selection: add              # add, del, add-del, exhaustive or none
listing: python             # python or matlab

# Paste your table here, or name a CSV or XLSX file, as in "training: data.csv".
training: |
  x1    x2    x3    class
  5.1   12.4  3.2   K1
  6.3   14.1  2.7   K1
  4.8   11.0  3.9   K1
  5.9   13.8  3.1   K1
  6.6   13.9  2.2   K1
  5.4   12.1  3.6   K1
  4.2   10.9  2.8   K1
  6.1   12.6  3.4   K1
  4.4   12.9  3.0   K2
  3.6   11.2  3.8   K2
  5.2   14.6  2.6   K2
  4.1   13.1  3.5   K2
  5.5   12.8  2.9   K2
  3.2   11.5  2.4   K2
  4.7   13.9  3.7   K2
  3.9   12.0  3.3   K2

# Objects to classify. With a class column, the errors on them are counted too.
control: |
  x1    x2    x3
  5.8   12.9  3.0
  4.0   12.7  3.4
  4.9   12.6  2.8
