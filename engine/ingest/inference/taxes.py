"""Prices before and after tax, told apart by arithmetic."""

import numpy as np

from engine.catalog.arrays import Scores
from engine.ingest.cells.blanks import stated_sample
from engine.ingest.cells.numbers import written
from engine.ingest.doubts import Answer, in_doubt
from engine.ingest.inference.amounts import currency_of, holds_money, is_zero, paired
from engine.ingest.inference.other_prices import price_doubt
from engine.ingest.table.column import Column
from engine.ingest.table.table import Table
from engine.ingest.words.selling import has_phrase

MOST_RATES = 3
HIGHEST_RATE = 27

# Every tenth of a percent from 5 to 27.
_FACTORS = 1 + np.arange(50, HIGHEST_RATE * 10 + 1) / 1000
_CHOSEN_CENTS = (0, 49, 50, 90, 95, 99)
_OF_A_GROSS_PRICE = {"price", "retail", "retail_or_list", "money"}


def is_with_tax(gross: Column, net: Column) -> bool:
    """Tells whether one column is the other times one steady factor, or a few, of 5 to 27%.

    Raises where the gap could as well be a sale's, and no header speaks of tax.
    """
    currencies = {currency_of(gross), currency_of(net)} - {None}
    if gross is net or len(currencies) > 1 or gross.fill < 0.9 * net.fill:
        return False
    _, highs, lows = paired(gross, net)
    highs, lows = np.unique([highs[highs != lows], lows[highs != lows]], axis=1)
    # Shops round to the cent or, where a unit is small, to whole units.
    slack = np.where((highs % 1 == 0) & (highs > 100), 0.51, 0.0111)
    fits = np.abs(np.outer(_FACTORS, lows) - highs) <= slack
    left = np.ones(len(highs), np.bool_)
    is_named = net.header.has("net") or gross.header.has("retail")
    for _ in range(min(MOST_RATES, (len(highs) + 2 * is_named - 1) // 2)):
        left &= ~fits[(fits & left).sum(axis=1).argmax()]
        if left.mean() <= 0.05:
            is_said = is_named or any(has_phrase(c.name, "tax") for c in (gross, net))
            if not is_said and _could_be_a_sale(highs, lows):
                raise price_doubt([net, gross])
            return True
    return False


def _could_be_a_sale(highs: Scores, lows: Scores) -> bool:
    """Tells whether the gap is a round percentage that the prices' endings do not explain."""

    def is_round(percentages: Scores) -> bool:
        usual = 5 * np.round(np.median(percentages) / 5)
        return bool((np.abs(percentages - usual) < 0.25).mean() > 0.7)

    def is_chosen(amounts: Scores) -> bool:
        return bool(np.isin(np.round(amounts * 100) % 100, _CHOSEN_CENTS).mean() > 0.8)

    # A shop chooses the price with tax, and the one without it falls where it may.
    is_worked_back = is_chosen(highs) and not is_chosen(lows)
    is_taken_off = is_round(100 * (1 - lows / highs))
    return is_taken_off or (is_round(100 * (highs / lows - 1)) and not is_worked_back)


def with_tax(table: Table, price: Column) -> Column:
    """Returns the column that is this price with tax added, or else the price itself."""
    if price.header.has("retail", "sale") and not price.header.has("net"):
        return price
    for column in table:
        header = column.header
        if column is price or column.name in table.withheld | table.declared or header.has("net"):
            continue
        is_open = not header.unit and header.topics <= _OF_A_GROSS_PRICE
        if is_open and holds_money(column) and is_with_tax(column, price):
            return column
    return price


def tax_column(table: Table, price: Column) -> str:
    """Asks whether to add the rate of tax that stands beside a price without it."""
    is_net = price.header.has("net") and has_phrase(price.name, "untaxed")
    for column in table if is_net else ():
        is_named = has_phrase(column.name, "tax") and not column.header.has("price", "private")
        cells = stated_sample(column)
        if is_named and column.name not in table.withheld and _are_rates(cells):
            raise in_doubt(
                "tax",
                column.name,
                next(text for text in cells.texts if not is_zero(text)),
                Answer(label="add-tax", settings={"tax": column.name}),
                Answer(label="leave-price", settings={"tax": ""}),
                detail=price.name,
            )
    return ""


def _are_rates(cells: Column) -> bool:
    numbers = list(map(written, cells.texts))
    is_a_rate = all(number and 0 <= number.value(".") <= HIGHEST_RATE for number in numbers)
    is_few = len(numbers) <= MOST_RATES + 1 and not cells.is_bits
    return is_a_rate and is_few and not all(map(is_zero, cells.texts))
