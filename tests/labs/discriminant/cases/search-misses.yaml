# Golden section ends with one error, although 7.5 gives none.
lab: discriminant
listing: matlab
training: [[x, class], [8, K1], [10, K1], [11, K1], [13, K1], [2, K2], [4, K2], [6, K2], [7, K2]]
control: [[x, class], [7.6, K1], [7.4, K1]]
