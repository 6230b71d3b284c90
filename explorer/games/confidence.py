"""How far the result of a match can be trusted."""

import math
from statistics import NormalDist

Z = NormalDist().inv_cdf(0.975)
"""The half-width of a 95% interval, in standard errors."""


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson score interval for a win rate. With no games it is all of 0 to 1."""
    if games == 0:
        return 0.0, 1.0
    centre = (wins + Z**2 / 2) / (games + Z**2)
    reach = Z * math.sqrt(wins * (games - wins) / games + Z**2 / 4) / (games + Z**2)
    # Rounding must not put a clean sweep outside its own interval.
    return 0.0 if wins == 0 else centre - reach, 1.0 if wins == games else centre + reach
