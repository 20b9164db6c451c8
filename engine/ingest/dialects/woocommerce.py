"""WooCommerce's product CSV. Its headers are in the shop's language; its product types are not."""

from dataclasses import replace

import numpy as np

from engine.catalog.arrays import Indices
from engine.ingest.catalog_toml import CatalogSettings
from engine.ingest.cells.states import is_off
from engine.ingest.dialects.options import with_options_as_columns
from engine.ingest.dialects.parents import childless_rows, inherited, inheriting, parent_rows
from engine.ingest.table.column import Column
from engine.ingest.table.table import Table

_TYPES = {"simple", "variable", "variation", "grouped", "external", "subscription", "bundle"}
_SHOWN = ("category", "brand", "tags", "weight", "dimension")


def is_woocommerce(table: Table) -> bool:
    is_marked = any(column.header.has("group", "regular") for column in table)
    return is_marked and _types(table) is not None and bool(table.meaning("id"))


def from_woocommerce(table: Table) -> Table:
    types = _types(table)
    assert types is not None
    table = with_options_as_columns(table)
    parents = np.full(len(table), -1)
    for references in table.meaning("group")[:1]:
        parents = parent_rows(table, references)
        table = _with_variations_filled_in(table, references, parents)
    rows = childless_rows(parents)
    kind = types.mapped(_type).take(rows)
    groups, empty = kind.where("grouped".__eq__), kind.where("variable".__eq__)
    reasons = {"is a group of other products": groups, "has no variations to buy": empty}
    table = table.take(rows).without(reasons)
    # "In stock?" already allows for back orders; the count beside it does not.
    stock = sorted(table.meaning("stock"), key=lambda c: (-c.fill, len(c.texts)))
    states = table.meaning("published") + stock[:1]
    categories = table.meaning("category")[:1]
    table = table.having(*(column.mapped(_with_bars) for column in categories))
    hints = CatalogSettings(stock=[column.name for column in states], decimal=".")
    shown = table.declared | {column.name for column in table.meaning(*_SHOWN)}
    withheld = frozenset(table.columns.keys() - shown)
    return replace(table, format="WooCommerce export", hints=hints, withheld=withheld)


def _with_variations_filled_in(table: Table, references: Column, parents: Indices) -> Table:
    """Gives each variation its parent's id and name, and hides it whenever its parent is hidden."""
    ids = max(table.meaning("id"), key=lambda column: column.name.lower() == "id")
    groups = inherited(ids, parents, always=True).only(parents >= 0).otherwise(references)
    changed = [inherited(column, parents, always=True) for column in table.meaning("title")]
    for column in table.meaning("published"):
        hidden = column.where(is_off)
        changed.append(inherited(column, np.where(hidden[parents], parents, -1), always=True))
    prices = [column for column in table if column.header.has("price")]
    return inheriting(table, parents).having(groups.renamed(references.name), *changed, *prices)


def _with_bars(categories: str) -> str:
    """Separates categories with bars, not commas. A comma in a name has a backslash before it."""
    return ",".join(part.replace(",", " |") for part in categories.split("\\,"))


def _types(table: Table) -> Column | None:
    return next((c for c in table if c.share(lambda t: _type(t) in _TYPES) > 0.8), None)


def _type(text: str) -> str:
    return text.partition(",")[0].lower()
