"""Columns of text with what the file's format knows about them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from engine.catalog.arrays import Indices, Mask
from engine.catalog.errors import CatalogError, suggestion
from engine.catalog.keys import folded
from engine.catalog.settings import CatalogSettings
from engine.catalog.table.column import Column

# Told the share of the work that is done, from 0 to 1.
Progress = Callable[[float], None]


@dataclass(frozen=True, eq=False)
class LeftOut:
    """Rows, numbered as their owner sees them, that give no product."""

    reason: str
    rows: Indices


@dataclass(frozen=True, eq=False)
class Table:
    """`numbers` gives each row's number in the file.

    A format that knows its own columns offers `hints`, which an owner's settings overrule, and
    lists in `public` the only columns that may be shown unless the owner says otherwise.
    """

    columns: Mapping[str, Column]
    numbers: Indices
    format: str = ""
    separator: str = ""
    hints: CatalogSettings = field(default_factory=CatalogSettings)
    public: frozenset[str] | None = None
    left_out: tuple[LeftOut, ...] = ()
    notes: tuple[str, ...] = ()

    def __len__(self) -> int:
        return len(self.numbers)

    def __iter__(self) -> Iterator[Column]:
        return iter(self.columns.values())

    def find(self, *names: str) -> Column | None:
        """The first of these columns that the table has, in any letter case."""
        by_spelling = {folded(name): column for name, column in reversed(list(self.columns.items()))}
        found = (self.columns.get(name, by_spelling.get(folded(name))) for name in names)
        return next((column for column in found if column is not None), None)

    def __getitem__(self, name: str) -> Column:
        column = self.columns[name] if name in self.columns else self.find(name)
        if column is None:
            raise CatalogError(f'There is no column "{name}". {suggestion(name, self.columns)}')
        return column

    def having(self, *columns: Column) -> Self:
        return replace(self, columns={**self.columns, **{c.name: c for c in columns}})

    def take(self, rows: Indices) -> Self:
        columns = {column.name: column.take(rows) for column in self}
        return replace(self, columns=columns, numbers=self.numbers[rows])

    def without(self, reasons: Mapping[str, Mask]) -> Self:
        """Leaves rows out, each for the first reason that applies to it."""
        gone, left_out = np.zeros(len(self), np.bool_), list(self.left_out)
        for reason, rows in reasons.items():
            if (rows & ~gone).any():
                left_out.append(LeftOut(reason, np.unique(self.numbers[rows & ~gone])))
                gone |= rows
        if not gone.any():
            return self
        return replace(self.take(np.flatnonzero(~gone)), left_out=tuple(left_out))

    def repeated(self, column: Column, parts: Sequence[Sequence[str]]) -> Self:
        """Each row once for each part of its cell; `parts` has a list for each text."""
        lists = [*(listed or [""] for listed in parts), [""]]
        rows = np.repeat(np.arange(len(self)), np.array(list(map(len, lists)))[column.codes])
        cells = [part for code in column.codes.tolist() for part in lists[code]]
        return self.take(rows).having(Column.of(column.name, cells))

    def noting(self, *notes: str) -> Self:
        return replace(self, notes=(*self.notes, *notes))

    def unused_name(self, name: str) -> str:
        while self.find(name) is not None:
            name += "_"
        return name
