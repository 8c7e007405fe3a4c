"""95% intervals."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev

_Z = NormalDist().inv_cdf(0.975)


def wilson(hits: int, trials: int) -> list[float]:
    """For a share. Unlike the usual interval, it is honest at none and at all."""
    middle = (hits + _Z**2 / 2) / (trials + _Z**2)
    half = _Z * sqrt(hits * (trials - hits) / trials + _Z**2 / 4) / (trials + _Z**2)
    return [round(max(middle - half, 0), 4), round(min(middle + half, 1), 4)]


def around_mean(values: Sequence[float]) -> list[float]:
    """Student's interval, by the first terms of its series. It is within 4% from four values on."""
    mean, freedom = fmean(values), len(values) - 1
    if not freedom:
        return [mean, mean]
    t = _Z + (_Z**3 + _Z) / (4 * freedom) + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * freedom**2)
    half = t * stdev(values) / sqrt(len(values))
    return [round(mean - half, 4), round(mean + half, 4)]
