"""Magento 1's and OpenMage's two product CSVs, put into the columns of Magento 2's."""

from collections.abc import Callable

import numpy as np

from engine.catalog.arrays import Mask
from engine.ingest.catalog_toml import CatalogSettings
from engine.ingest.cells.states import is_off, is_on
from engine.ingest.dialects.export import dropping, flag_column, found, holds
from engine.ingest.dialects.magento import from_magento
from engine.ingest.dialects.parents import inherited
from engine.ingest.inference.availability import rulings, value_key
from engine.ingest.inference.statuses import value_doubt
from engine.ingest.table.column import Column
from engine.ingest.table.table import Table
from engine.ingest.words.vocabulary import says, words_of

_RENAMED = {
    "product_type": ("type", "_type"),
    "attribute_set_code": ("attribute_set", "_attribute_set"),
    "product_websites": ("websites", "_product_websites"),
    "store_view_code": ("store", "_store"),
    "special_price_from_date": ("special_from_date",),
    "special_price_to_date": ("special_to_date",),
    "allow_backorders": ("backorders",),
    "category": ("_category",),
}


def is_magento_one(table: Table) -> bool:
    is_typed = holds(found(table, "type", "_type"), "simple", "configurable").any()
    has_a_set = table.find("attribute_set", "_attribute_set")
    return bool(is_typed and has_a_set and table.find("sku") and table.find("name"))


def from_magento_one(table: Table, settings: CatalogSettings) -> Table:
    for name, olds in _RENAMED.items():
        if (column := table.find(*olds)) is not None:
            table = dropping(table, column).having(column.renamed(name))
    skus, views = table["sku"], found(table, "store_view_code")
    views = views.only(~holds(views, "admin"))
    above = np.maximum.accumulate(np.where(skus.stated, np.arange(len(table)), -1))
    table = table.having(inherited(skus, above), views)
    # The other rows only add a picture or a category to the product above.
    is_own = table["product_type"].stated | table["name"].stated | views.stated
    table = table.take(np.flatnonzero(is_own))
    status, visibility = found(table, "status"), found(table, "visibility")
    online = flag_column("product_online", _off(status, _is_enabled, settings))
    unlisted = _off(visibility, _is_listed, settings)
    listed = flag_column(visibility.name, unlisted).mapped({"1": "4", "0": "1"}.__getitem__)
    table = table.having(online.only(status.stated), listed.only(visibility.stated))
    return from_magento(table, settings)


def _off(column: Column, read: Callable[[str], bool | None], settings: CatalogSettings) -> Mask:
    """Finds the rows that say no, in the admin's own language. Asks about an unknown word."""
    ruled = rulings(settings, column.name)
    meanings = {text: ruled.get(value_key(text), read(text)) for text in column.texts}
    for text, meaning in meanings.items():
        if meaning is None:
            raise value_doubt(column, text)
    return column.where(lambda text: not meanings[text])


def _is_enabled(text: str) -> bool | None:
    if text == "2" or is_off(text):
        return False
    return is_on(text) or None


def _is_listed(text: str) -> bool | None:
    """Reads "Not Visible Individually". Only "Catalog, Search" has a comma in every language."""
    words = words_of(text)
    if text == "1" or any(word == "not" or says(word, "no") for word in words):
        return False
    return text.isdigit() or "," in text or is_on(text) or None
