"""Shopify's product CSV, under its older and its newer headers."""

import re
from dataclasses import replace

import numpy as np

from engine.ingest.catalog_toml import CatalogSettings
from engine.ingest.dialects.options import with_options_as_columns
from engine.ingest.dialects.parents import inherited
from engine.ingest.table.column import Column, alike
from engine.ingest.table.table import Table
from engine.ingest.words.headers import header_of
from engine.ingest.words.vocabulary import says

_HANDLE = ("Handle", "URL handle")
_PRICE = ("Variant Price", "Price")
_COUNT = ("Variant Inventory Qty", "Inventory quantity")
_OF_THE_VARIANT = re.compile(r"variant|option\d value|price|inventory|sku|barcode", re.IGNORECASE)
_SHOWN = re.compile(
    r"vendor|type|tags|product category|google shopping / (gender|age group|condition)"
    r"|.*\(product\.metafields\.shopify\..*",
    re.IGNORECASE,
)


def is_shopify(table: Table) -> bool:
    marks = (_HANDLE, ("Title",), _PRICE, ("Option1 Value", "Variant Price"))
    return all(table.find(*names) is not None for names in marks)


def from_shopify(table: Table) -> Table:
    """Fills in variants from their product's first row, and drops rows that only add a picture."""
    handles, prices = _found(table, _HANDLE), _found(table, _PRICE)
    own = np.arange(len(table))
    firsts = np.where(handles.stated, alike([handles.codes], len(table)), own)
    is_variant = (firsts == own) | prices.stated | _found(table, ("Option1 Value",)).stated
    shared = [column for column in table if not _OF_THE_VARIANT.match(column.name)]
    table = table.having(*(inherited(column, firsts) for column in shared))
    table = with_options_as_columns(table.take(np.flatnonzero(is_variant)))
    pictures = _found(table, ("Image Src", "Product image URL"))
    pictures = _found(table, ("Variant Image", "Variant image URL")).otherwise(pictures)
    table = table.having(
        *(c for c in (pictures, _binding_counts(table)) if c.name in table.columns)
    )
    states = map(table.find, ("Published", "Published on online store", "Status", *_COUNT))
    kinds = (_found(table, ("Type",)), _found(table, ("Product Category",)))
    hints = CatalogSettings(
        group=handles.name,
        id="",
        title=[table["Title"].name],
        price=prices.name,
        sale_price="",
        picture=pictures.name if pictures.name in table.columns else None,
        stock=[column.name for column in states if column is not None],
        department=next((c.name for c in kinds if c.fill > 0.7 and len(c.texts) > 1), None),
        decimal=".",
    )
    shown = table.declared | set(filter(_SHOWN.fullmatch, table.columns))
    declared = frozenset(name for name in shown if not header_of(name).means("tags"))
    withheld = frozenset(table.columns.keys() - shown)
    return replace(
        table, format="Shopify export", hints=hints, declared=declared, withheld=withheld
    )


def _binding_counts(table: Table) -> Column:
    """Keeps the stock counts that can stop a sale: those tracked, and not to be oversold."""
    policies = _found(table, ("Variant Inventory Policy", "Continue selling when out of stock"))
    binding = ~policies.where(lambda text: text.lower() == "continue" or says(text, "yes"))
    trackers = table.find("Variant Inventory Tracker", "Inventory tracker")
    return _found(table, _COUNT).only(binding if trackers is None else binding & trackers.stated)


def _found(table: Table, names: tuple[str, ...]) -> Column:
    column = table.find(*names)
    return Column.of(names[0], [""] * len(table)) if column is None else column
