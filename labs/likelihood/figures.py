"""The report's figures."""

from typing import TYPE_CHECKING, Any

import numpy as np

from labs import plots
from labs.arrays import Floats
from labs.canvas import Canvas
from labs.laws import log_density, support
from labs.likelihood.ratio import knots
from labs.likelihood.solution import Solution
from labs.likelihood.strategies import Threshold
from labs.likelihood.workings import Strategy, flat_levels, posterior_losses, trial, value_at

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_ERROR_FILLS: tuple[dict[str, Any], ...] = (
    {"facecolor": "0.7", "linewidth": 0},
    {"facecolor": "none", "hatch": "////", "edgecolor": "black", "linewidth": 0},
)
_STRATEGY_LINES = {"bayes": "--", "minimax": ":", "np": "-."}
_MOST_VALUE_TICKS = 12


def densities(canvas: Canvas, s: Solution, strategy: str = "bayes") -> None:
    """The laws, with the decision regions and the errors of one strategy."""
    axes, chosen = canvas.axes(3.8), s.strategies[strategy]
    (_bars if s.given.is_discrete else _curves)(canvas, axes, s, chosen)
    axes.set(xlabel="$x$", ylabel=r"$p(x\,|\,W_i)$", ylim=(0, 1.25 * axes.get_ylim()[1]))
    _mark_values(axes, s)
    _mark_regions(canvas, axes, chosen)


def _curves(canvas: Canvas, axes: "Axes", s: Solution, strategy: Strategy) -> None:
    x = _points(s)
    chances = strategy.rule.chances[np.searchsorted(strategy.rule.boundaries, x)]
    curves = np.exp([log_density(law, x) for law in s.given.laws])
    for k, density in enumerate(curves):
        axes.plot(x, density, label=_symbol(k), **_line(k))
    for k, density in enumerate(curves):
        if strategy.rates[k, k] < 1:
            axes.fill_between(x, density, where=chances[:, k] == 0, **_error_style(canvas, s, k))
    axes.set_xlim(x[0], x[-1])


def _bars(canvas: Canvas, axes: "Axes", s: Solution, strategy: Strategy) -> None:
    values, count = np.array(knots(s.given.laws)), len(s.given.laws)
    chances = np.array([strategy.region_at(x).chances for x in values])
    width = 0.7 * s.unit / count
    for k, law in enumerate(s.given.laws):
        x, p = values + (k - (count - 1) / 2) * width, np.exp(log_density(law, values))
        axes.bar(x, p * (1 - chances[:, k]), width, **_error_style(canvas, s, k))
        axes.bar(x, p, width, fill=False, linewidth=0.6)
        axes.plot(x, p, label=_symbol(k), **plots.class_marker(k))


def log_ratio(canvas: Canvas, s: Solution) -> None:
    """The log ratio where it is finite, and each strategy's threshold."""
    axes = canvas.axes(4)
    finite = [piece for piece in s.pieces if np.isfinite(piece.c)]
    levels = {name: st.level for name, st in s.strategies.items() if not st.is_extreme}
    label = r"$\ln\Lambda(x)$"
    if s.given.is_discrete:
        axes.plot([p.low for p in finite], [p.c for p in finite], "ko", label=label)
        _mark_values(axes, s)
    else:
        x = _points(s)
        for piece in finite:
            on_piece = x[(piece.low <= x) & (x <= piece.high)]
            axes.plot(on_piece, value_at(piece, on_piece), linewidth=1.6, label=label)
        axes.set_xlim(x[0], x[-1])
    for name, level in levels.items():
        axes.axhline(level, linestyle=_STRATEGY_LINES[name], linewidth=0.8, label=canvas.say(name))
    # A parabola soon dwarfs the thresholds.
    low, high = min(levels.values()), max(levels.values())
    room, (bottom, top) = 3 + (high - low) / 2, axes.get_ylim()
    axes.set(xlabel="$x$", ylabel=label, ylim=(max(bottom, low - room), min(top, high + room)))


def risk_curve(canvas: Canvas, s: Solution) -> None:
    """The Bayes risk for each prior, under the straight lines of the two fixed rules."""
    axes, prior = canvas.axes(4), s.given.priors[0]
    priors = np.union1d(np.linspace(0, 1, 61), [prior, s.minimax_prior or 0])
    risks = [s.risk_at(p) for p in priors]
    axes.plot(priors, risks, linewidth=1.6, label=canvas.say("least_risk"))
    low, high = min(risks), max(risks)
    for k, (name, at) in enumerate([("bayes", prior), ("minimax", s.minimax_prior or 0)]):
        first, second = s.outcomes[name].risks
        style = plots.class_marker(k)
        style.update(linestyle=_STRATEGY_LINES[name], markevery=[1])
        line = [second, at * first + (1 - at) * second, first]
        axes.plot([0, at, 1], line, label=canvas.say(name), **style)
    if high > low:
        axes.set_ylim(low, low + 1.6 * (high - low))
    axes.set(xlabel="$P_1$", ylabel="$R$", xlim=(0, 1))


