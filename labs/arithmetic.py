"""The operations that a user's arithmetic may have, for a restricted evaluator."""

import ast
import math
import operator

# A power is one of floats, so 9^9^9 overflows at once instead of running on.
OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
    ast.UAdd: operator.pos,
    ast.USub: operator.neg,
}
