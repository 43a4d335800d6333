"""Classification by linear and logistic regression, beside the perceptron."""

from labs.contract import Generator, Lab, Program
from labs.regression import figures, generator, program
from labs.regression.solution import Solution
from labs.regression.variant import Variant

LAB = Lab(
    summary="Linear and logistic regression as classifiers, beside the perceptron",
    variant=Variant,
    solution=Solution,
    figures=[
        figures.curves,
        figures.boundaries,
        figures.regions,
        figures.scores,
        figures.class_errors,
        figures.likelihood,
    ],
    program=Program(program.solve, program.data),
    generator=Generator(generator.Sizes, generator.draw, generator.flaw),
)
