"""A column of percentages or amounts off, and whether the price has it taken off already."""

import numpy as np

from engine.catalog.arrays import Mask, Scores
from engine.ingest.catalog_toml import SALE_DATES, DiscountUnit
from engine.ingest.cells.blanks import stated_sample, without_blanks
from engine.ingest.cells.money import as_money
from engine.ingest.cells.numbers import Written, written
from engine.ingest.doubts import Answer, in_doubt
from engine.ingest.inference.amounts import (
    ROWS_COMPARED,
    is_zero,
    money_share,
    nonzero_rows,
    rough_amounts,
)
from engine.ingest.table.column import Column, some_of
from engine.ingest.table.table import Table
from engine.ingest.words.selling import has_phrase

_NOT_FOR_EVERY_SHOPPER = ("private", "other_price", "id", "stock", "old", "net", "technical")


def discount_column(table: Table, price: Column, sale: str, *, is_foreign: bool) -> str:
    """Names the column to take off the price, or "". Raises unless arithmetic settles it."""
    if price.header.has("sale") and not price.header.has("old"):
        return ""
    for column in table:
        if column.name in (price.name, sale, *table.withheld) or not column.texts:
            continue
        if not is_a_discount(column, is_foreign=is_foreign):
            continue
        rows = column.where(lambda text: _number(text) and not is_zero(text)) & price.stated
        if sale:
            rows &= ~nonzero_rows(table[sale])
        applies = rows.any() and _is_yet_to_be_taken(table, column, price, rows)
        if applies is None:
            raise in_doubt(
                "discount",
                column.name,
                column[rows.argmax()],
                Answer(label="take-off", settings={"discount": column.name}),
                Answer(label="leave-price", settings={"discount": ""}),
                detail=price.name,
            )
        if applies:
            return column.name
    return ""


def percentages(column: Column) -> Scores:
    """Reads "20%" and 20 as 20, and so 0.2 in a column of fractions, as spreadsheets hold them."""
    numbers = list(map(_number, column.texts))
    rates = column.spread(abs(_as_rate(number)) if number else np.nan for number in numbers)
    is_bare = ~column.where(_is_a_percentage)
    are_fractions = not (rates[is_bare] > 1).any() and (rates[is_bare] % 1 > 0).any()
    return np.where(is_bare & are_fractions, rates * 100, rates)


def percent_rows(column: Column, unit: DiscountUnit | None) -> Mask:
    """Finds the rows whose discount is a percentage. The others are amounts."""
    signed = column.where(_is_a_percentage)
    bare = column.where(lambda text: (m := as_money(text)) and not m[1] and not is_zero(text))
    if not bare.any():
        return signed
    if unit is None and ("%" in column.name or has_phrase(column.name, "percent")):
        unit = "percent"
    if unit is None and (column.header.currency or (abs(rough_amounts(column)) > 100).any()):
        unit = "amount"
    if unit is None:
        raise in_doubt(
            "discount-unit",
            column.name,
            column[bare.argmax()],
            Answer(label="percent", settings={"discount_in": "percent"}),
            Answer(label="amount", settings={"discount_in": "amount"}),
        )
    return signed | (bare & (unit == "percent"))


def is_a_discount(column: Column, *, is_foreign: bool) -> bool:
    header = column.header
    is_named = header.has("discount") or has_phrase(column.name, "discount")
    is_unknown = is_foreign and not header.matches and not has_phrase(column.name, "tax")
    if not (is_named or is_unknown or header.has("sale")):
        return False
    if header.has(*_NOT_FOR_EVERY_SHOPPER, *SALE_DATES) or column.is_bits:
        return False
    cells = stated_sample(column)
    if is_named:
        is_a_day = has_phrase(column.name, "start") or has_phrase(column.name, "end")
        return not is_a_day and cells.share(_number) > 0.5
    is_in_percent = cells.only(~cells.where(is_zero)).share(_is_a_percentage) > 0.8
    if header.has("sale"):
        return cells.share(_is_a_percentage) > 0.3 or ("%" in column.name and header.explained)
    # Unlike a share of cotton or of alcohol, a discount is negative, or missing from many rows.
    is_sparse = nonzero_rows(without_blanks(column)).mean() < 0.7
    return is_in_percent and bool(is_sparse or cells.share(lambda text: text[0] in "-−") > 0.5)


def _is_yet_to_be_taken(table: Table, discount: Column, price: Column, rows: Mask) -> bool | None:
    """Looks for a column that differs from the price by the discount. None if there is none."""
    some = np.flatnonzero(rows)[some_of(int(rows.sum()), ROWS_COMPARED)]
    prices, cells = rough_amounts(price.take(some)), discount.take(some)
    rates, sums = percentages(cells), abs(rough_amounts(cells))

    def leads(before: Scores, after: Scores) -> bool:
        # Shops round both the percentage and the price.
        by_rate = np.abs(100 * (1 - after / np.where(before > 0, before, np.nan)) - rates) <= 1
        by_sum = np.abs(before - sums - after) <= 0.011
        return bool(((by_rate | by_sum) & (before > after)).mean() >= 0.8)

    for other in table:
        if other.name in (price.name, discount.name) or money_share(other) < 0.5:
            continue
        others, header = rough_amounts(other.take(some)), other.header
        if leads(others, prices) or (header.has("old") and (others > prices).mean() >= 0.8):
            return False
        if leads(prices, others) and not header.has("net"):
            # What leads from the price to the cost is the supplier's discount.
            return not header.has("private")
    return None


def _number(text: str) -> Written | None:
    text = text.replace("- ", "-")
    if "%" in text:
        return written(text)
    money = as_money(text)
    return money[0] if money else None


def _is_a_percentage(text: str) -> bool:
    return "%" in text and _number(text) is not None


def _as_rate(number: Written) -> float:
    """Reads "12,500" as twelve and a half, since no rate runs to thousands."""
    return min(number.value("."), number.value(","), key=abs)
