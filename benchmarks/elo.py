"""Put players on one scale of Elo points, by the Bradley-Terry model."""

import math

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_expit

from .players import Tally

ELO = 400 / math.log(10)  # points for each unit of log odds


def fit_ratings(results: dict[tuple[str, str], Tally], anchor: str) -> dict[str, float]:
    """The most likely ratings, with the anchor's at 0.

    A draw is half a win for each. Every pair is given one more, so that a clean sweep has a finite
    answer.
    """
    names = sorted({name for pair in results for name in pair})
    points = np.zeros((len(names), len(names)))
    for (name, rival), (wins, draws, losses) in results.items():
        points[names.index(name), names.index(rival)] += wins + (draws + 1) / 2
        points[names.index(rival), names.index(name)] += losses + (draws + 1) / 2

    def surprise(strengths: NDArray[np.float64]) -> float:
        return float(-np.sum(points * log_expit(np.subtract.outer(strengths, strengths))))

    fit = minimize(surprise, np.zeros(len(names)), method="L-BFGS-B", tol=1e-12)
    return dict(zip(names, ELO * (fit.x - fit.x[names.index(anchor)]), strict=True))
