"""Awkward data in every lab, from the variant file to all three documents.

Each case is a few small whole numbers, so that ties and zeros are common. It is solved as it is,
and again in other units, which must change no verdict. For a long run, add
`--hypothesis-profile long`.
"""

import json
import re
from decimal import Decimal
from itertools import product
from typing import NamedTuple

import numpy as np
import pytest
from hypothesis import event, given, note, settings
from hypothesis import strategies as st

import reports
from labs import rosenblatt
from labs.printout import printout
from labs.steps import plain
from reports.errors import InputError
from reports.registry import lab_names
from tests.support import assert_same_printout, text_of, write_variant

CONTINUOUS_LAWS = ["normal", "uniform", "laplace", "exponential"]
LONG_LABEL = "Вироби, що пройшли приймальний контроль з першого пред'явлення " * 2


class Units(NamedTuple):
    scale: Decimal = Decimal(1)
    offset: int = 0
    label: str = ""

    def value(self, x):
        return self.length(self.offset + Decimal(str(x)))

    def length(self, x):
        return f"{Decimal(str(x)) * self.scale:f}"

    def name(self, short):
        return self.label + short


UNITS = st.builds(
    Units,
    st.sampled_from([0, -9, 9, -4, 4, -1]).map(lambda power: Decimal(10) ** power),
    st.sampled_from([0, 0, 10**3, 10**6, 10**9]),
    st.sampled_from(["", "", LONG_LABEL]),
)


def pick(random, *options):
    return options[random.randint(len(options))]


def points(random, classes, features):
    """A group of points for each class, with some of the faults that real tables have."""
    spread, gap = pick(random, 1, 3, 20), pick(random, 0, 1, 3)
    sizes = [pick(random, 1, 2, 3, 3, 5, 5, 8, 8, 12, 120) for _ in range(classes)]
    centres = gap * random.randint(-spread, spread + 1, (classes, features))
    groups = [
        centre + random.randint(-spread, spread + 1, (size, features))
        for centre, size in zip(centres, sizes, strict=True)
    ]
    for fault in random.randint(12, size=2):
        match fault:
            case 0:  # constant in one class
                groups[0][:, -1] = 1
            case 1:  # constant, duplicate or collinear in all
                mixture = random.randint(0, 2, features - 1)
                for x in groups:
                    x[:, -1] = x[:, :-1] @ mixture
            case 2:  # repeated rows
                groups = [np.vstack([x, x]) for x in groups]
            case 3:  # equal means, in all features or all but one
                groups = [np.vstack([x, -x]) for x in groups]
                groups[0][:, 0] += random.randint(2)
            case 4:  # an object in two classes
                groups[-1][0] = groups[0][0]
    return groups


def tables(random, units, classes, features):
    groups = points(random, classes, features)
    header = [*(units.name(f"x{i + 1}") for i in range(features)), "class"]
    rows = [
        [*map(units.value, point), units.name(f"K{k + 1}")]
        for k, x in enumerate(groups)
        for point in x
    ]
    control = [[*map(units.value, point)] for point in random.randint(-4, 5, (2, features))]
    return {
        "training": [header, *rows],
        "control": [header, rows[0], *([*point, rows[-1][-1]] for point in control)],
    }


def discriminant(random, units):
    return tables(random, units, 2, random.randint(1, 5)) | {
        "correlations": pick(random, "significant", "all", "none"),
        "covariance": pick(random, "sum", "pooled"),
        "search": pick(random, "golden", "dichotomy", "fibonacci", "grid"),
        "selection": pick(random, "add", "del", "add-del", "exhaustive", "none"),
    }


def perceptron(random, units):
    scheme = pick(random, "generalised", "one-vs-rest", "pairwise")
    return regression(random, units) | {"scheme": scheme}


def regression(random, units):
    return tables(random, units, pick(random, 2, 2, 3, 4), random.randint(1, 4))


def bayes(random, units):
    features = random.randint(1, 4)
    return tables(random, units, pick(random, 2, 2, 3), features) | {
        "assume": [pick(random, "normal", "discrete", *CONTINUOUS_LAWS) for _ in range(features)],
        "variance_divisor": pick(random, "n-1", "n"),
    }


def self_learning(random, units):
    sample = tables(random, units, random.randint(1, 4), random.randint(1, 3))["training"]
    return {"sample": sample} | pick(random, {}, {"class_count": 2}, {"start": units.value(0.5)})


