"""BigCommerce's product CSV, in its current layout and its older "Bulk Edit" one."""

import json
import re
from contextlib import suppress

import numpy as np

from engine.catalog.arrays import Indices
from engine.ingest.catalog_toml import CatalogSettings
from engine.ingest.dialects.bigcommerce_rules import Offers, choices_in, with_rules_applied
from engine.ingest.dialects.export import (
    amount_column,
    amounts_of,
    as_export,
    flag_column,
    found,
    holds,
    name_if_filled,
    unpacked,
    with_specifications,
)
from engine.ingest.dialects.parents import (
    and_children,
    childless_rows,
    from_children,
    inherited,
    inheriting,
)
from engine.ingest.table.column import Column
from engine.ingest.table.table import Table

PAGE = "Page path"

_KIND = ("Item", "Item Type")
_NAME = ("Name", "Product Name")
_TRACKING = ("Inventory Tracking", "Track Inventory")
_VISIBLE = ("Is Visible", "Product Visible?")
_SKU = ("SKU", "Product Code/SKU")
_PICTURES = (
    *("Variant Image URL", "Internal Image URL (Export)", "Image URL (Import)"),
    *("Product Image URL - 1", "Product Image File - 1"),
)
_NO = ("false", "n", "no", "0")


def is_bigcommerce(table: Table) -> bool:
    has_own = table.find(*_TRACKING, *_VISIBLE, "Product Code/SKU", "Options")
    return bool(has_own and table.find(*_NAME) and holds(found(table, *_KIND), "product").any())


def from_bigcommerce(table: Table, settings: CatalogSettings) -> Table:
    kinds, names, price = found(table, *_KIND), found(table, *_NAME), found(table, "Price")
    is_product, is_variant = holds(kinds, "product"), holds(kinds, "variant", "sku")
    # Every other row belongs to the product above it.
    owners = np.maximum.accumulate(np.where(is_product, np.arange(len(table)), -1))
    parents = np.where(is_variant, owners, -1)
    choices = found(table, "Options").otherwise(names).only(~is_product)
    offers = with_rules_applied(
        _offers(table, parents), holds(kinds, "rule"), owners, parents, choices, found(table, *_SKU)
    )
    hidden = holds(found(table, *_VISIBLE), *_NO)
    states = (
        flag_column(found(table, *_VISIBLE).name, and_children(hidden, parents)),
        flag_column(table.unused_name("For sale"), offers.barred),
        _binding_counts(table, parents),
    )
    pictures = _pictures(table, owners, np.where(holds(kinds, "image"), owners, -1))
    sales = amount_column(found(table, "Sale Price").name, offers.sales)
    ids = (found(table, "ID", "Product ID"), found(table, *_SKU), names)
    group = next((column for column in ids if column.stated[is_product].all()), names)
    pages = found(table, "Product URL").mapped(lambda text: text[1:] if text[0] == "/" else "")
    table = inheriting(table.having(pages.renamed(PAGE)), parents).having(
        *(inherited(column, parents, always=True) for column in (group, names)),
        *(amount_column(price.name, offers.prices), sales, pictures, *states),
    )
    specifications = (
        *unpacked(choices.only(is_variant), lambda text: dict(choices_in(text))),
        *unpacked(found(table, "Custom Fields", "Product Custom Fields"), _custom_fields),
    )
    table = with_specifications(table, specifications)
    # The current layout has only the ids of categories.
    if (categories := found(table, "Category")).texts:
        table = table.having(categories.mapped(_paths))
    hints = CatalogSettings(
        id="",
        group=group.name,
        title=[names.name],
        price=price.name if price.texts else "",
        sale_price=name_if_filled(sales),
        picture=name_if_filled(pictures),
        stock=[column.name for column in states],
    )
    rows = childless_rows(parents)
    table = table.take(rows[(is_product | (parents >= 0))[rows]])
    shown = [found(table, name).name for name in ("Brand Name", "Category", "Product Condition")]
    return as_export(table, "BigCommerce", hints, shown, f"/{{{PAGE}}}" if pages.texts else "")


def _offers(table: Table, parents: Indices) -> Offers:
    """Reads the prices. A variant with none of its own has its product's, and its sale too."""
    price = found(table, "Price")
    prices, sales = (amounts_of(c) for c in (price, found(table, "Sale Price")))
    prices, sales = (np.where(amounts > 0, amounts, np.nan) for amounts in (prices, sales))
    inherits = (parents >= 0) & np.isnan(prices)
    follows = (parents >= 0) & np.isnan(sales) & (inherits | (prices == prices[parents]))
    barred = holds(found(table, "Allow Purchases?"), *_NO)
    return Offers(
        price,
        np.where(inherits, prices[parents], prices),
        np.where(follows, sales[parents], sales),
        inherits,
        and_children(barred, parents),
    )


def _binding_counts(table: Table, parents: Indices) -> Column:
    """Keeps the count that each row's product is tracked by: its own, its variants', or none."""
    modes = inherited(found(table, *_TRACKING), parents, always=True)
    counts = found(table, "Current Stock", "Current Stock Level")
    by_product = modes.where(lambda text: text.lower().endswith("product"))
    by_variant = modes.where(lambda text: text.lower().endswith(("variant", "option")))
    counts = inherited(counts, np.where(by_product, parents, -1), always=True)
    return flag_column(counts.name, (by_product | by_variant) & (amounts_of(counts) <= 0))


def _pictures(table: Table, owners: Indices, image_owners: Indices) -> Column:
    pictures = found(table, _PICTURES[0])
    for name in _PICTURES[1:]:
        pictures = pictures.otherwise(found(table, name))
    thumbnails = pictures.only(holds(found(table, "Image is Thumbnail"), "true"))
    for images in (thumbnails, pictures):
        pictures = pictures.otherwise(from_children(images, image_owners))
    return inherited(pictures, owners)


def _custom_fields(text: str) -> dict[str, str]:
    """Reads a JSON list or "Name=Value;Name=Value". Themes hide names that begin with "_"."""
    pairs = [part.strip('"').partition("=")[::2] for part in text.split(";")]
    if text.startswith("["):
        pairs = []
        with suppress(ValueError, TypeError, KeyError, RecursionError):
            pairs = [(str(field["name"]), str(field["value"])) for field in json.loads(text)]
    return {name: value for name, value in pairs if not name.startswith("_")}


def _paths(categories: str) -> str:
    return re.sub(r"(?<!\\)/", " > ", categories).replace("\\/", "/").replace(";", " | ")
