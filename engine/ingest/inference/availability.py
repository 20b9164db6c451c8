"""Rows that cannot be bought: unpublished, hidden or out of stock."""

from collections import defaultdict
from collections.abc import Callable, Mapping

import numpy as np

from engine.catalog.arrays import Mask
from engine.catalog.keys import folded
from engine.ingest.catalog_toml import CatalogSettings
from engine.ingest.cells.dates import stamps_in
from engine.ingest.cells.numbers import written
from engine.ingest.cells.states import is_marked, is_off, is_on, is_withdrawn
from engine.ingest.inference.stock import is_a_count, status_header
from engine.ingest.table.column import Column
from engine.ingest.table.table import Table
from engine.ingest.words.selling import is_phrase
from engine.ingest.words.vocabulary import words_of

_MARKED = "is marked {}"
_SOLD_OUT = "is out of stock ({})"


def value_key(text: str) -> str:
    """Returns one spelling for a status, whatever date follows it, and "0" for every zero."""
    number = written(text)
    is_nothing = number and not (number.before or number.after) and number.value(".") == 0
    words = " ".join(word for word in words_of(text) if not word.isdigit())
    return "0" if is_nothing else words or folded(text)


def rulings(roles: CatalogSettings, name: str) -> dict[str, bool]:
    """Returns what the owner has said of a column's values: whether each is for sale."""
    tables = (values for column, values in roles.status.items() if folded(column) == folded(name))
    return {value_key(value): sells for values in tables for value, sells in values.items()}


def unavailable(table: Table, roles: CatalogSettings) -> dict[str, Mask]:
    """Maps each reason to its rows. Of several warehouses or branches, one that sells is enough."""
    alike: dict[tuple[str, str], list[Column]] = defaultdict(list)
    for column in map(table.__getitem__, roles.stock or ()):
        header = status_header(column.name)
        if header.means("hidden"):
            alike[_MARKED, header.subject].append(column)
        elif header.means("published"):
            alike["is not published ({})", header.subject].append(column)
        else:
            alike[_SOLD_OUT, "" if is_a_count(column) else header.subject].append(column)
    reasons: dict[str, Mask] = {}
    for (reason, subject), columns in alike.items():
        usual = _is_marked_or_dated if reason == _MARKED else is_off
        out = [_withdrawn(column, rulings(roles, column.name), usual) for column in columns]
        # Where a mark means "gone", an empty cell means "here".
        pairs = zip(columns, out, strict=True)
        held = [~off & (column.stated | (reason == _MARKED)) for column, off in pairs]
        if (reason, subject) == (_SOLD_OUT, "") and table.hints.stock is None:
            held += _sold_without_stock(table)
        listed = ", ".join(f'"{column.name}"' for column in columns)
        reasons[reason.format(listed)] = np.any(out, axis=0) & ~np.any(held, axis=0)
    for column in map(table.__getitem__, roles.status):
        if column.name not in (roles.stock or ()):
            ruled = rulings(roles, column.name)
            # Where 0 means sold out, so does a count below it.
            below = _is_negative if ruled.get("0") is False else _never
            reasons[f'is not for sale ("{column.name}")'] = _withdrawn(column, ruled, below)
    if roles.price and roles.price not in roles.status:
        worded = table[roles.price].where(lambda text: text[0].isalpha() and is_withdrawn(text))
        reasons[f'is not for sale ("{roles.price}")'] = worded
    return reasons


def _withdrawn(column: Column, ruled: Mapping[str, bool], usual: Callable[[str], bool]) -> Mask:
    if not ruled:
        return column.where(usual)
    return column.where(lambda text: not ruled.get(value_key(text), not usual(text)))


def _is_marked_or_dated(text: str) -> bool:
    return is_marked(text) or bool(stamps_in(text))


def _is_negative(text: str) -> bool:
    return written(text) is not None and is_off(text)


def _never(_: str) -> bool:
    return False


def _sold_without_stock(table: Table) -> list[Mask]:
    """Lists the rows that are made or ordered on demand, or whose stock is not counted."""
    ordered = (c.where(is_on) for c in table if is_phrase(c.name, "on_demand"))
    return [*ordered, *(c.where(is_off) for c in table if is_phrase(c.name, "counted"))]
