import numpy as np
from sklearn.metrics import confusion_matrix

from labs.confusion import UNDECIDED, confusion


def test_counts_agree_with_scikit_learn():
    truth, decided = np.random.RandomState(1).randint(4, size=(2, 200))
    assert (confusion(truth, decided, 4).counts == confusion_matrix(truth, decided)).all()


def test_an_undecided_object_is_an_error():
    table = confusion([0, 0, 1, 1, 1], [0, UNDECIDED, 1, 0, 1], 2)
    assert table.counts.tolist() == [[1, 0], [1, 2]]
    assert table.undecided.tolist() == [1, 0]
    assert table.class_errors.tolist() == [1, 1]
    assert (table.errors, table.total, table.error_rate) == (2, 5, 0.4)
