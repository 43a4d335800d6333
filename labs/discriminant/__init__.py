"""Classification by a linear discriminant function."""

from labs.contract import Generator, Lab, Program
from labs.discriminant import figures, generator, program
from labs.discriminant.solution import Solution
from labs.discriminant.variant import Variant

LAB = Lab(
    summary="Linear discriminant function: threshold search and feature selection",
    variant=Variant,
    solution=Solution,
    figures=[figures.boundary, figures.scores, figures.error_curve, figures.selection_path],
    program=Program(program.solve, program.data, has_matlab=True),
    generator=Generator(generator.Sizes, generator.draw, generator.flaw),
)
