"""Variants that the design lab's tests share."""

from labs.design import LAB

# Myers, Montgomery and Anderson-Cook, Response Surface Methodology, table 7.6.
MYERS = {
    "factors": {"time": {"base": 85, "step": 5}, "temp": {"base": 175, "step": 5}},
    "runs": [
        ["time", "temp", "yield"],
        [80, 170, 80.5],
        [80, 180, 81.5],
        [90, 170, 82.0],
        [90, 180, 83.5],
    ],
    "centre": [83.9, 84.3, 84.0],
}
SQUARE = [(1, 1), (-1, 1), (1, -1), (-1, -1)]
STAR = [(1, 0), (-1, 0), (0, 1), (0, -1)]
NINE = [*SQUARE, *STAR, (0, 0)]


def solved(keys, **options):
    return LAB.solution(LAB.variant.model_validate(keys), **options)


def unit_factors(m=2):
    return {name: {"base": 0, "step": 1} for name in "abcd"[:m]}


def coded(points, y, **keys):
    """The keys of a variant whose natural units are the coded ones."""
    factors = unit_factors(len(points[0]))
    rows = [[*point, value] for point, value in zip(points, y, strict=True)]
    return {"factors": factors, "runs": [[*factors, "y"], *rows], **keys}


def simulated(response, m=2, **keys):
    return {"factors": unit_factors(m), "simulate": {"response": response, **keys}}
