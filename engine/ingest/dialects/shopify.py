"""Shopify's product CSV, under its older and its newer headers."""

import re
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from engine.ingest.catalog_toml import CatalogSettings
from engine.ingest.dialects.export import as_export, found
from engine.ingest.dialects.options import with_options_as_columns
from engine.ingest.dialects.parents import inherited
from engine.ingest.dialects.shopify_locations import is_inventory, with_locations_summed
from engine.ingest.inference.staff_text import is_a_name
from engine.ingest.table.column import Column, alike
from engine.ingest.table.table import Table
from engine.ingest.words.headers import header_of
from engine.ingest.words.vocabulary import says

_HANDLE = ("Handle", "URL handle")
_PRICE = ("Variant Price", "Price")
_COUNT = ("Variant Inventory Qty", "Inventory quantity")
_TRACKER = ("Variant Inventory Tracker", "Inventory tracker")
_OF_THE_VARIANT = re.compile(r"variant|option\d value|price|inventory|sku|barcode", re.IGNORECASE)
_SHOWN = re.compile(
    r"vendor|type|tags|product category|google shopping / (gender|age group|condition)"
    r"|.*\(product\.metafields\.shopify\..*",
    re.IGNORECASE,
)
# An app's metafields may be for staff, so each is judged as any other column is.
_OWN_METAFIELD = re.compile(r".*\((?:product|variant)\.metafields\.(?!reviews\.|global\.)\w+\..*")
_CUSTOM_METAFIELD = re.compile(r".*\((?:product|variant)\.metafields\.custom\..*")


def is_shopify(table: Table) -> bool:
    has_prices = table.find(*_PRICE) and table.find("Option1 Value", "Variant Price")
    return bool(
        table.find(*_HANDLE) and table.find("Title") and (has_prices or is_inventory(table))
    )


def from_shopify(table: Table, settings: CatalogSettings) -> Table:
    """Fills in variants from their product's first row, and drops rows that only add a picture."""
    table = with_locations_summed(table, found(table, *_HANDLE), found(table, *_COUNT).name)
    handles, prices = found(table, *_HANDLE), found(table, *_PRICE)
    own = np.arange(len(table))
    firsts = np.where(handles.stated, alike([handles.codes], len(table)), own)
    is_variant = (firsts == own) | prices.stated | found(table, "Option1 Value").stated
    shared = [column for column in table if not _OF_THE_VARIANT.match(column.name)]
    table = table.having(*(inherited(column, firsts) for column in shared))
    table = with_options_as_columns(table.take(np.flatnonzero(is_variant)))
    pictures = found(table, "Image Src", "Product image URL")
    pictures = found(table, "Variant Image", "Variant image URL").otherwise(pictures)
    table = table.having(
        *(c for c in (pictures, _binding_counts(table)) if c.name in table.columns)
    )
    states = map(table.find, ("Published", "Published on online store", "Status", *_COUNT))
    kinds = (found(table, "Type"), found(table, "Product Category"))
    hints = CatalogSettings(
        group=handles.name,
        id="",
        title=[table["Title"].name],
        price=prices.name if prices.name in table.columns else "",
        sale_price="",
        picture=pictures.name if pictures.name in table.columns else None,
        stock=[column.name for column in states if column is not None],
        department=next((c.name for c in kinds if c.fill > 0.7 and len(c.texts) > 1), None),
    )
    shown = table.declared | set(filter(_SHOWN.fullmatch, table.columns))
    shown |= {column.name for column in table if _is_for_the_product_page(column)}
    declared = frozenset(name for name in shown if not header_of(name).means("tags"))
    shown |= set(filter(_OWN_METAFIELD.fullmatch, table.columns))
    table = replace(table, declared=declared).noting(*_gaps(table))
    return as_export(table, "Shopify", hints, shown, f"/products/{{{handles.name}}}")


def _is_for_the_product_page(column: Column) -> bool:
    """Tells a shop's own metafield from one of bare numbers or names, which may be its books."""
    if not _CUSTOM_METAFIELD.fullmatch(column.name):
        return False
    return column.share(lambda text: is_a_name(text) or not any(map(str.isalpha, text))) < 0.5


def _gaps(table: Table) -> Iterator[str]:
    if not table.find(*_PRICE):
        yield (
            "This is Shopify's inventory export, which has no prices and does not mark drafts. "
            "The export from the Products page has both."
        )
    elif found(table, *_TRACKER).texts and not table.find(*_COUNT):
        yield (
            "Shopify leaves stock out of this export when a shop has several locations, so "
            f'nothing counts as sold out. To change that, add a column "{_COUNT[0]}".'
        )


def _binding_counts(table: Table) -> Column:
    """Keeps the stock counts that can stop a sale: those tracked, and not to be oversold."""
    policies = found(table, "Variant Inventory Policy", "Continue selling when out of stock")
    binding = ~policies.where(lambda text: text.lower() == "continue" or says(text, "yes"))
    trackers = table.find(*_TRACKER)
    return found(table, *_COUNT).only(binding if trackers is None else binding & trackers.stated)
