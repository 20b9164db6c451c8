"""A column while its file is being read."""

from collections.abc import Sequence

import numpy as np

from engine.catalog.arrays import Indices
from engine.ingest.table.column import Coder, Column

LEAST_EVIDENCE = 500


class GrowingColumn:
    """Cells are coded as they come, unless they begin as ids and titles do, with no repeat.

    Looking a million new texts up in a dictionary costs several times more than sorting their
    hashes once to see that none repeats.
    """

    def __init__(self) -> None:
        self._coder = Coder()
        self._batches: list[Indices] = []
        self._uncoded: list[str] = []

    def extend(self, cells: Sequence[str]) -> None:
        is_first = not self._batches
        if self._uncoded or (is_first and len(set(cells)) == len(cells) >= LEAST_EVIDENCE):
            self._uncoded += cells
            self._batches.append(np.fromiter(map(hash, cells), np.int64, len(cells)))
        else:
            self._batches.append(self._coder(cells))

    def finished(self, name: str) -> Column:
        numbers = np.concatenate(self._batches or [np.zeros(0, np.int32)])
        if not self._uncoded:
            return Column(name, self._coder.texts, numbers)
        if (np.diff(np.sort(numbers)) == 0).any() or hash("") in numbers:
            return Column.of(name, self._uncoded)
        return Column(name, self._uncoded, np.arange(len(numbers), dtype=np.int32))