def likelihood(random, units):
    count, kinds = pick(random, 2, 2, 3), pick(random, *[CONTINUOUS_LAWS] * 2, ["discrete"])

    def law(name):
        if name != "discrete":
            mean, sd = pick(random, 0, 0, 1, -2, 2.5, 60), pick(random, 1, 1, 2, 0.01, 100)
            return {"law": name, "mean": units.value(mean), "sd": units.length(sd)}
        values = random.permutation(5)[: random.randint(1, 5)]
        tenths = random.multinomial(10, np.full(len(values), 1 / len(values)))
        return {"law": name, "values": [*map(units.value, values)], "probabilities": [*tenths / 10]}

    weights = [pick(random, 1, 1, 2, 9999) for _ in range(count)]
    losses = random.choice([2, 2, 3, 10**6], (count, count))
    np.fill_diagonal(losses, random.choice([0, 0, 1], count))
    return {
        "classes": [
            {
                "name": units.name(f"K{k + 1}"),
                "prior": f"{weight}/{sum(weights)}",
                "features": [law(pick(random, *kinds))],
            }
            for k, weight in enumerate(weights)
        ],
        "losses": losses.tolist(),
        "false_alarm": pick(random, "0.05", "0.5", "1e-6"),
        "control": [["x"], *([units.value(x)] for x in (1, 0.77, -450))],
    }


def design(random, units):
    m, arm, spread = random.randint(2, 5), pick(random, 1, 1.41, 0.05, 10), pick(random, 1, 2, 30)
    names = [units.name(f"u{i + 1}") for i in range(m)]
    star = [*arm * np.eye(m), *-arm * np.eye(m), np.zeros(m)]
    plan = [*product([1, -1], repeat=m), *star[: pick(random, 0, 1, 2 * m, 9, 9)]]
    plan = plan * random.randint(1, 3) + plan[-1:] * pick(random, 0, 0, 30)
    bend = random.randint(-2, 3, m) * pick(random, 0, 10)
    responses = [round(np.square(x) @ bend) + random.randint(spread) for x in plan]
    runs = [[*map(units.value, [*x, y])] for x, y in zip(plan, responses, strict=True)]
    return {
        "factors": {name: {"base": units.value(0), "step": units.length(1)} for name in names},
        "runs": [[*names, units.name("y")], *runs],
        "centre": [*map(units.value, random.randint(spread, size=random.randint(4)))],
    }


#: How to make a lab's variant, and the answers that do not depend on the units.
CASES = {
    "bayes": (bayes, "priors errors control_classes"),
    "design": (design, "homogeneous linear_adequate curved quadratic_adequate quadratic_df"),
    "discriminant": (discriminant, "significant errors selected selected_errors control_classes"),
    "likelihood": (likelihood, "bayes_risk minimax_risk np_error_rates"),
    "perceptron": (perceptron, "separable"),
    "regression": (regression, "linear_errors logistic_errors separable control_classes"),
    "self-learning": (self_learning, "class_count priors"),
}


@pytest.fixture(autouse=True, scope="module")
def short_training():
    """In odd units nearly every training would take its million steps, which other tests try."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rosenblatt, "MOST_STEPS", 5000)
        yield


def solved(folder, lab, seed, units, lang="en"):
    """The variant and its answers, or None after a clear refusal."""
    keys = CASES[lab][0](np.random.RandomState(seed), units)
    path = write_variant(folder, lab=lab, lang=lang, **keys)
    try:
        variant = reports.load(path)
        return variant, reports.solve(variant)["answers"]
    except InputError as error:
        note(str(error))
        assert all(problem.remedy and problem.line for problem in error.problems)
        return None


def without_label(answer, units):
    return json.loads(json.dumps(answer, ensure_ascii=False).replace(units.label, ""))


@pytest.mark.parametrize("lab", lab_names())
@settings(max_examples=settings().max_examples // 4)
@given(st.integers(0, 2**32 - 1), UNITS, st.sampled_from(["en", "uk", "ru", "pl"]))
def test_hard_data_end_in_a_right_report_or_a_clear_refusal(
    tmp_path_factory, lab, seed, units, lang
):
    folder = tmp_path_factory.mktemp(lab)
    usual, hard = solved(folder, lab, seed, Units()), solved(folder, lab, seed, units, lang)
    event("report" if hard else "refusal")
    if not hard:
        assert not usual or units.offset == 10**9, "only lost digits excuse this refusal"
        return
    assert usual, "other units gave a solution to data that have none"
    variant, answers = hard
    for name in CASES[lab][1].split():
        expected = usual[1][name]
        if np.asarray(expected).dtype == float:
            expected = pytest.approx(expected, rel=1e-4, abs=1e-5)
        assert without_label(answers[name], units) == expected, name

    program = variant.installed.lab.program
    listed = {name: plain(v) for name, v in program.solve(**program.data(variant.data)).items()}
    assert_same_printout(printout(listed), printout(answers))

    for path in reports.build(variant, folder / "out", doc="report,key,task", format="html"):
        if path.suffix == ".html":
            page = path.read_text(encoding="utf-8")
            prose = text_of(re.sub(r"<(pre|style)\b.*?</\1>", "", page, flags=re.DOTALL))
            assert not re.findall(r".{0,60}\b(?:nan|inf|None)\b", prose), path.name
