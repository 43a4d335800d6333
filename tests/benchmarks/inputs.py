"""Fresh variants of any size. The seed changes with each run, so nothing can be tuned to them."""

import itertools

import numpy as np

from tests.support import table_of, write_variant

random = np.random.RandomState()


def _classes(rows, features, distance):
    def group(k):
        z = random.standard_normal((rows // 2, features))
        z[:, 1] = 0.6 * z[:, 0] + 0.8 * z[:, 1]
        return (10 + 1.5 * (z + k * distance / np.arange(1, features + 1))).round(2)

    return {
        "training": table_of(group(0), group(1)),
        "control": [row[:-1] for row in table_of(group(0.5)[: max(5, rows // 8)])],
    }


def _laws(features, distance):
    return [
        {
            "name": k + 1,
            "prior": 0.5,
            "features": [{"law": "normal", "mean": distance * k, "sd": 1 + k / 2}] * features,
        }
        for k in (0, 1)
    ]


def _design(times):
    corners = [*itertools.product((-1, 0, 1), repeat=2)] * (3 * times)
    runs = [[5 + a, 8 + b, round(3 + a - b * b + random.normal(0, 0.3), 2)] for a, b in corners]
    factors = {"u": {"base": 5, "step": 1}, "v": {"base": 8, "step": 1}}
    return {"factors": factors, "runs": [["u", "v", "y"], *runs]}


def _simulated(features, distance, size):
    return {"classes": _laws(features, distance), "size": size, "seed": random.randint(10**6)}


#: Each lab's keys at so many times its usual size.
KEYS = {
    "discriminant": lambda times: _classes(40 * times, 4, 1.5) | {"selection": "exhaustive"},
    "perceptron": lambda times: _classes(12 * times, 2, 9),
    "design": _design,
    "bayes": lambda times: _simulated(2, 2, 100 * times),
    "self-learning": lambda times: _simulated(1, 7, 300 * times),
    "likelihood": lambda times: {
        "classes": _laws(1, 2),
        "control": [["x"], *random.normal(1, 2, (5 * times, 1)).round(2).tolist()],
    },
    "regression": lambda times: _classes(40 * times, 2, 1.5),
}


def variant(folder, lab, times=1, name="v", **keys):
    return write_variant(folder, name, lab=lab, **KEYS[lab](times) | keys)


def like_the_peers(folder, count):
    """40 items, 4 features, every feature set tried, and a 14-point page, as in their report."""
    return [variant(folder, "discriminant", name=f"{i:04}", style="dstu") for i in range(count)]


def fifteen_features(folder):
    return variant(folder, "discriminant", **_classes(40, 15, 1.5))


def a_million_steps(folder):
    training = table_of([[1200], [1250]], [[1300], [1350]])
    return write_variant(folder, lab="perceptron", training=training)
