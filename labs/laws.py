"""The distribution laws of a feature: normal, uniform, Laplace, exponential and discrete."""

from typing import Any

import numpy as np
import scipy
from numpy.typing import ArrayLike

from labs.arrays import Floats

#: {"law": name, "mean": M, "sd": S} or {"law": "discrete", "values": …, "probabilities": …}.
Law = dict[str, Any]

#: Where each continuous law begins and ends, in standard deviations from its mean.
LAW_ENDS = {
    "normal": (-np.inf, np.inf),
    "uniform": (-(3**0.5), 3**0.5),
    "laplace": (-np.inf, np.inf),
    "exponential": (-1.0, np.inf),
}


def support(law: Law) -> tuple[float, float]:
    """The least and the greatest value that the law can take."""
    if law["law"] == "discrete":
        return min(law["values"]), max(law["values"])
    low, high = LAW_ENDS[law["law"]]
    return law["mean"] + low * law["sd"], law["mean"] + high * law["sd"]


def log_density(law: Law, x: ArrayLike) -> Floats:
    """ln f(x), or ln P(X = x) for a discrete law; -inf where x is impossible."""
    x = np.asarray(x, dtype=float)
    if law["law"] == "discrete":
        chance = (x[..., None] == law["values"]) @ law["probabilities"]
        with np.errstate(divide="ignore"):
            return np.asarray(np.log(chance))
    z = (x - law["mean"]) / law["sd"]
    if law["law"] == "normal":
        standard = -(z**2 + np.log(2 * np.pi)) / 2
    elif law["law"] == "laplace":
        standard = -np.sqrt(2) * np.abs(z) - np.log(2) / 2
    elif law["law"] == "exponential":
        standard = -(z + 1)
    else:
        standard = -np.log(12) / 2
    low, high = support(law)
    slack = 1e-15 * (abs(law["mean"]) + law["sd"])  # 0.4 - 0.1 is above 0.3 in binary
    inside = (low - slack <= x) & (x <= high + slack)
    return np.where(inside, standard - np.log(law["sd"]), -np.inf)


def tails(law: Law, x: ArrayLike) -> tuple[Floats, Floats]:
    """P(X <= x) and P(X > x), each accurate however small it is."""
    x = np.asarray(x, dtype=float)
    if law["law"] == "discrete":
        reached = x[..., None] >= law["values"]
        return reached @ law["probabilities"], ~reached @ law["probabilities"]
    low, high = LAW_ENDS[law["law"]]
    z = np.clip((x - law["mean"]) / law["sd"], low, high)
    if law["law"] == "normal":
        return scipy.special.ndtr(z), scipy.special.ndtr(-z)
    if law["law"] == "laplace":
        far = np.exp(-np.sqrt(2) * np.abs(z)) / 2
        return np.where(z < 0, far, 1 - far), np.where(z < 0, 1 - far, far)
    if law["law"] == "exponential":
        return -np.expm1(low - z), np.exp(low - z)
    return (z - low) / (high - low), (high - z) / (high - low)


def probability_between(law: Law, low: ArrayLike, high: ArrayLike) -> Floats:
    """P(low < X <= high), taken from the nearer tail. Either end may be infinite."""
    below_low, above_low = tails(law, low)
    below_high, above_high = tails(law, high)
    return np.where(below_low < 0.5, below_high - below_low, above_low - above_high)


def law_moments(law: Law) -> tuple[float, float]:
    """The mean and the standard deviation."""
    if law["law"] != "discrete":
        return law["mean"], law["sd"]
    values, p = np.array(law["values"]), law["probabilities"]
    return float(values @ p), float(np.sqrt((values - values @ p) ** 2 @ p))


# Stored seeds rely on these very draws: never change them.
def draw_law(law: Law, random: np.random.RandomState, size: int) -> Floats:
    """Independent values."""
    if law["law"] == "discrete":
        return np.asarray(random.choice(law["values"], size, p=law["probabilities"]))
    if law["law"] == "normal":
        z = random.standard_normal(size)
    elif law["law"] == "laplace":
        z = random.laplace(0, 0.5**0.5, size)
    elif law["law"] == "exponential":
        z = random.standard_exponential(size) - 1
    else:
        z = random.uniform(*LAW_ENDS["uniform"], size)
    return np.asarray(law["mean"] + law["sd"] * z)
