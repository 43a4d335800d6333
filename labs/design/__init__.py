"""Power models of an object, built on orthogonal plans of the first and second order."""

from labs.contract import Generator, Lab, Program
from labs.design import figures, generator, program
from labs.design.solution import Solution
from labs.design.variant import Variant

LAB = Lab(
    summary="Design of experiments: linear and quadratic models on orthogonal plans",
    variant=Variant,
    solution=Solution,
    figures=[figures.plan_points, figures.surface, figures.contours, figures.residuals],
    program=Program(program.solve, program.data),
    generator=Generator(generator.Sizes, generator.draw, generator.flaw),
)
