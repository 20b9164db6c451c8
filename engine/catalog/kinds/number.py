"""Quantities, compared by their distance on a linear or a rank scale."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce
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
    values = ()
    amounts: Scores
    positions: Scores
    scale: Scale

    @classmethod
    def of(cls, cells: Scores, scale: Scale) -> tuple[Self, Indices]:
        """Returns the kind for a column of numbers, and each row's code; NaN is an empty cell."""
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

    def holds(self, values: Iterable[Value]) -> Mask:
        return self._within([(float(value), float(value)) for value in values])

    def satisfies(self, preference: Preference) -> Mask:
        return self._within(_spans(preference))

    def similarity(self, preference: Preference) -> Scores:
        if not len(self):
            return np.zeros(0)
        ends = (np.interp(span, self.amounts, self.positions) for span in _spans(preference))
        gaps = (self.positions - self.positions.clip(low, high) for low, high in ends)
        distances = reduce(np.minimum, (np.abs(gap, out=gap) for gap in gaps))
        return np.asarray(np.subtract(1, distances, out=distances))

    def _within(self, spans: Iterable[tuple[float, float]]) -> Mask:
        inside = np.zeros(len(self), np.bool_)
        for low, high in spans:
            inside[self.amounts.searchsorted(low) : self.amounts.searchsorted(high, "right")] = True
        return inside

    def gain(self, target: Indices, rival: Indices) -> Scores:
        return np.abs(self.positions.take(target) - self.positions.take(rival))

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


def _spans(preference: Preference) -> list[tuple[float, float]]:
    return [(float(value), float(value)) for value in preference.any_of] or [_ends(preference)]


def _ends(preference: Preference) -> tuple[float, float]:
    low, high = preference.low, preference.high
    return -np.inf if low is None else float(low), np.inf if high is None else float(high)
