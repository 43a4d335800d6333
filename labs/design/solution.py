"""The manual's section 5.1 as a chain: the error, the linear model, the quadratic one."""

from collections.abc import Callable

import numpy as np

from labs.arrays import Flags, Floats
from labs.comparisons import Close, Count, Flag
from labs.design import findings, method, plan
from labs.design.regression import Fit, Regression
from labs.design.variant import Given, Variant
from labs.moments import mean
from labs.slips import INVERTED_F, SD_FOR_VARIANCE, Slip
from labs.steps import Chain, answer, never, step


def _repeats(given: Given) -> bool:
    return given.has_repeats


def _quadratic(given: Given) -> bool:
    return given.fits_quadratic


def _quadratic_test(given: Given) -> bool:
    return given.tests_quadratic and given.has_repeats


def _coded(fit: Callable[["Solution"], Fit | None]) -> Close:
    return Close(lambda s: found.scales if (found := fit(s)) else 1)


def _natural(fit: Callable[["Solution"], Fit | None]) -> Close:
    return Close(lambda s: found.scales / found.step_products if (found := fit(s)) else 1)


_DIVISOR_N = Slip("divisor_n", lambda v, s: v * s.error_df / sum(map(len, s.repeated_groups)))


class Solution(Chain[Variant]):
    @step
    def given(self) -> Given:
        return self.variant.given

    @step
    def whole_plan(self) -> Regression:
        """The quadratic model's columns at every point, whether or not it can be fitted."""
        return Regression(self.given.points, 2)

    @step
    def box_wilson_arm(self) -> float:
        return plan.box_wilson_arm(self.given.m)

    # The error of measurement

    @step
    def groups(self) -> list[Floats]:
        """The responses at each point, then those of the extra experiment if there was one."""
        extra = [np.array(self.given.centre_responses, float)] if self.given.centre else []
        return [point.y for point in self.given.points] + extra

    @step
    def repeated_groups(self) -> list[Floats]:
        return [y for y in self.groups if len(y) > 1]

    @step
    def first_repeated(self) -> int | None:
        """The group whose mean and variance the report works out."""
        return next((i for i, y in enumerate(self.groups) if len(y) > 1), None)

    @step
    def group_means(self) -> list[float]:
        return [float(method.denoised(mean(y), y)) for y in self.groups]

    @step
    def group_variances(self) -> list[float | None]:
        return [method.pooled_variance([y])[0] for y in self.groups]

    @step
    def error_squares(self) -> float:
        return sum(map(method.squares_within, self.groups))

    @step
    def error_df(self) -> int:
        return method.pooled_variance(self.groups)[1]

    @answer(Close(), asked=lambda given: given.has_equal_replicates)
    def cochran(self) -> float | None:
        return method.cochran_statistic([point.y for point in self.given.points])

    @step
    def cochran_parts(self) -> tuple[float, float]:
        """The largest variance of a point, and the sum of them all."""
        variances = [v or 0.0 for v in self.group_variances[: len(self.given.points)]]
        return max(variances), sum(variances)

    @step
    def cochran_df(self) -> tuple[int, int]:
        df = len(self.groups[0]) - 1
        return df, (len(self.given.points) - 1) * df

    @step
    def cochran_f(self) -> float | None:
        return method.f_quantile(self.given.alpha / len(self.given.points), *self.cochran_df)

    @step
    def cochran_critical(self) -> float | None:
        points = len(self.given.points)
        return method.cochran_quantile(self.given.alpha, points, len(self.groups[0]))

    @answer(Flag(), asked=never)
    def homogeneous(self) -> bool | None:
        return method.passes(self.cochran, self.cochran_critical)

    @answer(Close(), asked=_repeats, slips=[_DIVISOR_N, SD_FOR_VARIANCE])
    def error_variance(self) -> float | None:
        return method.pooled_variance(self.groups)[0]

    @step
    def resolution(self) -> float:
        """The smallest difference of responses that matters, and must stay visible in print."""
        distances = np.ptp(self.group_means), np.sqrt(self.error_variance or 0)
        return float(min(filter(None, distances), default=0))

    @step
    def t_critical(self) -> float | None:
        return self.curvature_critical and float(np.sqrt(self.curvature_critical))

    # The linear model

    @step
    def linear(self) -> Regression:
        return Regression(self.given.corners, 1)

    @answer(_coded(lambda s: s.linear_fit), "linear_betas")
    def linear_coefficients(self) -> Floats:
        return self.linear.coefficients

    @step
    def linear_fit(self) -> Fit:
        return self._fit(self.linear, self.linear_coefficients)

    @answer(_natural(lambda s: s.linear_fit), "linear_alphas")
    def linear_natural(self) -> Floats:
        return self.linear_fit.natural

    @answer(Flag(), "linear_betas", asked=never)
    def linear_significant(self) -> Flags | None:
        return self.linear_fit.significant(self.given.alpha, self.error_df)

    @answer(Count(), "degrees")
    def linear_df(self) -> list[int]:
        return [self.linear.df, self.error_df]

    @answer(Close(), slips=[SD_FOR_VARIANCE])
    def linear_adequacy_variance(self) -> float | None:
        return self.linear.adequacy_variance(self.linear_coefficients, self.linear_df[0])

    @answer(Close(), asked=_repeats, slips=[INVERTED_F])
    def linear_f(self) -> float | None:
        return method.f_ratio(self.linear_adequacy_variance, self.error_variance)

    @answer(Close(), asked=_repeats)
    def linear_f_critical(self) -> float | None:
        return method.f_quantile(self.given.alpha, *self.linear_df)

    @answer(Flag(), asked=_repeats)
    def linear_adequate(self) -> bool | None:
        return method.passes(self.linear_f, self.linear_f_critical)

    # The centre against the corners

    @step
    def curvature(self) -> findings.Curvature | None:
        centre = np.array(self.given.all_centre_responses, dtype=float)
        return findings.compare_centre(self.linear, centre) if len(centre) else None

    @answer(Close(), asked=lambda given: given.tests_curvature, slips=[INVERTED_F])
    def curvature_f(self) -> float | None:
        if self.curvature is None:
            return None
        return method.f_ratio(self.curvature.square, self.error_variance)

    @step
    def curvature_critical(self) -> float | None:
        return method.f_quantile(self.given.alpha, 1, self.error_df)

    @answer(Flag(), asked=never)
    def curved(self) -> bool | None:
        return method.exceeds(self.curvature_f, self.curvature_critical)

    @step
    def linear_verdict(self) -> str:
        """Both tests together."""
        if self.linear_adequate is None:
            return "untested"
        if not self.linear_adequate:
            return "twisted_and_curved" if self.curved else "twisted"
        if self.curved is None:
            return "corners_only"
        return "curved" if self.curved else "adequate"

    # The quadratic model

    @answer(_coded(lambda s: s.quadratic_fit), "quadratic_betas", asked=_quadratic)
    def quadratic_coefficients(self) -> Floats | None:
        return self.whole_plan.coefficients if self.given.fits_quadratic else None

    @step
    def quadratic_fit(self) -> Fit | None:
        b = self.quadratic_coefficients
        return None if b is None else self._fit(self.whole_plan, b)

    @answer(_natural(lambda s: s.quadratic_fit), "quadratic_alphas", asked=_quadratic)
    def quadratic_natural(self) -> Floats | None:
        return self.quadratic_fit.natural if self.quadratic_fit else None

    @answer(Flag(), "quadratic_betas", asked=never)
    def quadratic_significant(self) -> Flags | None:
        fit = self.quadratic_fit
        return fit.significant(self.given.alpha, self.error_df) if fit else None

    @answer(Count(), "degrees", asked=_quadratic)
    def quadratic_df(self) -> list[int] | None:
        return [self.whole_plan.df, self.error_df] if self.quadratic_fit else None

    @answer(Close(), asked=lambda given: given.tests_quadratic, slips=[SD_FOR_VARIANCE])
    def quadratic_adequacy_variance(self) -> float | None:
        b, df = self.quadratic_coefficients, self.quadratic_df
        return None if b is None or df is None else self.whole_plan.adequacy_variance(b, df[0])

    @answer(Close(), asked=_quadratic_test, slips=[INVERTED_F])
    def quadratic_f(self) -> float | None:
        return method.f_ratio(self.quadratic_adequacy_variance, self.error_variance)

    @answer(Close(), asked=_quadratic_test)
    def quadratic_f_critical(self) -> float | None:
        df = self.quadratic_df
        return None if df is None else method.f_quantile(self.given.alpha, *df)

    @answer(Flag(), asked=_quadratic_test)
    def quadratic_adequate(self) -> bool | None:
        return method.passes(self.quadratic_f, self.quadratic_f_critical)

    @step
    def quadratic_verdict(self) -> str | None:
        """None where the runs give no quadratic model, and nothing calls for one."""
        if self.quadratic_fit is None:
            return "absent" if self.linear_adequate is False or self.curved else None
        if self.quadratic_adequate is None:
            return "untested"
        return "adequate" if self.quadratic_adequate else "inadequate"

    # The stationary point

    @answer(Close(lambda s: np.abs(s.stationary_point).max(initial=1)), "factors", asked=_quadratic)
    def stationary_point(self) -> Floats | None:
        b = self.quadratic_coefficients
        return None if b is None else method.stationary(b, self.whole_plan.terms, self.given.m)

    @step
    def stationary(self) -> findings.Stationary | None:
        fit, x = self.quadratic_fit, self.stationary_point
        if fit is None or x is None:
            return None
        return findings.examine_stationary(fit, x, self.given.base)

    @step
    def stationary_verdict(self) -> str:
        """How far the point can be trusted. Only an "optimum" may be called one."""
        point = self.stationary
        if point is None:
            return "none"
        if method.passes(point.weakest_t, self.t_critical):
            return "uncertain"
        if point.kind == "saddle":
            return "saddle"
        if not point.inside:
            return "outside"
        return "optimum" if self.quadratic_adequate else "unconfirmed"

    # The outcome

    @step
    def last_fit(self) -> Fit:
        """The model of the highest order that the runs allow."""
        return self.quadratic_fit or self.linear_fit

    @step
    def insignificant_terms(self) -> list[int] | None:
        """Their positions in the last model; None where Student's test cannot be made."""
        flags = self.last_fit.significant(self.given.alpha, self.error_df)
        return None if flags is None else np.flatnonzero(~flags).tolist()

    @step
    def steepest_factor(self) -> int | None:
        """Its number, from 1; None if no slope at the base point stands out of the noise."""
        slopes = np.abs(self.last_fit.coefficients[1 : self.given.m + 1])
        j = int(slopes.argmax()) + 1
        is_alone = np.count_nonzero(slopes == slopes.max()) == 1
        return j if is_alone and j not in (self.insignificant_terms or []) else None

    @step
    def section(self) -> Floats:
        """The coded point that the figures cut through, along the first two factors."""
        point = self.stationary
        return point.coded if point and point.inside else np.zeros(self.given.m)

    @step
    def noise_variance(self) -> float | None:
        simulation = self.variant.simulate
        return simulation.noise**2 if simulation else None

    @step
    def truth(self) -> findings.Truth | None:
        """For a simulated object, the last model beside the true one."""
        simulation, fit = self.variant.simulate, self.last_fit
        if simulation is None:
            return None
        points = np.vstack([fit.regression.coded, np.zeros(self.given.m)])
        signal = simulation.signal(self.given.factors, points)
        return findings.compare_truth(fit, signal[:-1], signal[-1], simulation.noise)

    def _fit(self, regression: Regression, coefficients: Floats) -> Fit:
        return Fit(regression, coefficients, self.given.step, self.error_variance or 0.0)
