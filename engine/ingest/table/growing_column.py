"""A column while its file is being read."""

from collections.abc import Sequence

import numpy as np

from engine.catalog.arrays import Indices
from engine.ingest.cells.numbers import Exact
from engine.ingest.table.column import Coder, Column

# Prices often go for hundreds of rows without a repeat, but not for thousands.
LEAST_EVIDENCE = 4000
MOST_LETTERS_WAITING = 500_000

_JOINT = "\0"


class GrowingColumn:
    """Cells are coded as they come, unless they begin as ids and titles do, with no repeat.

    Looking a million new texts up in a dictionary costs several times more than sorting their
    hashes once to see that none repeats. Cells of a column with many texts, as of prices, wait
    and are coded in a long run, during which its dictionary stays in the processor's cache.
    """

    def __init__(self) -> None:
        self._coder = Coder()
        self._rows = 0
        self._batches: list[Indices] = []
        self._uncoded: list[str] = []
        self._is_trimmed = True
        self._waiting: list[str] = []

    def extend(self, cells: list[str]) -> None:
        self._rows += len(cells)
        if self._uncoded:
            self._keep_uncoded(cells)
        elif len(self._coder) >= LEAST_EVIDENCE and (joined := _joined(cells)):
            self._waiting.append(joined)
            if sum(map(len, self._waiting)) > MOST_LETTERS_WAITING:
                self._code_waiting()
        else:
            self._code_waiting()
            self._batches.append(self._coder(cells))
            if len(self._coder) == self._rows >= LEAST_EVIDENCE:
                self._batches.clear()
                self._keep_uncoded(self._coder.texts)

    def finished(self, name: str) -> Column:
        """Returns the column, with no spaces around its texts."""
        self._code_waiting()
        numbers = np.concatenate(self._batches or [np.zeros(0, np.int32)])
        if not self._uncoded:
            return trimmed(Column(name, self._coder.texts, numbers))
        if (np.diff(np.sort(numbers)) == 0).any() or hash("") in numbers:
            column = Column.of(name, self._uncoded)
        else:
            column = Column(name, self._uncoded, np.arange(len(numbers), dtype=np.int32))
        return column if self._is_trimmed else trimmed(column)

    def _code_waiting(self) -> None:
        self._batches += (self._coder(joined.split(_JOINT)) for joined in self._waiting)
        self._waiting.clear()

    def _keep_uncoded(self, cells: list[str]) -> None:
        self._uncoded += cells
        self._batches.append(np.fromiter(map(hash, cells), np.int64, len(cells)))
        # Checked now, while the cells are in the processor's cache.
        self._is_trimmed &= _are_trimmed(cells)


def trimmed(column: Column) -> Column:
    if _are_trimmed(column.texts):
        return column
    return column.mapped(lambda text: text if isinstance(text, Exact) else text.strip())


def _joined(cells: list[str]) -> str | None:
    """Returns the cells as one compact text, if splitting it would give them back."""
    joined = _JOINT.join(cells)
    is_plain = set(map(type, cells)) == {str}
    return joined if is_plain and joined.count(_JOINT) == len(cells) - 1 else None


def _are_trimmed(texts: Sequence[str]) -> bool:
    return list(map(str.strip, texts)) == texts
