"""Named values that follow each other, along a line or round a circle."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.catalog.arrays import Indices, Mask, Scores
from engine.catalog.kinds.kind import Listed
from engine.catalog.preference import Preference, Value


@dataclass(frozen=True, eq=False)
class Ordered(Listed):
    """Values follow an `order`, which gives their codes and may list some that no product has."""

    takes_ranges = True
    order: Sequence[str]

    @property
    def values(self) -> Sequence[Value]:
        return self.order

    def satisfies(self, preference: Preference) -> Mask:
        if not preference.is_range:
            return self.holds(preference.any_of)
        return self._between(*self._ends(preference))

    def similarity(self, preference: Preference) -> Scores:
        return self._nearness(preference)

    def accepts(self, preference: Preference) -> bool:
        if preference.all_of or not all(value in self.code_of for value in preference.values):
            return False
        return bool(self._between(*self._ends(preference)).any())

    def _ends(self, preference: Preference) -> tuple[int, int]:
        low, high = preference.low, preference.high
        return (
            0 if low is None else self.code_of[low],
            len(self) - 1 if high is None else self.code_of[high],
        )

    @abstractmethod
    def _between(self, low: int, high: int) -> Mask: ...


class Ordinal(Ordered):
    """Values lie along a line: of S, M and L, wanting S gives M 0.5 and L 0."""

    name = "ordinal"

    def gain(self, target: Indices, rival: Indices) -> Scores:
        return np.asarray(np.abs(target - rival) / max(len(self) - 1, 1))

    def heights(self) -> Scores:
        return np.linspace(0, 1, len(self))

    def _between(self, low: int, high: int) -> Mask:
        places = np.arange(len(self))
        return (places >= low) & (places <= high)


class Cyclic(Ordered):
    """Values go round, and a range may wrap: wanting December gives January 5/6 and June 0."""

    name = "cyclic"

    def gain(self, target: Indices, rival: Indices) -> Scores:
        steps = np.abs(target - rival)
        return np.asarray(np.minimum(steps, len(self) - steps) / max(len(self) // 2, 1))

    def _between(self, low: int, high: int) -> Mask:
        return (np.arange(len(self)) - low) % len(self) <= (high - low) % len(self)
