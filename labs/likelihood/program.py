"""The driver of the program that the report lists."""

from typing import Any

import numpy as np

from labs.arrays import Floats
from labs.laws import Law
from labs.likelihood.many import bayes_rule
from labs.likelihood.rules import decision_rates, error_rates, region_of, sure_class
from labs.likelihood.strategies import (
    bayes_threshold,
    least_favourable,
    minimax_threshold,
    np_threshold,
    ratio_test,
)
from labs.likelihood.variant import Variant


def data(variant: Variant) -> dict[str, Any]:
    given = variant.given
    return {
        "classes": given.classes,
        "laws": given.laws,
        "priors": given.priors,
        "losses": given.loss_matrix,
        "false_alarm": given.false_alarm,
        "control": given.control.x[:, 0],
    }


def solve(
    classes: list[str],
    laws: list[Law],
    priors: Floats,
    losses: Floats,
    false_alarm: float,
    control: Floats,
) -> dict[str, Any]:
    prior = None
    if len(laws) == 2:
        thresholds = {
            "bayes": bayes_threshold(laws, priors, losses),
            "minimax": minimax_threshold(laws, losses),
            "np": np_threshold(laws, false_alarm),
        }
        rules = {name: ratio_test(laws, t) for name, t in thresholds.items()}
        prior = least_favourable(thresholds["minimax"], losses)
    else:
        rules = {"bayes": bayes_rule(laws, priors, losses)}
    names: dict[int | None, str] = dict(enumerate(classes))
    found: dict[str, Any] = {"minimax_prior": prior}
    for name, rule in rules.items():
        rates = decision_rates(laws, rule)
        risks = (losses * rates).sum(axis=1)
        decided = [sure_class(rule.chances[region_of(laws, rule, x)]) for x in control]
        found[name + "_boundaries"] = rule.boundaries
        found[name + "_error_rates"] = error_rates(rates)
        found[name + "_risk"] = priors @ risks if name == "bayes" else np.max(risks)
        found[name + "_control_classes"] = [names.get(k) for k in decided]
    order = (
        "bayes_boundaries bayes_error_rates bayes_risk minimax_boundaries "
        "minimax_error_rates minimax_risk minimax_prior np_boundaries np_error_rates "
        "bayes_control_classes minimax_control_classes np_control_classes"
    )
    return {name: found.get(name) for name in order.split()}
