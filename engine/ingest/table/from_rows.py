"""A table from rows of text, as a spreadsheet or a delimited file holds them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import reduce
from itertools import chain, islice
from operator import iadd

import numpy as np

from engine.catalog.arrays import Mask
from engine.catalog.errors import CatalogError
from engine.ingest import limits
from engine.ingest.table.growing_column import GrowingColumn
from engine.ingest.table.header_row import ROWS_SEARCHED, column_names, header_place
from engine.ingest.table.table import Table

# Small enough to stay in the processor's cache while it is turned into columns.
BATCH = 512
MOST_SHIFTED = 0.2
SHIFTED = "has more cells than the header, so its values may be in the wrong columns"


class NoHeader(CatalogError):
    """None of the first rows names the columns."""


@dataclass
class _Ragged:
    """The places of rows that are not as wide as the header."""

    short: list[int] = field(default_factory=list)
    overfull: list[int] = field(default_factory=list)
    padded: list[int] = field(default_factory=list)


def table_from_rows(rows: Iterator[list[str]], separator: str = "") -> Table:
    top = list(islice(rows, ROWS_SEARCHED))
    for row in top:
        limits.check_shape(0, sum(map(bool, row)))
    place = header_place(top)
    if place is None:
        raise NoHeader(
            "No row of column names was found. The file needs a row such as "
            '"Name, Price, Colour" above its products, with at least two columns.'
        )
    header = top[place]
    while len(header) > limits.MOST_COLUMNS and not header[-1]:
        header.pop()
    names = column_names([cell.strip()[: limits.LONGEST_NAME] for cell in header])
    first_number = place + 2
    growing = [GrowingColumn() for _ in names]
    ragged, total = _Ragged(), 0
    body = chain(top[place + 1 :], rows)
    while batch := list(islice(body, BATCH)):
        limits.check_shape(total + len(batch), len(names))
        if set(map(len, batch)) != {len(names)}:
            for index, row in enumerate(batch, total):
                _check_quotes(row, len(names), separator, first_number + index)
                _fit(row, len(names), index, ragged)
        cells: list[str] = reduce(iadd, batch, [])
        for at, column in enumerate(growing):
            column.extend(cells[at :: len(names)])
        total += len(batch)
        # Freed while it is still in the cache, so that the next batch takes its place there.
        del batch, cells
    columns = {name: growing.pop(0).finished(name) for name in names}
    table = Table(columns, np.arange(total, dtype=np.int32) + first_number, separator=separator)
    return _without_broken_rows(table, ragged)


def _fit(row: list[str], width: int, index: int, ragged: _Ragged) -> None:
    if len(row) != width and any(map(str.strip, row)):
        if len(row) < width:
            ragged.short.append(index)
        else:
            (ragged.overfull if any(map(str.strip, row[width:])) else ragged.padded).append(index)
    row[width:] = []
    row.extend([""] * (width - len(row)))


def _check_quotes(row: Sequence[str], width: int, separator: str, number: int) -> None:
    if separator and len(row) != width:
        for cell in filter(None, row):
            if any(line.count(separator) >= width - 1 for line in cell.splitlines()[1:]):
                start = cell.splitlines()[0][: limits.LONGEST_QUOTE]
                raise CatalogError(
                    f'Row {number} opens a quotation mark (") and never closes it, so the rows '
                    f'after it run together: "{start}". Remove or close it.'
                )


def _without_broken_rows(table: Table, ragged: _Ragged) -> Table:
    def mask(places: Sequence[int]) -> Mask:
        return np.isin(np.arange(len(table)), places)

    filled = np.logical_or.reduce([column.stated for column in table])
    rows = int(filled.sum())
    shifted = mask(ragged.overfull)
    if len(ragged.overfull) > max(1, rows * MOST_SHIFTED):
        raise CatalogError(
            f"Row {table.numbers[ragged.overfull[0]]} and {len(ragged.overfull) - 1} more have "
            "more cells than the header has names. Give every column a name, and put a value that "
            f'contains "{table.separator}" in double quotes.'
        )
    # An extra, empty cell is harmless unless it may be the last column's, pushed to the right.
    last = list(table)[-1]
    regular = filled & ~mask(ragged.padded + ragged.short)
    if len(ragged.padded) < rows / 2 and (regular & ~last.stated).any():
        shifted |= mask(ragged.padded) & (last.stated | (last.fill < 0.5))
    cut_short = mask(ragged.short) if ragged.short == [len(table) - 1] else mask([])
    cut_short &= last.stated[regular].all() & (rows > 2)
    table = table.without({SHIFTED: shifted, "is cut short": cut_short})
    filled = filled[~(shifted | cut_short)]
    return table if filled.all() else table.take(np.flatnonzero(filled))
