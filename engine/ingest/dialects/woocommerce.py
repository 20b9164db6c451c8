"""WooCommerce's product CSV. Its headers are in the shop's language; its product types are not."""

from dataclasses import replace

import numpy as np

from engine.catalog.arrays import Indices
from engine.ingest.catalog_toml import CatalogSettings
from engine.ingest.cells.states import is_off
from engine.ingest.dialects.options import with_options_as_columns
from engine.ingest.dialects.parents import inherited, inheriting, parent_rows
from engine.ingest.table.column import Column
from engine.ingest.table.table import Table
from engine.ingest.words.headers import header_of

_TYPES = {"simple", "variable", "variation", "grouped", "external", "subscription", "bundle"}
_SHOWN = ("category", "brand", "tags", "weight", "dimension")


def is_woocommerce(table: Table) -> bool:
    is_marked = any(header_of(name).has("group", "regular") for name in table.columns)
    return is_marked and _types(table) is not None and bool(_meaning(table, "id"))


def from_woocommerce(table: Table) -> Table:
    types = _types(table)
    assert types is not None
    table = with_options_as_columns(table)
    parents = np.full(len(table), -1)
    for references in _meaning(table, "group")[:1]:
        parents = parent_rows(table, references)
        table = _with_variations_filled_in(table, references, parents)
    is_parent = np.isin(np.arange(len(table)), parents)
    kind = types.mapped(_type).take(np.flatnonzero(~is_parent))
    table = table.take(np.flatnonzero(~is_parent)).without(
        {
            "is a group of other products": kind.where("grouped".__eq__),
            "has no variations to buy": kind.where("variable".__eq__),
        }
    )
    # "In stock?" already allows for back orders; the count beside it does not.
    stock = sorted(_meaning(table, "stock"), key=lambda c: (-c.fill, len(c.texts)))
    states = _meaning(table, "published") + stock[:1]
    categories = _meaning(table, "category")[:1]
    table = table.having(*(column.mapped(_with_bars) for column in categories))
    hints = CatalogSettings(stock=[column.name for column in states], decimal=".")
    shown = table.declared | {column.name for column in _meaning(table, *_SHOWN)}
    withheld = frozenset(table.columns.keys() - shown)
    return replace(table, format="WooCommerce export", hints=hints, withheld=withheld)


def _with_variations_filled_in(table: Table, references: Column, parents: Indices) -> Table:
    """A variation goes by its parent's id and name, and is hidden whenever its parent is."""
    ids = max(_meaning(table, "id"), key=lambda column: column.name.lower() == "id")
    groups = inherited(ids, parents, always=True).only(parents >= 0).otherwise(references)
    changed = [inherited(column, parents, always=True) for column in _meaning(table, "title")]
    for column in _meaning(table, "published"):
        hidden = column.where(is_off)
        changed.append(inherited(column, np.where(hidden[parents], parents, -1), always=True))
    prices = [column for column in table if header_of(column.name).has("price")]
    return inheriting(table, parents).having(groups.renamed(references.name), *changed, *prices)


def _with_bars(categories: str) -> str:
    """Commas part a product's categories; one inside a name has a backslash before it."""
    return ",".join(part.replace(",", " |") for part in categories.split("\\,"))


def _types(table: Table) -> Column | None:
    return next((c for c in table if c.share(lambda t: _type(t) in _TYPES) > 0.8), None)


def _type(text: str) -> str:
    return text.partition(",")[0].lower()


def _meaning(table: Table, *topics: str) -> list[Column]:
    return [column for column in table if header_of(column.name).means(*topics)]
