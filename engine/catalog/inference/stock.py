"""Rows that cannot be bought: unpublished, hidden or out of stock."""

from collections.abc import Sequence

import numpy as np

from engine.catalog.arrays import Mask
from engine.catalog.cells.numbers import written
from engine.catalog.cells.states import is_marked, is_off
from engine.catalog.table.column import Column
from engine.catalog.table.table import Table
from engine.catalog.words.headers import header_of

_ABOUT_STOCK = (
    "private",
    "technical",
    "threshold",
    "price",
    "money",
    "id",
    "place",
    "colour",
    "size",
)


def stock_columns(table: Table) -> list[str]:
    return [column.name for column in table if column.texts and _tells_stock(column)]


def _tells_stock(column: Column) -> bool:
    header = header_of(column.name)
    if header.means("hidden"):
        # "Sold" may as well count the sales.
        return column.share(lambda text: text.isdigit() and text not in "01") == 0
    if header.means("stock", "published"):
        return True
    return header.has("stock") and not header.has(*_ABOUT_STOCK)


def unavailable(table: Table, names: Sequence[str]) -> dict[str, Mask]:
    """Each reason with its rows. Of counts for several warehouses, one above zero is enough."""
    reasons: dict[str, Mask] = {}
    counts: list[Column] = []
    for column in map(table.__getitem__, names):
        header = header_of(column.name)
        if header.means("hidden"):
            reasons[f'is marked "{column.name}"'] = column.where(is_marked)
        elif header.means("published"):
            reasons[f'is not published ("{column.name}")'] = column.where(is_off)
        elif column.share(written) > 0.5 and not column.is_bits:
            counts.append(column)
        else:
            reasons[f'is out of stock ("{column.name}")'] = column.where(is_off)
    if counts:
        out = [column.where(is_off) for column in counts]
        held = [column.stated & ~off for column, off in zip(counts, out, strict=True)]
        listed = ", ".join(f'"{column.name}"' for column in counts)
        reasons[f"is out of stock ({listed})"] = np.any(out, axis=0) & ~np.any(held, axis=0)
    return reasons
