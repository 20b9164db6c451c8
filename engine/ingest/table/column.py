"""One column of text, held as its distinct cells so that each is read only once."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, compress, count
from operator import itemgetter
from typing import Self, SupportsIndex

import numpy as np

from engine.catalog.arrays import Indices, Mask, Scores
from engine.catalog.attribute import EMPTY
from engine.ingest.words.headers import Header, header_of

SAMPLE_SIZE = 500


class Coder:
    """Numbers texts in order of first appearance; the empty text is EMPTY."""

    def __init__(self) -> None:
        self._codes: dict[str, int] = defaultdict(count().__next__, {"": EMPTY})

    def __call__(self, cells: Sequence[str]) -> Indices:
        # Quicker than a lookup for each cell. With under two keys it would not return a tuple.
        codes = itemgetter(*cells, "", "")(self._codes)
        return np.fromiter(codes, np.int32, len(cells))

    def __len__(self) -> int:
        return len(self._codes) - 1

    @property
    def texts(self) -> list[str]:
        return list(self._codes)[1:]


@dataclass(frozen=True, eq=False)
class Column:
    """A column holds its distinct, non-empty `texts`, all in use, and each row's code or EMPTY."""

    name: str
    texts: Sequence[str]
    codes: Indices

    @classmethod
    def of(cls, name: str, cells: Sequence[str]) -> Self:
        coder = Coder()
        codes = coder(cells)
        return cls(name, coder.texts, codes)

    def __len__(self) -> int:
        return len(self.codes)

    def __getitem__(self, row: SupportsIndex) -> str:
        code = self.codes[row.__index__()]
        return "" if code == EMPTY else self.texts[code]

    @property
    def header(self) -> Header:
        return header_of(self.name)

    @property
    def cells(self) -> list[str]:
        return list(map([*self.texts, ""].__getitem__, self.codes.tolist()))

    @cached_property
    def stated(self) -> Mask:
        return np.asarray(self.codes != EMPTY)

    @cached_property
    def counts(self) -> Indices:
        return np.bincount(self.codes + 1, minlength=len(self.texts) + 1)[1:]

    @cached_property
    def fill(self) -> float:
        return float(self.stated.mean()) if len(self) else 0

    @property
    def variety(self) -> float:
        """Distinct cells for each stated one: 1 where no cell repeats."""
        return len(self.texts) / max(self.fill * len(self), 1)

    @property
    def is_bits(self) -> bool:
        return all(text in ("0", "1") for text in self.texts)

    @cached_property
    def sample(self) -> list[str]:
        codes = self.codes[self.stated]
        return [self.texts[code] for code in codes[some_of(len(codes), SAMPLE_SIZE)].tolist()]

    def share(self, test: Callable[[str], object]) -> float:
        """Estimates what share of the stated cells pass the test."""
        passed = {text: bool(test(text)) for text in set(self.sample)}
        return sum(map(passed.__getitem__, self.sample)) / max(len(self.sample), 1)

    def where(self, test: Callable[[str], object]) -> Mask:
        return np.array([*map(bool, map(test, self.texts)), False])[self.codes]

    def spread(self, amounts: Iterable[float]) -> Scores:
        """Given an amount for each text, returns each row's amount; NaN where the cell is empty."""
        return np.fromiter(chain(amounts, [np.nan]), np.float64)[self.codes]

    def coded(self, codes: Iterable[int]) -> Indices:
        """Given a code for each text, returns each row's code; EMPTY where the cell is empty."""
        return np.array([*codes, EMPTY], np.int32)[self.codes]

    def mapped(self, change: Callable[[str], str]) -> Self:
        return self.retexted(list(map(change, self.texts)))

    def retexted(self, texts: Sequence[str]) -> Self:
        """Replaces each text by its counterpart, which may be empty or repeat another."""
        if texts == self.texts:
            return self
        coder = Coder()
        codes = coder([*texts, ""])[self.codes]
        return replace(self, texts=coder.texts, codes=codes)

    def recoded(self, codes: Indices) -> Self:
        used = np.bincount(codes + 1, minlength=len(self.texts) + 1)[1:] > 0
        if used.all():
            return replace(self, codes=codes)
        renumbered = np.append(np.cumsum(used) - 1, EMPTY).astype(np.int32)
        texts = list(compress(self.texts, used.tolist()))
        return replace(self, texts=texts, codes=renumbered[codes])

    def extended(self, more: Sequence[str], codes: Indices) -> Self:
        """Takes new codes, which number its own texts and then those in `more`."""
        coder = Coder()
        merged = coder([*self.texts, *more, ""])[codes]
        return replace(self, texts=coder.texts).recoded(merged)

    def take(self, rows: Indices) -> Self:
        return self.recoded(self.codes[rows])

    def only(self, kept: Mask) -> Self:
        return self.recoded(np.where(kept, self.codes, EMPTY))

    def otherwise(self, other: "Column") -> Self:
        """Fills its empty cells from another column."""
        coder = Coder()
        own, others = coder([*self.texts, ""]), coder([*other.texts, ""])
        codes = np.where(self.stated, own[self.codes], others[other.codes])
        return replace(self, texts=coder.texts).recoded(codes)

    def renamed(self, name: str) -> Self:
        return replace(self, name=name)


def some_of(total: int, most: int) -> Indices:
    """Samples up to `most` places below `total`: always the same, but in step with no pattern."""
    if total <= most:
        return np.arange(total)
    return np.sort(np.random.default_rng(0).choice(total, most, replace=False))


def alike(columns: Iterable[Indices], rows: int) -> Indices:
    """Finds for each row the first row that has the same codes in all these columns."""
    keys, ceiling = np.zeros(rows, np.int64), 1
    for codes in columns:
        width = int(codes.max(initial=0)) + 2
        if ceiling * width >= 2**62:
            keys, ceiling = np.unique(keys, return_inverse=True)[1], rows
        keys, ceiling = keys * width + codes + 1, ceiling * width
    _, firsts, groups = np.unique(keys, return_index=True, return_inverse=True)
    return np.asarray(firsts[groups])
