"""Logistic regression by Newton's method. The first class is the reference."""

import numpy as np

from labs.arrays import Floats, Integers
from labs.regression.linear import from_basis, indicators, orthonormal

MOST_ITERATIONS = 100
#: Iterations end once no object's log-odds change by more than this.
PRECISION = 1e-6


def with_reference(coefficients: Floats) -> Floats:
    return np.vstack([np.zeros(coefficients.shape[1]), coefficients])


def log_probabilities(x: Floats, beta: Floats) -> Floats:
    """Object × class, for rows of x that include the constant term."""
    odds = x @ with_reference(beta).T
    odds -= odds.max(axis=1, keepdims=True)
    return np.asarray(odds - np.log(np.exp(odds).sum(axis=1, keepdims=True)))


def log_likelihood(x: Floats, y: Integers, beta: Floats) -> float:
    return float(log_probabilities(x, beta)[np.arange(len(y)), y].sum())


def derivatives(x: Floats, y: Integers, beta: Floats) -> tuple[Floats, Floats]:
    """The gradient X'(y - p) and the information matrix X'WX, a block per class."""
    p = np.exp(log_probabilities(x, beta))[:, 1:]
    gradient = (indicators(y)[:, 1:] - p).T @ x
    later = list(enumerate(p.T))
    blocks = [[x.T * (pk * ((k == m) - pm)) @ x for m, pm in later] for k, pk in later]
    return gradient.ravel(), np.block(blocks)


def newton(x: Floats, y: Integers) -> tuple[list[tuple[Floats, float, float]], Floats | None]:
    """The log (coefficients, likelihood, change); standard errors if converged."""
    q, t = orthonormal(x)
    beta = np.zeros((y.max(), q.shape[1]))
    log = [(beta, log_likelihood(q, y, beta), np.inf)]
    for _ in range(MOST_ITERATIONS):
        gradient, information = derivatives(q, y, beta)
        if np.linalg.eigvalsh(information)[0] < 1e-12:
            break  # probabilities have reached 0 and 1
        if log[-1][2] < PRECISION:
            back = np.kron(np.eye(len(beta)), t)
            covariance = back @ np.linalg.solve(information, back.T)
            return log, np.sqrt(covariance.diagonal()).reshape(beta.shape)
        step = np.linalg.solve(information, gradient).reshape(beta.shape)
        while log_likelihood(q, y, beta + step) < log[-1][1] - 1e-7:
            step /= 2
        beta = beta + step
        change = np.abs(q @ step.T).max()
        log.append((from_basis(t, beta.T), log_likelihood(q, y, beta), change))
    return log, None
