"""Wix Stores' product CSV: the older one with surcharges, and the newer with variants' prices."""

import re
from functools import partial

import numpy as np

from engine.ingest.catalog_toml import CatalogSettings
from engine.ingest.dialects.export import (
    SALE_PRICE,
    amount_column,
    amounts_of,
    as_export,
    dropping,
    flag_column,
    found,
    holds,
    name_if_filled,
)
from engine.ingest.dialects.options import with_options_as_columns
from engine.ingest.dialects.parents import (
    and_children,
    childless_rows,
    from_children,
    inheriting,
    rows_by_text,
)
from engine.ingest.table.table import Table

_HANDLE = ("handleId", "handle")
_OF_TEXT = ("drop_down", "text_choices")
_MEDIA = "https://static.wixstatic.com/media/"
_CHOICES = re.compile(r"productOption(?:Description|Choices)(\d+)", re.IGNORECASE)
# A colour's label follows its code, as in "#000000:Black".
_SWATCH = re.compile(r"(?:^|(?<=;))[^;:]{1,40}:")


def is_wix(table: Table) -> bool:
    return bool(table.find(*_HANDLE)) and holds(found(table, "fieldType"), "product").any().item()


def from_wix(table: Table, settings: CatalogSettings) -> Table:
    handles, kinds = found(table, *_HANDLE), found(table, "fieldType")
    row_of = rows_by_text(handles.only(holds(kinds, "product")))
    owners = handles.coded(row_of.get(text, -1) for text in handles.texts)
    parents = np.where(holds(kinds, "variant"), owners, -1)
    pictures = found(table, "productImageUrl", "media").mapped(_first_picture)
    pictures = pictures.otherwise(from_children(pictures.only(holds(kinds, "media")), owners))
    hidden = and_children(holds(found(table, "visible"), "false", "0"), parents)
    table = inheriting(table.having(pictures), parents)
    counts = found(table, "inventory")
    sold_out = holds(counts, "outofstock", "out_of_stock") | (amounts_of(counts) <= 0)
    sold_out &= ~holds(found(table, "preOrderEnabled"), "true")
    states = (flag_column(found(table, "visible").name, hidden), flag_column(counts.name, sold_out))
    rows = childless_rows(parents)
    table = _with_prices(table.having(*states)).take(rows[~holds(kinds, "media")[rows]])
    for column in table:
        if choices := _CHOICES.fullmatch(column.name):
            is_text = holds(found(table, f"productOptionType{choices[1]}"), *_OF_TEXT)
            values = column.only(is_text).otherwise(column.mapped(partial(_SWATCH.sub, "")))
            table = dropping(table, column).having(values.renamed(f"Option{choices[1]} Value"))
    collections = found(table, "collection", "categorySlugs").mapped(lambda t: t.replace(";", "|"))
    table = with_options_as_columns(table.having(collections))
    hints = CatalogSettings(
        id="",
        group=handles.name,
        title=name_if_filled(found(table, "name")) or None,
        price=table["price"].name,
        sale_price=name_if_filled(found(table, SALE_PRICE)),
        picture=name_if_filled(pictures),
        description=name_if_filled(found(table, "description", "plainDescription")),
        stock=[column.name for column in states],
        department=collections.name if len(collections.texts) > 1 else "",
    )
    return as_export(table, "Wix", hints, [found(table, "brand").name])


def _with_prices(table: Table) -> Table:
    """Adds each variant's surcharge to its product's price, and takes the discount off the sum."""
    price, surcharge, mode, discount, old = (
        found(table, name)
        for name in ("price", "surcharge", "discountMode", "discountValue", "strikethroughPrice")
    )
    amounts, off = amounts_of(price) + np.nan_to_num(amounts_of(surcharge)), amounts_of(discount)
    sales = amounts - np.where(holds(mode, "percent"), amounts * off / 100, off)
    added = (
        amount_column(SALE_PRICE, np.where(off > 0, sales.round(2), np.nan)),
        old.renamed("Compare at price"),
    )
    table = dropping(table, surcharge, mode, discount, old)
    return table.having(amount_column(price.name, amounts), *(c for c in added if c.texts))


def _first_picture(text: str) -> str:
    first = text.partition(";")[0]
    return first if "//" in first or not first else _MEDIA + first
