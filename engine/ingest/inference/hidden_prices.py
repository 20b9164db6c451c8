"""Prices that are hidden in a spreadsheet. Dropping one would change what shoppers pay."""

from engine.ingest.catalog_toml import CatalogSettings
from engine.ingest.doubts import Answer, InDoubt, in_doubt
from engine.ingest.inference.amounts import is_zero
from engine.ingest.inference.discounts import is_a_discount
from engine.ingest.inference.partial_prices import is_partial
from engine.ingest.inference.price_column import is_named_as_price, price_column
from engine.ingest.table.column import Column
from engine.ingest.table.table import Table


def check_hidden_prices(whole: Table, seen: Table, settings: CatalogSettings) -> None:
    """Raises if the price, or what lowers it, is in `whole` but not in what is `seen` of it."""
    hidden = [c for c in whole if c.name not in seen.columns and not all(map(is_zero, c.texts))]
    if not hidden or settings.price == "":
        return
    if settings.price is None and not seen.hints.price and not any(map(_is_a_price, seen)):
        name = whole.hints.price or price_column(whole, settings.currency, headers_known=True)
        for column in (c for c in hidden if c.name == name):
            raise _doubt(column, "hidden-price-column", "price", "show-as-price", "show-no-prices")
    if settings.sale_price is not None or any(_is_a_sale(c, seen) for c in seen):
        return
    for column in hidden:
        if _is_a_sale(column, whole):
            raise _doubt(column, "hidden-sale", "sale_price", "sale-price", "leave-price")
        is_open = settings.discount is None and whole.hints.price is None
        if is_open and is_a_discount(column, is_foreign=False):
            raise _doubt(column, "hidden-sale", "discount", "take-off", "leave-price")


def _is_a_price(column: Column) -> bool:
    return is_named_as_price(column) and not column.header.has("old", "sale", "other_price")


def _is_a_sale(column: Column, table: Table) -> bool:
    if table.hints.sale_price is not None:
        return column.name == table.hints.sale_price
    is_named = column.header.has("sale") and not column.header.has("old")
    return is_named and is_named_as_price(column) and not is_partial(column)


def _doubt(column: Column, topic: str, setting: str, yes: str, no: str) -> InDoubt:
    return in_doubt(
        topic,
        column.name,
        next(text for text in column.texts if not is_zero(text)),
        Answer(label=yes, settings={setting: column.name}),
        Answer(label=no, settings={setting: ""}),
    )
