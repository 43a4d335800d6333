import numpy as np
import pytest

from labs.design import LAB
from tests.labs.design.plans import MYERS, SQUARE, coded, simulated, solved

HEADER, *ROWS = MYERS["runs"]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"runs": [HEADER, *ROWS[1:]]}, "lacks the corner time = 80, temp = 170"),
        ({"runs": [HEADER, *ROWS, [90, 177, 1]]}, r"Row 5 \(time = 90, temp = 177\) is no corner"),
        ({"runs": [HEADER, *ROWS, [85, 1750, 1]]}, r"in coded units it is \(0, 315\)"),
        ({"runs": [row[:2] for row in MYERS["runs"]]}, "no response column"),
        ({"runs": [[*HEADER, "z"], *([*row, 7] for row in ROWS)]}, "columns yield, z"),
        ({"runs": [["t", *HEADER[1:]], *ROWS]}, "no column 'time'"),
        ({"response_column": "temp"}, "'temp' is a factor"),
        ({"runs": None}, "no measurements"),
        ({"simulate": {"response": "time"}}, "Remove runs or simulate"),
        ({"factors": {"time": {"base": 85, "step": 5}}}, "2 to 4 factors"),
        ({"factors": MYERS["factors"] | {"p": {"base": 1, "step": 0}}}, "above 0"),
        ({"factors": MYERS["factors"] | {"p": {"base": "1e20", "step": 1}}}, "lost beside"),
        ({"centre": ["1e40"]}, "too large"),
    ],
)
def test_refusals_name_the_cause(keys, message):
    with pytest.raises(ValueError, match=message):
        solved(MYERS | keys).answers()


def test_an_edge_of_the_cube_is_no_point_of_the_plan():
    cube = [(*point, c) for point in SQUARE for c in (1, -1)]
    with pytest.raises(ValueError, match="Row 9"):
        solved(coded([*cube, (1, 1, 0)], range(9))).answers()


def test_order_and_spelling_of_columns_do_not_matter():
    rows = [[n + 1, y, temp, time] for n, (time, temp, y) in enumerate(reversed(ROWS))]
    s = solved(MYERS | {"runs": [["№", "y", "Temp", "TIME"], *rows]})
    assert s.answers() == solved(MYERS).answers()
    assert s.given.runs.row_number_column == "№"


def test_the_response_column_can_be_named():
    runs = [[*HEADER, "note"], *([*row, "fine"] for row in ROWS)]
    s = solved(MYERS | {"runs": runs, "response_column": "yield"})
    assert s.answers() == solved(MYERS).answers()


def test_a_seed_gives_the_same_data_everywhere():
    # RandomState(1) begins 1.6243, -0.6118, -0.5282, -1.0730, 0.8654, -2.3015.
    given = solved(simulated("10 + a", order=1, replicates=1, centre_runs=2)).given
    assert given.runs.as_table().as_rows()[1:] == [
        ["1", "1", "11.81"],
        ["-1", "1", "8.69"],
        ["1", "-1", "10.74"],
        ["-1", "-1", "8.46"],
    ]
    assert [y.text for y in given.centre_responses] == ["10.43", "8.85"]


def test_a_simulation_is_solved_from_its_printed_data_and_hides_its_formula():
    s = solved(simulated("exp(a) + b*c", 3, seed=77))
    tables = s.given.tables()
    keys = {"runs": tables["runs"].as_rows(), "centre": tables["centre"].texts("y")}
    assert solved({"factors": s.variant.factors, **keys}).answers() == s.answers()
    assert "exp" not in repr(s.given)


def test_the_truth_is_what_the_plan_gives_without_noise():
    truth = solved(simulated("5 + 2*a - b^2", order=1, noise=0.6, replicates=9)).truth
    assert truth.coefficients == pytest.approx([4, 2, 0])
    assert truth.sd == pytest.approx(np.full(3, 0.1))
    assert truth.departure == pytest.approx(1)


def test_errors_of_the_estimates_stay_visible_beside_a_large_offset():
    near, far = (solved(simulated(f"{offset} + a")).truth for offset in (0, 10**9))
    assert far.errors == pytest.approx(near.errors, abs=1e-5)


@pytest.mark.parametrize("keys", [MYERS, simulated("a*b")])
def test_a_variant_survives_being_stored(keys):
    stored = LAB.variant.model_validate(keys).model_dump(mode="json")
    assert solved(stored).answers() == solved(keys).answers()
