"""The Bayes rule with laws that are known up to their parameters."""

from labs.bayes import figures, generator, program
from labs.bayes.solution import Solution
from labs.bayes.variant import Variant
from labs.contract import Generator, Lab, Program

LAB = Lab(
    summary="Bayes rule with estimated laws: what its error depends on",
    variant=Variant,
    solution=Solution,
    figures=[figures.boundaries, figures.densities, figures.by_size, figures.by_classes],
    program=Program(program.solve, program.data),
    generator=Generator(generator.Sizes, generator.draw, generator.flaw),
)
