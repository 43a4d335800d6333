"""Decisions by the likelihood function: the Bayes, minimax and Neyman–Pearson strategies."""

from labs.contract import Generator, Lab, Program
from labs.likelihood import figures, generator, program
from labs.likelihood.solution import Solution
from labs.likelihood.variant import Variant

LAB = Lab(
    summary="Likelihood-ratio decisions: Bayes, minimax and Neyman–Pearson strategies",
    variant=Variant,
    solution=Solution,
    figures=[
        figures.densities,
        figures.log_ratio,
        figures.risk_curve,
        figures.roc,
        figures.loss_curves,
    ],
    program=Program(program.solve, program.data),
    generator=Generator(generator.Sizes, generator.draw, generator.flaw),
)
