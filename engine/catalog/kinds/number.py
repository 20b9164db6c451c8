"""Quantities, compared by their distance on a linear or a rank scale."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, Self

import numpy as np

from engine.catalog.arrays import Indices, Mask, Scores
from engine.catalog.kinds.kind import Kind
from engine.catalog.preference import Preference, Value

Scale = Literal["linear", "rank"]
LARGEST_AMOUNT = 1e15


@dataclass(frozen=True, eq=False)
class Number(Kind):
    """Similarity is 1 less the distance between two positions on a scale from 0 to 1.

    For the cells 10, 20 and 1,000, `linear` puts 20 at 0.01 and `rank` puts it at 0.5.
    """

    name = "number"
    takes_ranges = True
    amounts: Scores
    positions: Scores
    scale: Scale

    @classmethod
    def of(cls, cells: Scores, scale: Scale) -> tuple[Self, Indices]:
        """The kind for a column of numbers, and each row's code; NaN is an empty cell."""
        stated = ~np.isnan(cells)
        amounts, inverse, counts = np.unique(cells[stated], return_inverse=True, return_counts=True)
        codes = np.full(len(cells), -1, np.int32)
        codes[stated] = inverse
        marks = amounts if scale == "linear" else np.cumsum(counts) - counts / 2
        spread = marks[-1] - marks[0] if len(marks) > 1 else 1
        return cls(amounts, (marks - marks[:1]) / spread, scale), codes

    def __len__(self) -> int:
        return len(self.amounts)

    def cell(self, code: int) -> float:
        return float(self.amounts[code])

    @property
    def values(self) -> Sequence[Value]:
        return ()

    def holds(self, values: Iterable[Value]) -> Mask:
        return np.isin(self.amounts, [float(value) for value in values])

    def satisfies(self, preference: Preference) -> Mask:
        if not preference.is_range:
            return self.holds(preference.any_of)
        low, high = _ends(preference)
        return (self.amounts >= low) & (self.amounts <= high)

    def similarity(self, preference: Preference) -> Scores:
        if not len(self):
            return np.zeros(0)
        points = [(float(value), float(value)) for value in preference.any_of]
        distance = np.ones(len(self))
        for ends in points or [_ends(preference)]:
            low, high = np.interp(ends, self.amounts, self.positions)
            distance = np.minimum(distance, abs(self.positions - self.positions.clip(low, high)))
        return 1 - distance

    def gain(self, target: Indices, rival: Indices) -> Scores:
        return np.abs(self.positions[target] - self.positions[rival])

    def accepts(self, preference: Preference) -> bool:
        if preference.all_of or not all(map(_is_amount, preference.values)):
            return False
        low, high = _ends(preference)
        return low <= high

    def heights(self) -> Scores:
        return self.positions

    def restricted(self, codes: Indices) -> tuple[Self, Indices]:
        return self.of(np.append(self.amounts, np.nan)[codes], self.scale)


def _is_amount(value: Value) -> bool:
    return not isinstance(value, str | bool) and abs(value) <= LARGEST_AMOUNT


def _ends(preference: Preference) -> tuple[float, float]:
    low, high = preference.low, preference.high
    return -np.inf if low is None else float(low), np.inf if high is None else float(high)
