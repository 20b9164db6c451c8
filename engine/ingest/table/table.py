"""Columns of text with what the file's format knows about them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

import numpy as np

from engine.catalog.arrays import Indices, Mask
from engine.catalog.errors import CatalogError, suggestion
from engine.catalog.keys import folded
from engine.ingest import limits
from engine.ingest.catalog_toml import CatalogSettings
from engine.ingest.table.column import Column
from engine.ingest.table.sheet import Sheet

ROWS_NAMED = 5

# Told the share of the work that is done, from 0 to 1.
Progress = Callable[[float], None]


def in_sheet(name: str) -> str:
    return f' in the sheet "{name}"'


@dataclass(frozen=True, eq=False)
class LeftOut:
    """Rows, numbered as their owner sees them, that give no product."""

    reason: str
    rows: Indices


@dataclass(frozen=True, eq=False)
class Table:
    """A table holds a file's columns, with each row's number in the file and, later, its product.

    A format that knows its own columns offers `hints`, which an owner's settings overrule. It says
    which are `declared` to be for shoppers and which are `withheld` from them. A product's
    page is at `link_path`, such as "/products/{Handle}", on the shop's site.
    Where rows come from several `sheets`, `sheet_of` names each one's.
    """

    columns: Mapping[str, Column]
    numbers: Indices
    format: str = ""
    separator: str = ""
    hints: CatalogSettings = field(default_factory=CatalogSettings)
    has_header_row: bool = True
    declared: frozenset[str] = frozenset()
    withheld: frozenset[str] = frozenset()
    link_path: str = ""
    # Hidden in a spreadsheet: they may withdraw a row or end a sale, but are never shown.
    unseen: frozenset[str] = frozenset()
    products: Column | None = None
    left_out: tuple[LeftOut, ...] = ()
    notes: tuple[str, ...] = ()
    sheets: tuple[Sheet, ...] = ()
    sheet_of: Column | None = None

    def __len__(self) -> int:
        return len(self.numbers)

    def __iter__(self) -> Iterator[Column]:
        return iter(self.columns.values())

    def find(self, *names: str) -> Column | None:
        """Returns the first of these columns that the table has, in any letter case."""
        found = (self.columns.get(name, self._by_spelling.get(folded(name))) for name in names)
        return next((column for column in found if column is not None), None)

    @cached_property
    def _by_spelling(self) -> dict[str, Column]:
        return {folded(name): column for name, column in reversed([*self.columns.items()])}

    def __getitem__(self, name: str) -> Column:
        column = self.find(name)
        if column is None:
            raise CatalogError(f'There is no column "{name}". {suggestion(name, self.columns)}')
        return column

    def meaning(self, *topics: str) -> list[Column]:
        """Lists the columns whose whole header names one of these topics."""
        return [column for column in self if column.header.means(*topics)]

    @cached_property
    def public(self) -> list[Column]:
        """The columns that are not empty or `unseen`, and whose header is not a private one."""
        seen = (column for column in self if column.texts and column.name not in self.unseen)
        return [column for column in seen if not column.header.has("private")]

    @property
    def repeated_text(self) -> int:
        """The number of letters in all the cells of the columns in which some text repeats."""
        columns = (column for column in self if len(column.texts) < column.fill * len(self))
        return sum(int(np.fromiter(map(len, c.texts), np.int64) @ c.counts) for c in columns)

    def having(self, *columns: Column) -> Self:
        return replace(self, columns={**self.columns, **{c.name: c for c in columns}})

    def declaring(self, *columns: Column) -> Self:
        return replace(self.having(*columns), declared=self.declared | {c.name for c in columns})

    def take(self, rows: Indices) -> Self:
        columns = {column.name: column.take(rows) for column in self}
        products = self.products
        if products is not None:
            is_a_column = self.columns.get(products.name) is products
            products = columns[products.name] if is_a_column else products.take(rows)
        sheet_of = None if self.sheet_of is None else self.sheet_of.take(rows)
        taken = replace(self, columns=columns, numbers=self.numbers[rows])
        return replace(taken, products=products, sheet_of=sheet_of)

    def without(self, reasons: Mapping[str, Mask]) -> Self:
        """Leaves rows out, each for the first reason that applies to it."""
        gone, left_out = np.zeros(len(self), np.bool_), list(self.left_out)
        for reason, rows in reasons.items():
            found = self._by_sheet(rows & ~gone).items()
            left_out += (LeftOut(reason + where, numbers) for where, numbers in found)
            gone |= rows
        if not gone.any():
            return self
        return replace(self.take(np.flatnonzero(~gone)), left_out=tuple(left_out))

    def repeated(self, column: Column, parts: Sequence[Sequence[str]]) -> Self:
        """Repeats each row for each part of its cell; `parts` has a list for each text."""
        lists = [*(listed or [""] for listed in parts), [""]]
        if all(len(listed) == 1 for listed in lists):
            return self.having(column.retexted([listed[0] for listed in lists[:-1]]))
        lengths = np.array(list(map(len, lists)))[column.codes]
        limits.check_shape(int(lengths.sum()), min(len(self.columns), limits.MOST_COLUMNS))
        limits.check_repeats(int(lengths.sum()), len(np.unique(self.numbers)), column.name)
        rows = np.repeat(np.arange(len(self)), lengths)
        cells = [part for code in column.codes.tolist() for part in lists[code]]
        return self.take(rows).having(Column.of(column.name, cells))

    def places(self, rows: Mask) -> str:
        """Names rows for the owner, as in "Rows 4, 9, 12 and 30 more"."""
        found = self._by_sheet(rows)
        where, numbers = next(iter(found.items()), ("", self.numbers[:0]))
        named, total = numbers[:ROWS_NAMED], sum(map(len, found.values()))
        more = f" and {total - len(named):,} more" if total > len(named) else ""
        return f"Row{'s' * (len(named) > 1)} {', '.join(map(str, named))}{where}{more}"

    def _by_sheet(self, rows: Mask) -> dict[str, Indices]:
        """Maps the words that name a sheet, or "" for the only one, to these rows' numbers."""
        if self.sheet_of is None:
            return {"": np.unique(self.numbers[rows])} if rows.any() else {}
        sheets, numbers = self.sheet_of.take(np.flatnonzero(rows)), self.numbers[rows]
        pairs = enumerate(map(in_sheet, sheets.texts))
        return {where: np.unique(numbers[sheets.codes == code]) for code, where in pairs}

    def quoted(self, column: Column, rows: Mask) -> str:
        """Names these rows and quotes the first one's cell, to begin a note for the owner."""
        return f'{self.places(rows)}: "{column[rows.argmax()][: limits.LONGEST_QUOTE]}"'

    def noting(self, *notes: str) -> Self:
        return replace(self, notes=(*self.notes, *notes))

    def unused_name(self, name: str) -> str:
        while self.find(name) is not None:
            name += "_"
        return name
