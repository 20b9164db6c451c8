"""Prices that are not the whole price, and the columns that could be."""

import re

from engine.ingest.cells.money import currency_named, paid_per
from engine.ingest.inference.amounts import (
    currency_of,
    has_cents,
    holds_money,
    is_in_percent,
    keeps_in_step,
    usual_ratio,
)
from engine.ingest.table.column import Column

MANY_TIMES = 5

_OF_A_PRICE = {
    "other_price",
    "price",
    "list_price",
    "retail",
    "retail_or_list",
    "regular",
    "net",
    "sale",
}
_PER_SOMETHING = re.compile(r"/ ?(?:m[o2²]?|mth|wk|kg|l|100 ?\w+|м[2²]?|кг|л)\b", re.IGNORECASE)


def is_partial(column: Column) -> bool:
    """Tells whether a price is by the month or the kilo, an instalment, or for some shoppers."""
    header = column.header
    # In "Price (Ft)" the unit is the forint.
    has_unit = header.unit and not currency_named(header.unit)
    is_a_rate = has_unit or _PER_SOMETHING.search(column.name) or column.share(paid_per) > 0.5
    return bool(is_a_rate or header.has("other_price"))


def dwarfs(column: Column, price: Column) -> bool:
    """Tells whether an unknown column holds sums so large that the price may be an instalment."""
    if column.header.matches or not (currency := currency_of(column)):
        return False
    return currency_of(price) in (None, currency) and usual_ratio(column, price) > MANY_TIMES


def could_be_the_whole_price(column: Column, doubtful: Column) -> bool:
    header = column.header
    if column is doubtful or header.topics - _OF_A_PRICE:
        return False
    if is_partial(column):
        return header.has("price") and usual_ratio(column, doubtful) > 2
    if not column.texts or column.is_bits or is_in_percent(column) or not holds_money(column):
        return False
    is_higher = usual_ratio(column, doubtful) > 1
    if header.has("sale"):
        return is_higher
    if currency_of(column) or header.has("retail"):
        return True
    if has_cents(column):
        return is_higher or bool(doubtful.header.unit)
    return is_higher and keeps_in_step(column, doubtful)