def roc(canvas: Canvas, s: Solution) -> None:
    axes, laws = canvas.axes(4.5), s.given.laws
    x = np.array([]) if s.given.is_discrete else _points(s, 40)
    curved = [value_at(p, x[(p.low <= x) & (x <= p.high)]) for p in s.pieces if p.a or p.b]
    own = [strategy.level for strategy in s.strategies.values()]
    thresholds = [Threshold(t) for t in {-np.inf, np.inf, *own, *np.concatenate([[], *curved])}]
    thresholds += [Threshold(t, share) for t in flat_levels(laws) for share in (0, 1)]
    errors = [trial(laws, s.given.loss_matrix, t).errors for t in thresholds]
    points = sorted([(0, 0), (1, 1), *((alpha, 1 - beta) for alpha, beta in errors)], key=sum)
    axes.plot([0, 1], [0, 1], ":", linewidth=0.7)
    axes.plot(*np.transpose(points))
    for k, (name, outcome) in enumerate(s.outcomes.items()):
        alpha, beta = outcome.errors
        marker = plots.class_marker(k)
        axes.plot(alpha, 1 - beta, label=canvas.say(name), markersize=7, zorder=5 - k, **marker)
    axes.set(xlabel=canvas.say("false_alarm"), ylabel=canvas.say("power"))
    axes.margins(0.02, 0.04)


def loss_curves(canvas: Canvas, s: Solution) -> None:
    """What each of three or more decisions is expected to cost, once x is known."""
    axes, given = canvas.axes(5), s.given
    x = np.array(knots(given.laws)) if given.is_discrete else _points(s)
    for k, losses in enumerate(posterior_losses(given.laws, given.priors, given.loss_matrix, x).T):
        style = (plots.class_marker(k) if given.is_discrete else {}) | _line(k)
        axes.plot(x, losses, label=canvas.say("decision", j=k + 1), **style)
    low, high = axes.get_ylim()
    axes.set(xlabel="$x$", ylabel="$r_j(x)/p(x)$", ylim=(low, high + 0.2 * (high - low)))
    axes.margins(x=0.05 * given.is_discrete)
    _mark_values(axes, s)
    _mark_regions(canvas, axes, s.bayes)


def _points(s: Solution, count: int = 120) -> Floats:
    """Values of x that cover each law, and stand close on both sides of every jump."""
    laws, spans = s.given.laws, []
    for law in laws:
        mean, sd, (start, end) = law["mean"], law["sd"], support(law)
        spans.append((max(mean - 4 * sd, start - sd / 2), min(mean + 4 * sd, end + sd / 2)))
    low, high = np.min(spans), np.max(spans)
    jumps = np.concatenate([knots(laws), *(st.rule.boundaries for st in s.strategies.values())])
    jumps = jumps[(low < jumps) & (jumps < high)]
    grids = [np.linspace(start, end, count) for start, end in [*spans, (low, high)]]
    return np.unique(np.concatenate([*grids, jumps - 1e-4 * s.unit, jumps + 1e-4 * s.unit]))


def _mark_values(axes: "Axes", s: Solution) -> None:
    """A tick at each value of a discrete feature, if there is room for them all."""
    values = knots(s.given.laws)
    if s.given.is_discrete and np.ptp(values) < _MOST_VALUE_TICKS * s.unit:
        axes.set_xticks(values)


def _mark_regions(canvas: Canvas, axes: "Axes", strategy: Strategy) -> None:
    """The boundaries in view, and the decision of each region that has room for it."""
    left, right = axes.get_xlim()
    for region in strategy.regions:
        low, high = np.clip([region.low, region.high], left, right)
        if left < region.low < right:
            axes.axvline(low, linewidth=0.6, color="0.3", label=canvas.say("boundary"))
        if high - low > 0.05 * (right - left):
            name = canvas.say("lot") if region.decision is None else _symbol(region.decision)
            axes.text(
                (low + high) / 2, 0.87, name, ha="center", transform=axes.get_xaxis_transform()
            )


def _symbol(k: int) -> str:
    return f"$W_{{{k + 1}}}$"


def _line(k: int) -> dict[str, Any]:
    turn, style = divmod(k, len(plots.LINES))
    return {"linestyle": plots.LINES[style], "color": str(0.3 * turn), "linewidth": 1.2 + turn / 2}


def _error_style(canvas: Canvas, s: Solution, k: int) -> dict[str, Any]:
    if not s.given.is_pair:
        return _ERROR_FILLS[0] | {"label": canvas.say("errors")}
    return _ERROR_FILLS[k] | {"label": canvas.say(("alpha", "beta")[k])}
