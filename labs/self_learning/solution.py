"""The manual's section 4.2 as a chain."""

import numpy as np

from labs import moments
from labs.arrays import Floats, Integers
from labs.bayes_rule import Estimates, estimate, posteriors
from labs.comparisons import Close, Count
from labs.errors import Refusal
from labs.populations import laws_of, priors_of
from labs.self_learning import density, learning
from labs.self_learning.records import ClassRow, PeakTest, Trial, class_rows, pass_rows
from labs.self_learning.study import MIXTURES, Mixture
from labs.self_learning.variant import MOST_CLASSES, Given, Variant
from labs.slips import SWAPPED_CLASSES, VARIANCE_SLIPS, divisor_n
from labs.steps import Chain, UpTo, answer, step

_CLASSES = UpTo("class_slots")


class Solution(Chain[Variant]):
    @step
    def given(self) -> Given:
        return self.variant.given

    @step
    def x(self) -> Floats:
        return self.given.sample.x

    # The density and its maxima

    @step
    def spread(self) -> tuple[Floats, Floats]:
        """Each feature's standard deviation and interquartile range."""
        return density.spread(self.x)

    @step
    def silverman(self) -> Floats:
        return density.silverman(self.x)

    @step
    def scans(self) -> list[density.Scan]:
        return density.scan(self.x)

    @step
    def trials(self) -> list[Trial]:
        plans = self.given.peak_rules
        return [
            Trial(shares, z, *scan) for (shares, z), scan in zip(plans, self.scans, strict=True)
        ]

    @step
    def bandwidth_is_raised(self) -> bool:
        return any((t.bandwidth > self.silverman * t.shares).any() for t in self.trials)

    @step
    def peak_count(self) -> int:
        return density.count_classes(self.scans)

    @answer(Count(), asked=lambda given: given.class_count is None)
    def class_count(self) -> int:
        if self.given.class_count is None and self.peak_count > MOST_CLASSES:
            raise Refusal(
                f"The density has {self.peak_count} clear maxima, "
                f"and this lab takes at most {MOST_CLASSES} classes.",
                "Set class_count.",
                "sample",
            )
        return self.given.class_count or self.peak_count

    @step
    def deciding_trial(self) -> Trial:
        """The one that gives the starting split or, failing that, shows the most peaks."""
        k = None if self.given.start else density.deciding_scan(self.scans, self.class_count)
        return max(self.trials, key=lambda t: t.significant) if k is None else self.trials[k]

    @step
    def peak_tests(self) -> list[PeakTest]:
        """Of that trial's significant peaks after the highest, and of the next best."""
        trial, tests = self.deciding_trial, []
        for z, top, valley in trial.peaks[1 : trial.significant + 1]:
            high, low = (
                density.kernel(self.x, at, trial.bandwidth).prod(1) for at in (top, valley)
            )
            error = (high - low).std() / np.sqrt(len(self.x))
            tests.append(PeakTest(top, valley, high.mean(), low.mean(), error, z))
        return tests

    # The iteration

    @step
    def first_split(self) -> tuple[Floats | None, Integers]:
        if self.given.start:
            start = np.array(self.given.start, dtype=float)
            return start, density.split(self.x, start)
        if not 1 <= self.class_count <= MOST_CLASSES:
            raise Refusal(f"The number of classes must be 1 to {MOST_CLASSES}.")
        return density.first_split(self.x, self.scans, self.class_count)

    @step
    def start(self) -> Floats | None:
        return self.first_split[0]

    @step
    def start_source(self) -> str:
        if self.given.start:
            return "assigned"
        if density.deciding_scan(self.scans, self.class_count) is None:
            return "equal_parts"
        return "nearest_peak" if self.start is None else "minima"

    @step
    def run(self) -> tuple[str, list[learning.Pass], Integers]:
        count = len(self.given.start) + 1 if self.given.start else self.class_count
        return learning.learn(self.x, self.first_split[1], count)

    @step
    def outcome(self) -> str:
        return self.run[0]

    @step
    def log(self) -> list[learning.Pass]:
        return self.run[1]

    @step
    def log_rows(self) -> list[ClassRow]:
        features = len(self.given.features)
        return [row for k, done in enumerate(self.log) for row in pass_rows(k + 1, done, features)]

    @step
    def first_sums(self) -> tuple[float, float]:
        """Of the first feature in the first starting part: its values, and squared deviations."""
        return moments.sums(self.x[self.first_split[1] == 0, 0])

    @step
    def first_logs(self) -> Floats:
        """Of the first object in the first pass."""
        return np.asarray(learning.normal_logs(self.x[:1], *self.log[0]["estimates"])[0])

    @step
    def first_equation(self) -> list[float]:
        """A, B and C of the first pass's first threshold."""
        return [float(v[0]) for v in learning.crossing_equation(*self.log[0]["estimates"])]

    @answer(Close(lambda s: s.threshold_scale), UpTo("threshold_slots"))
    def thresholds(self) -> Floats | None:
        return self.log[-1].get("thresholds") if self.outcome == "settled" else None

    @step
    def threshold_scale(self) -> Floats | float:
        """The gaps between neighbouring means."""
        return np.diff(self.log[-1]["estimates"][1][:, 0]) if self.outcome == "settled" else 1.0

    @step
    def groups(self) -> list[Floats] | None:
        """The final split, in the order of the means."""
        if self.thresholds is not None:
            labels, count = density.split(self.x, self.thresholds), len(self.thresholds) + 1
        elif self.outcome == "settled":
            labels, count = self.run[2], len(self.log[-1]["sizes"])
        else:
            return None
        groups = [self.x[labels == j] for j in range(count)]
        if min(map(len, groups)) < 2:
            raise Refusal("The thresholds leave a class with fewer than two objects.")
        return sorted(groups, key=lambda group: tuple(group.mean(axis=0)))

    @step
    def sizes(self) -> list[int]:
        return [len(group) for group in self.groups or ()]

    @answer(Close(), _CLASSES, slips=[SWAPPED_CLASSES])
    def priors(self) -> Floats | None:
        return estimate(self.groups)[0] if self.groups else None

    @answer(Close(lambda s: np.sqrt(s.variances)), _CLASSES, "features", slips=[SWAPPED_CLASSES])
    def means(self) -> Floats | None:
        return estimate(self.groups)[1] if self.groups else None

    @answer(
        Close(lambda s: s.variances),
        _CLASSES,
        "features",
        slips=[divisor_n(lambda s: s.sizes), *VARIANCE_SLIPS],
    )
    def variances(self) -> Floats | None:
        return estimate(self.groups)[2] if self.groups else None

    # The count hangs on the exact start, which only an assigned one makes the same for all.
    @answer(Count(), asked=lambda given: given.start is not None)
    def iterations(self) -> int:
        return len(self.log)

    # EM

    @step
    def found(self) -> Estimates | None:
        if self.priors is None or self.means is None or self.variances is None:
            return None
        if not len(self.priors) == len(self.means) == len(self.variances):
            raise Refusal("The priors, means and variances are for different numbers of classes.")
        if not ((self.priors > 0).all() and (self.variances > 0).all()):
            raise Refusal("EM needs priors and variances above zero.")
        return self.priors, self.means, self.variances

    @step
    def doubtful_object(self) -> tuple[int, Floats, float]:
        """The row whose class is least sure at EM's start, its weighted densities and weight."""
        assert self.found
        logs = learning.normal_logs(self.x, *self.found)
        sureness = posteriors(logs).max(axis=1)
        row = int(sureness.argmin())
        return row, np.exp(logs[row]), float(sureness[row])

    @step
    def em_run(self) -> tuple[str, list[float], Estimates] | None:
        return learning.em(self.x, self.found) if self.found else None

    @step
    def em_estimates(self) -> Estimates | None:
        return self.em_run[2] if self.em_run and self.em_run[0] == "settled" else None

    @answer(Close(), _CLASSES, slips=[SWAPPED_CLASSES])
    def em_priors(self) -> Floats | None:
        return self.em_estimates[0] if self.em_estimates else None

    @answer(Close(lambda s: np.sqrt(s.em_variances)), _CLASSES, "features", slips=[SWAPPED_CLASSES])
    def em_means(self) -> Floats | None:
        return self.em_estimates[1] if self.em_estimates else None

    @answer(Close(lambda s: s.em_variances), _CLASSES, "features", slips=VARIANCE_SLIPS)
    def em_variances(self) -> Floats | None:
        return self.em_estimates[2] if self.em_estimates else None

    @step
    def em_thresholds(self) -> Floats | None:
        if self.em_estimates is None or self.thresholds is None:
            return None
        return learning.crossings(*self.em_estimates)

    @step
    def em_disagreements(self) -> int | None:
        """How many objects the Bayes rule with EM's estimates puts in another class."""
        if self.em_estimates is None or self.groups is None:
            return None
        logs = learning.normal_logs(np.vstack(self.groups), *self.em_estimates)
        return int(np.sum(logs.argmax(axis=1) != np.repeat(range(len(self.sizes)), self.sizes)))

    # Against the truth, where it is known

    @step
    def truth(self) -> Estimates | None:
        """The true parameters, class for class with the found ones if those match them."""
        classes = self.variant.classes
        if classes is None or self.means is None or len(classes) != len(self.means):
            return None
        laws = laws_of(classes)
        means, sd = (np.array([[law[k] for law in c] for c in laws]) for k in ("mean", "sd"))
        nearest = (
            (((self.means[:, None] - means) / sd.mean(axis=0)) ** 2).sum(axis=2).argmin(axis=1)
        )
        if len(set(nearest)) < len(classes):
            return None
        return priors_of(classes)[nearest], means[nearest], sd[nearest] ** 2

    @step
    def true_thresholds(self) -> Floats | None:
        """The Bayes thresholds, if the true laws are normal."""
        kinds = {law.law for c in self.variant.classes or () for law in c.features}
        if self.truth is None or self.thresholds is None or kinds != {"normal"}:
            return None
        return learning.crossings(*self.truth)

    @step
    def largest_mean_miss(self) -> float | None:
        """In true standard deviations."""
        if self.truth is None or self.means is None:
            return None
        return float((np.abs(self.means - self.truth[1]) / np.sqrt(self.truth[2])).max())

    @step
    def result_rows(self) -> list[ClassRow]:
        results = [
            ("iteration", self.found, self.thresholds),
            ("em", self.em_estimates, self.em_thresholds),
            ("truth", self.truth, self.true_thresholds),
        ]
        return [
            row for name, found, cuts in results if found for row in class_rows(name, found, cuts)
        ]

    @step
    def mixtures(self) -> tuple[Mixture, ...]:
        return MIXTURES
