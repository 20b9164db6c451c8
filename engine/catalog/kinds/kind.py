"""What every attribute kind provides."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import ClassVar, Self

import numpy as np

from engine.catalog.arrays import Indices, Mask, Scores
from engine.catalog.keys import digest, folded
from engine.catalog.preference import Cell, Preference, Value


class Kind(ABC):
    """A kind measures a column's distinct, non-empty cells, which go by their code: 0, 1, 2..."""

    name: ClassVar[str]
    takes_ranges: ClassVar[bool] = False

    @abstractmethod
    def __len__(self) -> int: ...

    @abstractmethod
    def cell(self, code: int) -> Cell: ...

    @property
    @abstractmethod
    def values(self) -> Sequence[Value]:
        """The values a shopper can name; none where any number will do."""

    @abstractmethod
    def holds(self, values: Iterable[Value]) -> Mask:
        """Tells which cells are, or have, one of these values."""

    @abstractmethod
    def gain(self, target: Indices, rival: Indices) -> Scores:
        """Returns the most similarity that any one preference can give `rival` over `target`."""

    def restricted(self, codes: Indices) -> tuple[Self, Indices]:
        """Returns this kind measured over only the given rows' cells, and those rows' new codes."""
        return self, codes

    def satisfies(self, preference: Preference) -> Mask:
        """Tells which cells meet the preference, `none_of` aside."""
        return self.holds(preference.any_of)

    def similarity(self, preference: Preference) -> Scores:
        return self.satisfies(preference).astype(np.float64)

    def lead(self, target: Indices, rival: Indices) -> Scores:
        """Returns what `target` gains on `rival` when the preference is the target's own cell."""
        return self.gain(target, rival)

    def occurrences(self, codes: Indices) -> tuple[Indices, Indices]:
        """Locates each value in these cells: its cell's place in `codes`, its own in `values`."""
        return np.arange(len(codes)), codes

    def own(self, code: int) -> Preference:
        """Returns the preference for exactly this cell."""
        cell = self.cell(code)
        return Preference(all_of=cell) if isinstance(cell, tuple) else Preference(any_of=(cell,))

    def accepts(self, preference: Preference) -> bool:
        return not (preference.all_of or preference.is_range)

    def heights(self) -> Scores | None:
        """Places each cell from least (0) to most (1), where more and less mean something."""
        return None

    def value_named(self, text: str) -> Value | None:
        return self._by_spelling.get(folded(text))

    def value_digested(self, key: str) -> Value | None:
        return self._by_digest.get(key)

    @cached_property
    def _by_spelling(self) -> dict[str, Value]:
        return {folded(str(value)): value for value in self.values}

    @cached_property
    def _by_digest(self) -> dict[str, Value]:
        return {digest(str(value)): value for value in self.values}


class Listed(Kind):
    """A kind whose cells are each one value from a list."""

    def __len__(self) -> int:
        return len(self.values)

    def cell(self, code: int) -> Cell:
        return self.values[code]

    def holds(self, values: Iterable[Value]) -> Mask:
        held = np.zeros(len(self), np.bool_)
        held[[self.code_of[value] for value in values if value in self.code_of]] = True
        return held

    def gain(self, target: Indices, rival: Indices) -> Scores:
        return np.asarray(target != rival, np.float64)

    def _nearness(self, preference: Preference) -> Scores:
        """Scores each value by its distance from the nearest one that meets the preference."""
        wanted = np.flatnonzero(self.satisfies(preference))
        distances = self.gain(wanted[:, None], np.arange(len(self)))
        return np.asarray(1 - distances.min(axis=0, initial=1))

    @cached_property
    def code_of(self) -> dict[Value, int]:
        return {value: code for code, value in enumerate(self.values)}
