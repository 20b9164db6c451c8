"""Rows that cannot be bought: unpublished, hidden or out of stock."""

import re
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from engine.catalog.arrays import Mask
from engine.ingest.cells.numbers import written
from engine.ingest.cells.states import is_marked, is_off
from engine.ingest.cells.units import unit_named
from engine.ingest.inference.topics import topic_of
from engine.ingest.table.column import Column
from engine.ingest.table.table import Table
from engine.ingest.words.headers import Header, header_of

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
    "picture",
)
_MARKED = "is marked {}"
_NOT_A_BRANCH = ("threshold", "other_price", "price", "money", "private", "picture")
_BRANCH = re.compile(r"(.+?) *(?:[(\[]|[:–-] )([^()\[\]]+)[)\]]?")


def status_header(name: str) -> Header:
    """Reads a header without the branch that it is about, as in "Sold out [High Street]"."""
    parts = _BRANCH.fullmatch(name)
    if parts and not topic_of(parts[2]) and not header_of(parts[2]).has(*_NOT_A_BRANCH):
        header = header_of(parts[1])
        if header.means("stock", "published", "hidden") and not unit_named(parts[2]):
            return header
    return header_of(name)


def stock_columns(table: Table) -> list[str]:
    return [column.name for column in table if column.texts and _tells_stock(column)]


def _tells_stock(column: Column) -> bool:
    header = status_header(column.name)
    unit = unit_named(header.unit) if header.unit else None
    if unit and unit.symbol in ("days", "months", "years"):
        return False
    if header.means("hidden"):
        # "Sold" may as well count the sales.
        return column.share(lambda text: text.isdigit() and text not in "01") == 0
    if header.means("stock", "published"):
        return True
    return header.has("stock") and not header.has(*_ABOUT_STOCK)


def unavailable(table: Table, names: Sequence[str]) -> dict[str, Mask]:
    """Maps each reason to its rows. Of several warehouses or branches, one that sells is enough."""
    alike: dict[tuple[str, str], list[Column]] = defaultdict(list)
    for column in map(table.__getitem__, names):
        header = status_header(column.name)
        if header.means("hidden"):
            alike[_MARKED, header.subject].append(column)
        elif header.means("published"):
            alike["is not published ({})", header.subject].append(column)
        else:
            is_a_count = column.share(written) > 0.5 and not column.is_bits
            alike["is out of stock ({})", "" if is_a_count else header.subject].append(column)
    reasons: dict[str, Mask] = {}
    for (reason, _), columns in alike.items():
        out = [column.where(is_marked if reason == _MARKED else is_off) for column in columns]
        # Where a mark means "gone", an empty cell means "here".
        pairs = zip(columns, out, strict=True)
        held = [~off & (column.stated | (reason == _MARKED)) for column, off in pairs]
        listed = ", ".join(f'"{column.name}"' for column in columns)
        reasons[reason.format(listed)] = np.any(out, axis=0) & ~np.any(held, axis=0)
    return reasons
