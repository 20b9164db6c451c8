"""Cells that are lists of values."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.catalog.arrays import Indices, Mask, Scores
from engine.catalog.kinds.kind import Kind
from engine.catalog.preference import Preference, Value


@dataclass(frozen=True, eq=False)
class Tags(Kind):
    """Each cell is a list of tags. One meets `any_of`; `all_of` scores the share that a cell has.

    `lists` are the distinct cells: none empty, none with a repeat, no two with the same tags.
    """

    name = "tags"
    lists: Sequence[tuple[str, ...]]

    def __len__(self) -> int:
        return len(self.lists)

    def cell(self, code: int) -> tuple[str, ...]:
        return self.lists[code]

    @cached_property
    def values(self) -> Sequence[Value]:
        return list(self._cells_with)

    def holds(self, values: Iterable[Value]) -> Mask:
        return self._held(values) > 0

    def satisfies(self, preference: Preference) -> Mask:
        return np.asarray(self.similarity(preference) == 1)

    def similarity(self, preference: Preference) -> Scores:
        if preference.all_of:
            return self._held(preference.all_of) / len(set(preference.all_of))
        return self.holds(preference.any_of).astype(np.float64)

    def gain(self, target: Indices, rival: Indices) -> Scores:
        # One tag that the target lacks is enough: the shopper may ask for just that one.
        return np.asarray(self._shared(target, rival) < self._sizes[rival], np.float64)

    def lead(self, target: Indices, rival: Indices) -> Scores:
        return np.asarray(1 - self._shared(target, rival) / self._sizes[target])

    def occurrences(self, codes: Indices) -> tuple[Indices, Indices]:
        sizes = self._sizes[codes]
        places = np.repeat(np.arange(len(codes)), sizes)
        shift = np.cumsum(self._sizes)[codes] - np.cumsum(sizes)
        return places, self._end_to_end[np.arange(len(places)) + shift[places]]

    def accepts(self, preference: Preference) -> bool:
        return not preference.is_range

    def _held(self, values: Iterable[Value]) -> Scores:
        """Counts how many of these tags each cell has."""
        held = np.zeros(len(self))
        for value in self._cells_with.keys() & set(values):
            held[self._cells_with[value]] += 1
        return held

    def _shared(self, target: Indices, rival: Indices) -> Scores:
        """Counts the tags that each pair has in common, looping over whichever side is smaller."""
        few, many = sorted((target, rival), key=np.size)
        codes = np.unique(few)
        few, many = np.broadcast_arrays(few, many)
        shared = np.zeros(few.shape)
        for code in codes:
            pairs = few == code
            shared[pairs] = self._held(self.lists[code])[many[pairs]]
        return shared

    @cached_property
    def _sizes(self) -> Indices:
        return np.array([len(tags) for tags in self.lists], np.intp)

    @cached_property
    def _end_to_end(self) -> Indices:
        place = {tag: number for number, tag in enumerate(self.values)}
        return np.array([place[tag] for tags in self.lists for tag in tags], np.intp)

    @cached_property
    def _cells_with(self) -> dict[Value, Indices]:
        cells: dict[Value, list[int]] = {}
        for code, tags in enumerate(self.lists):
            for tag in tags:
                cells.setdefault(tag, []).append(code)
        return {tag: np.array(codes) for tag, codes in cells.items()}
