"""Bands split a column of numbers into parts of about equal size, at round numbers."""

import math
from decimal import Decimal

import numpy as np

from engine.catalog.arrays import Scores

# How far a cut may stray from an even split to be rounder, as a share of one part.
LEEWAY = 0.4
ROUND_STEPS = (Decimal(10), Decimal(5), Decimal(2))


def cuts(amounts: Scores, parts: int) -> list[float]:
    """Returns rising cuts, strictly inside the amounts' range, with some amount between any two."""
    amounts = np.sort(amounts)
    least, most = float(amounts[0]), float(amounts[-1])
    if least == most:
        return []
    below_most = amounts[amounts < most][-1]
    found: list[float] = []
    for part in range(1, parts):
        first, last = (int((part + way * LEEWAY) / parts * len(amounts)) for way in (-1, 1))
        low = min(amounts[first], below_most)
        high = max(amounts[last], amounts[np.searchsorted(amounts, low, "right")])
        cut = roundest(float(low), float(high), avoid=(least, most))
        if not found or ((amounts > found[-1]) & (amounts <= cut)).any():
            found.append(cut)
    return found


def roundest(low: float, high: float, avoid: tuple[float, ...]) -> float:
    """Returns the roundest number from `low` to `high` that is not in `avoid`."""
    start, end = Decimal(repr(low)), Decimal(repr(high))
    top = max(abs(start), abs(end)).adjusted()
    for power in range(top, top - 17, -1):
        for step in (size.scaleb(power) for size in ROUND_STEPS):
            multiples = range(math.ceil(start / step), math.floor(end / step) + 1)
            fitting = [float(n * step) for n in multiples if float(n * step) not in avoid]
            if fitting:
                return fitting[len(fitting) // 2]
    return low
