# Myers, Montgomery and Anderson-Cook, Response Surface Methodology, table 7.6.
# The plane passes the test at the corners, yet the centre shows that the surface is curved.
lab: design
factors:
  time: {base: 85, step: 5}
  temperature: {base: 175, step: 5}
runs: |
  time  temperature  yield
  80    170          80.5
  80    180          81.5
  90    170          82.0
  90    180          83.5
centre: [83.9, 84.3, 84.0]
