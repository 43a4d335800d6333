"""Training a perceptron on two or more classes."""

from labs.contract import Generator, Lab, Program
from labs.perceptron import figures, generator, program
from labs.perceptron.solution import Solution
from labs.perceptron.variant import Variant

LAB = Lab(
    summary="Perceptron: linear decision functions for two or more classes",
    variant=Variant,
    solution=Solution,
    figures=[
        figures.regions,
        figures.margins,
        figures.overlap,
        figures.moving_boundary,
        figures.weight_path,
        figures.corrections,
    ],
    program=Program(program.solve, program.data),
    generator=Generator(generator.Sizes, generator.draw, generator.flaw),
)
