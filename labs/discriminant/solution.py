"""The manual's steps 3.3 to 3.18 as a chain."""

from functools import partial
from typing import Literal

import numpy as np

from labs import moments
from labs.arrays import Flags, Floats
from labs.comparisons import Accepting, Close, Count, Flag, Label, Subset, UpToScale
from labs.discriminant import method, selection
from labs.discriminant.rule import Rule, System
from labs.discriminant.threshold import classify
from labs.discriminant.variant import Given, Variant
from labs.numbers import Typed
from labs.slips import SWAPPED_CLASSES, VARIANCE_SLIPS, divisor_n
from labs.steps import UpTo, answer, never, step
from labs.supervised import Separation, SupervisedChain

_SPREAD = Close(lambda s: np.sqrt(s.variances))
_ALONG_G = Close(lambda s: s.rule.gap)
_ALONG_SELECTED_G = Close(lambda s: s.selected_rule.gap)
_THRESHOLD = Accepting(lambda s: s.rule.gap, accepts=lambda s, value: s.rule.accepts(value))
_SELECTED_THRESHOLD = Accepting(
    lambda s: s.selected_rule.gap, accepts=lambda s, value: s.selected_rule.accepts(value)
)
_MOST_SHOWN_TRIALS = 31


class Solution(SupervisedChain[Variant]):
    @step
    def given(self) -> Given:
        return self.variant.given

    # 3.3 and 3.4: moments of each class

    @answer(_SPREAD, "classes", "features", slips=[SWAPPED_CLASSES])
    def means(self) -> Floats:
        return moments.class_means(self.given.training.groups)

    @answer(
        Close(lambda s: s.variances),
        "classes",
        "features",
        slips=[divisor_n(lambda s: s.given.training.sizes), *VARIANCE_SLIPS],
    )
    def variances(self) -> Floats:
        return moments.class_variances(self.given.training.groups, self.means)

    @step
    def first_class_rows(self) -> list[tuple[Typed, ...]]:
        """As typed, for the mean and the variance that the report works out."""
        training = self.given.training
        return [training.rows[row] for row in np.flatnonzero(training.y == 0)]

    # 3.5 and 3.6: correlations and their significance

    @answer(Close(lambda _: 1), "classes", "features", "features", symmetric=True)
    def correlations(self) -> Floats:
        classes = zip(self.given.training.groups, self.means, self.variances, strict=True)
        return np.array([method.correlation(*of_class) for of_class in classes])

    @step
    def first_cross_product(self) -> float:
        """The sum of products behind the first correlation, which the report works out."""
        deviations = self.given.training.groups[0] - self.means[0]
        return float(deviations[:, 0] @ deviations[:, 1])

    @step
    def t_statistics(self) -> Floats:
        pairs = zip(self.correlations, self.given.training.sizes, strict=True)
        return np.array([method.t_statistic(r, n) for r, n in pairs])

    @step
    def t_critical(self) -> Floats:
        return np.array([method.t_critical(self.given.alpha, n) for n in self.given.training.sizes])

    @answer(Flag(), "classes", "features", "features", symmetric=True)
    def significant(self) -> Flags:
        pairs = zip(self.correlations, self.given.training.sizes, strict=True)
        return np.array([method.is_significant(r, n, self.given.alpha) for r, n in pairs])

    @step
    def pairs(self) -> tuple[list[int], list[int]]:
        """The two indices of every pair of features."""
        first, second = np.triu_indices(len(self.given.features), 1)
        return first.tolist(), second.tolist()

    @step
    def significant_counts(self) -> list[int]:
        return [int(np.triu(flags, 1).sum()) for flags in self.significant]

    # 3.7 to 3.9: the discriminant function

    @step
    def system(self) -> System:
        rule = self.given.correlations
        kept = self.significant if rule == "significant" else rule == "all"
        return System(
            self.given.features,
            self.means,
            method.covariance(self.variances, self.correlations, kept),
            method.covariance(self.variances, self.correlations, True),
            method.class_weights(self.given.training.sizes, self.given.covariance),
        )

    @answer(UpToScale(), "features")
    def coefficients(self) -> Floats:
        return self.system.coefficients

    @answer(_ALONG_G, "classes", slips=[SWAPPED_CLASSES])
    def g_means(self) -> Floats:
        return self.means @ self.coefficients

    @answer(Close(), "classes", slips=VARIANCE_SLIPS)
    def g_variances(self) -> Floats:
        return method.g_variance(self.coefficients, self.system.covariances)

    @step
    def criterion(self) -> float:
        return method.criterion(self.g_means, self.g_variances)

    # 3.10 to 3.14: the threshold

    @step
    def rule(self) -> Rule:
        training = self.given.training
        return Rule(training.x @ self.coefficients, training.y, self.g_means, self.given.search)

    # The task asks for the best threshold; where the search ends is shown, but not marked.
    @answer(_ALONG_G, asked=never)
    def search_threshold(self) -> float:
        return self.rule.found

    @answer(_ALONG_G, 2)
    def threshold_interval(self) -> Floats:
        return self.rule.interval

    @answer(_THRESHOLD)
    def threshold(self) -> float:
        return float(np.mean(self.threshold_interval))

    @answer(Count())
    def errors(self) -> int:
        return self.rule.errors(self.threshold)

    @step
    def separation(self) -> Separation:
        return self._separation(self.errors)

    # 3.15: the informative features

    @step
    def selection_steps(self) -> list[list[selection.Trial]]:
        system, training = self.system, self.given.training
        trial = partial(
            selection.try_features,
            x=training.x,
            y=training.y,
            means=system.means,
            difference=system.difference,
            zeroed=system.zeroed,
            whole=system.whole,
            weights=system.weights,
        )
        return selection.select(self.given.selection, len(training.features), trial)

    @step
    def shows_best_trials_only(self) -> bool:
        return sum(map(len, self.selection_steps)) > _MOST_SHOWN_TRIALS

    @step
    def shown_trials(self) -> list[tuple[int, selection.Trial, bool]]:
        """Each with the number of its step, and whether it is that step's best."""
        return [
            (number, trial, trial is tried[0])
            for number, tried in enumerate(self.selection_steps, 1)
            for trial in (tried[:1] if self.shows_best_trials_only else sorted(tried))
        ]

    @answer(Subset("features"), UpTo("features"))
    def selected(self) -> list[str]:
        return [self.given.features[i] for i in selection.best_set(self.selection_steps).features]

    @step
    def columns(self) -> list[int]:
        return [i for i, name in enumerate(self.given.features) if name in self.selected]

    @step
    def dropped_columns(self) -> list[int]:
        return [i for i, name in enumerate(self.given.features) if name not in self.selected]

    # 3.16 and 3.17: everything again, for those features

    @step
    def selected_system(self) -> System:
        return self.system.restricted(self.columns)

    @answer(UpToScale(), UpTo("features"))
    def selected_coefficients(self) -> Floats:
        return self.selected_system.coefficients if self.dropped_columns else self.coefficients

    @answer(_ALONG_SELECTED_G, "classes", slips=[SWAPPED_CLASSES])
    def selected_g_means(self) -> Floats:
        return self.selected_system.means @ self.selected_coefficients

    @answer(Close(), "classes", slips=VARIANCE_SLIPS)
    def selected_g_variances(self) -> Floats:
        return method.g_variance(self.selected_coefficients, self.selected_system.covariances)

    @step
    def selected_criterion(self) -> float:
        return method.criterion(self.selected_g_means, self.selected_g_variances)

    @step
    def selected_rule(self) -> Rule:
        training = self.given.training
        g = training.x[:, self.columns] @ self.selected_coefficients
        return Rule(g, training.y, self.selected_g_means, self.given.search)

    @answer(_SELECTED_THRESHOLD)
    def selected_threshold(self) -> float:
        return float(np.mean(self.selected_rule.interval))

    @answer(Count())
    def selected_errors(self) -> int:
        return self.selected_rule.errors(self.selected_threshold)

    @step
    def selection_effect(self) -> Literal["all_kept", "fewer_errors", "same_errors"]:
        if not self.dropped_columns:
            return "all_kept"
        return "fewer_errors" if self.selected_errors < self.errors else "same_errors"

    # 3.18: the control items

    @step
    def control_g(self) -> Floats:
        return self.given.control.x[:, self.columns] @ self.selected_coefficients

    @step
    def control_decisions(self) -> list[int]:
        decisions = classify(self.control_g, self.selected_threshold, self.selected_g_means)
        return [int(k) for k in decisions]

    @answer(Label(), "control_items")
    def control_classes(self) -> list[str | None]:
        return self._named(self.control_decisions)
