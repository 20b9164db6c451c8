"""Stock that is kept on a sheet of its own, joined to the products by their codes or names."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from engine.catalog.arrays import Indices
from engine.catalog.attribute import EMPTY
from engine.catalog.keys import folded
from engine.ingest.catalog_toml import CatalogSettings
from engine.ingest.doubts import Answer, in_doubt
from engine.ingest.inference.availability import unavailable
from engine.ingest.inference.sheet_goods import SheetGoods
from engine.ingest.inference.sheet_names import SheetName
from engine.ingest.inference.stock import is_a_count, stock_columns
from engine.ingest.inference.titles import title_columns
from engine.ingest.table.column import Column
from engine.ingest.table.table import Table
from engine.ingest.words.headers import header_of
from engine.ingest.words.selling import is_phrase

LEAST_MATCHED = 0.5


def with_stock_of(table: Table, sheet: SheetGoods, settings: CatalogSettings) -> Table:
    """Adds the sheet's stock columns, if it has any for these products. Asks if it may be stale."""
    said = {folded(name): is_used for name, is_used in settings.stock_sheets.items()}
    is_used = said.get(folded(sheet.name))
    is_refused = folded(sheet.name) in map(folded, settings.sell_sheets)
    if is_used is False or (not is_used and (is_refused or sheet.kind is SheetName.PAST)):
        return table
    if not (names := stock_columns(sheet.table)):
        return table
    out = np.any([*unavailable(sheet.table, CatalogSettings(stock=names)).values()], axis=0)
    # A product may have a row for each warehouse, and one that has it is enough.
    matches = _matches(table, sheet.table, np.argsort(~out, stable=True))
    key, rows = max(matches, key=lambda match: (match[1] >= 0).sum(), default=(None, None))
    if key is None or rows is None:
        return table
    if not is_used and not _is_plainly_the_stock(table, sheet, names):
        if not (gone := (rows >= 0) & out[rows]).any():
            return table
        raise in_doubt(
            "stock-sheet",
            sheet.name,
            key[gone.argmax()],
            Answer(label="use-stock", settings={"stock_sheets": {sheet.name: True}}),
            Answer(label="not-sheet", settings={"stock_sheets": {sheet.name: False}}),
        )
    # Left in, the products' own counts would pass for a second warehouse.
    own = (column for column in _counts(table) if column.name not in table.unseen)
    table = table.having(*(column.only(rows < 0) for column in own))
    for column in map(sheet.table.__getitem__, names):
        joined = column.recoded(np.where(rows >= 0, column.codes[rows], EMPTY))
        table = _with_stock(table, joined)
    return table.noting(f'Took the stock from the sheet "{sheet.name}".')


def _with_stock(table: Table, column: Column) -> Table:
    column = column.renamed(table.unused_name(column.name))
    hints = table.hints
    if hints.stock is not None:
        hints = hints.model_copy(update={"stock": [*hints.stock, column.name]})
    return replace(table.having(column), hints=hints, unseen=table.unseen | {column.name})


def _is_plainly_the_stock(table: Table, sheet: SheetGoods, names: list[str]) -> bool:
    """Tells it from last year's count, a supplier's, the quantities ordered or a second opinion."""
    if sheet.kind in (SheetName.DATED, SheetName.BUSINESS):
        return False
    is_named = header_of(sheet.name).has("stock") or not all(is_phrase(n, "count") for n in names)
    return is_named and not _counts(table)


def _counts(table: Table) -> list[Column]:
    return list(filter(is_a_count, map(table.__getitem__, stock_columns(table))))


def _matches(table: Table, stock: Table, order: Indices) -> Iterator[tuple[Column, Indices]]:
    """Yields each key that both have, with each product's last row of stock in `order`, or -1."""
    own_keys = _keys(table)
    for theirs in _keys(stock):
        cells = theirs.mapped(folded).take(order).cells
        row_of = {cell: row for cell, row in zip(cells, order.tolist(), strict=True) if cell}
        for own in own_keys:
            rows = own.coded(row_of.get(folded(text), -1) for text in own.texts)
            found = len(np.unique(rows[rows >= 0]))
            if found and found >= LEAST_MATCHED * min(len(row_of), len(own.texts)):
                yield own, rows


def _keys(table: Table) -> list[Column]:
    # Any sheet may count its rows from 1.
    codes = [c for c in table if c.header.has("id") and not c.header.has("row_number")]
    first = [c for c in table.public[:1] if not c.header.matches]
    return [*codes, *map(table.__getitem__, title_columns(table)[-1:]), *first]
