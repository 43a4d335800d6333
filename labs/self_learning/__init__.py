"""Classification without a training sample."""

from labs.contract import Generator, Lab, Program
from labs.self_learning import figures, generator, program
from labs.self_learning.solution import Solution
from labs.self_learning.variant import Variant

LAB = Lab(
    summary="Self-learning: classes from the density's maxima, an iterated threshold and EM",
    variant=Variant,
    solution=Solution,
    figures=[figures.density, figures.progress, figures.result, figures.mixtures],
    program=Program(program.solve, program.data),
    generator=Generator(generator.Sizes, generator.draw, generator.flaw),
)
