"""The response formula of a simulated object: arithmetic on the factors, and nothing else."""

import ast
import math
import re
from collections.abc import Callable, Sequence

from labs.arithmetic import OPERATORS
from labs.errors import Refusal

MOST_CHARACTERS = 1000
MOST_LEVELS = 50

FUNCTIONS: dict[str, Callable[[float], float]] = {
    "abs": math.fabs,
    "sqrt": math.sqrt,
    "exp": math.exp,
    "ln": math.log,
    "log": math.log,
    "lg": math.log10,
    "sin": math.sin,
    "cos": math.cos,
    "tan": math.tan,
    "tg": math.tan,
}
CONSTANTS = {"pi": math.pi, "e": math.e}
#: Each sign that may be typed, as Python spells it.
_SIGNS = {sign: sign for sign in ("**", *"+-*/()")} | {
    "^": "**",
    "²": "** 2.0",
    "³": "** 3.0",
    "−": "-",
    "–": "-",
    "·": "*",
    "×": "*",
}
_LETTER = r"[^\W²³]"
_NUMBER = r"(?:[0-9]+[.,]?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?"
_EXAMPLE = 'Write every * and close every bracket, as in "3 + 2*{0} - 0.5*({1} - 10)^2".'


class Formula:
    """A function of the factors in natural units. `^` is a power."""

    def __init__(self, text: str, factors: Sequence[str]) -> None:
        from simpleeval import SimpleEval

        if len(text) > MOST_CHARACTERS:
            raise Refusal(
                f"The response formula is longer than {MOST_CHARACTERS} characters.", "Shorten it."
            )
        self.text, self.factors = text, factors
        try:
            self._tree = ast.parse(self._as_python(), mode="eval").body
            _check(self._tree)
        except (SyntaxError, MemoryError, RecursionError):
            raise Refusal(
                f"The response formula {text!r} cannot be read.", _EXAMPLE.format(*factors)
            ) from None
        self._evaluator = SimpleEval(OPERATORS, FUNCTIONS, dict(CONSTANTS))

    def __call__(self, point: Sequence[float]) -> float:
        self._evaluator.names.update({f"u{j}": float(u) for j, u in enumerate(point)})
        try:
            value = float(self._evaluator.eval(self.text, self._tree))
        except OverflowError:
            value = math.inf
        except (ZeroDivisionError, ValueError):
            raise Refusal(
                f"The response formula has no value at {self._describe(point)}.",
                "Look for a division by zero, or a root or logarithm outside its range.",
            ) from None
        if not math.isfinite(value):
            raise Refusal(
                f"The response formula gives too large a number at {self._describe(point)}.",
                "Check its powers.",
            )
        return value

    def _describe(self, point: Sequence[float]) -> str:
        return ", ".join(f"{name} = {u:.15g}" for name, u in zip(self.factors, point, strict=True))

    def _as_python(self) -> str:
        """Factors become u0, u1 and so on, so that any name will do, even "flow rate"."""
        names = "|".join(map(re.escape, sorted(self.factors, key=len, reverse=True)))
        token = rf"(?P<factor>{names})(?!{_LETTER})|(?P<number>{_NUMBER})|{_LETTER}+|\*\*|\S"
        right_side = re.sub(r"^\s*y\s*=", "", self.text)
        return " ".join(map(self._translate, re.finditer(token, right_side)))

    def _translate(self, token: re.Match[str]) -> str:
        text = token[0]
        if token["factor"]:
            return f"u{self.factors.index(text)}"
        if token["number"]:
            number = text.replace(",", ".")
            return number if re.search("[.eE]", number) else number + ".0"
        if text in _SIGNS:
            return _SIGNS[text]
        if text in CONSTANTS or text.lower() in FUNCTIONS:
            return text.lower()
        raise Refusal(
            f"The response formula has {text!r}, which is no factor, function or sign.",
            f"Use the factors {', '.join(self.factors)}, numbers, + - * / ^, brackets, "
            f"pi, e and the functions {', '.join(FUNCTIONS)}.",
        )


def _check(node: ast.expr, level: int = 0) -> None:
    """Let through only arithmetic, and functions of one argument."""
    if level > MOST_LEVELS:
        raise Refusal(
            f"The response formula has more than {MOST_LEVELS} nested operations.", "Simplify it."
        )
    match node:
        case ast.BinOp(left, _, right):
            _check(left, level + 1)
            _check(right, level + 1)
        case ast.UnaryOp(_, operand):
            _check(operand, level + 1)
        case ast.Call(ast.Name(name), [argument], []) if name in FUNCTIONS:
            _check(argument, level + 1)
        case ast.Name(name) if name not in FUNCTIONS:
            pass
        case ast.Constant():
            pass
        case _:
            raise SyntaxError
