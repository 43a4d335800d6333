format: 1
lab: discriminant
variant: '01'
class_column: null
features: null
class_order: null
alpha: 0.05
correlations: significant
covariance: sum
search: golden
selection: add
training: |
  x1     x2     x3     class
  14.37  13.48  7.59   K1
  12.44  11.79  8.43   K1
  14.64  12.84  8.15   K1
  14.51  12.73  7.12   K1
  15.36  12.27  8.43   K1
  12.50  11.81  7.57   K1
  14.34  14.48  9.82   K1
  10.56  13.15  10.16  K1
  12.91  13.26  8.78   K1
  12.99  13.21  9.53   K1
  16.11  14.20  7.01   K1
  14.62  12.59  6.84   K1
  11.62  12.92  5.42   K2
  12.66  11.45  5.90   K2
  11.69  13.52  7.75   K2
  8.01   10.38  6.45   K2
  10.61  12.05  6.66   K2
  9.39   9.58   7.69   K2
  14.13  13.69  8.91   K2
  11.55  12.19  6.59   K2
  8.81   12.04  6.64   K2
  7.91   9.82   6.69   K2
  11.12  10.64  8.38   K2
  11.28  12.66  5.87   K2
control: |
  x1     x2     x3    class
  11.32  11.41  7.78  K1
  16.14  14.36  8.54  K1
  12.57  12.53  8.52  K2
  14.46  12.10  8.25  K1
