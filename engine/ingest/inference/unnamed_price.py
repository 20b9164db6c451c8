"""The price in a file where no header says "price"."""

import numpy as np

from engine.ingest.cells.blanks import stated_sample
from engine.ingest.inference.amounts import (
    correlated_ratio,
    currency_of,
    has_cents,
    holds_money,
    is_constant,
    keeps_in_step,
    rough_amounts,
    usual_ratio,
)
from engine.ingest.inference.other_prices import price_doubt
from engine.ingest.inference.partial_prices import MANY_TIMES
from engine.ingest.inference.taxes import is_with_tax
from engine.ingest.table.column import Column
from engine.ingest.table.header_row import is_unlabelled
from engine.ingest.table.table import Table

LEAST_ROUND = 0.7

_OF_ANY_PRICE = {"retail", "retail_or_list", "regular", "net"}


def price_by_values(table: Table, headers_known: bool) -> Column | None:
    """Finds the price where no header says "price". Only one column may look like money."""
    amounts = [c for c in table if c.name not in table.withheld and _could_be_money(c)]
    unnamed = [column for column in amounts if not column.header.matches]
    found = [column for column in unnamed if currency_of(column)]
    if not found and not headers_known:
        found = [column for column in unnamed if has_cents(column)]
    retail = [column for column in amounts if column.header.has("retail")]
    if not found and len(retail) == 1 and not _looks_like_a_price(table, retail[0]):
        raise price_doubt(retail)
    found = found or retail
    found = [net for net in found if not any(is_with_tax(gross, net) for gross in found)]
    if len(found) > 1:
        raise price_doubt(found)
    if not found and (likely := _likely_prices(table, headers_known)):
        raise price_doubt(likely)
    return found[0] if found else None


def _likely_prices(table: Table, headers_known: bool) -> list[Column]:
    """Lists the columns that look too much like money for the shop to be served without asking."""
    costs = [c for c in table if c.header.has("private") and holds_money(c)]
    likely = []
    for column in table:
        header, has_no_header = column.header, is_unlabelled(column.name)
        is_open = has_no_header or not (header.matches or header.clues or header.unit)
        if not is_open or column.name in table.withheld | table.declared or column.fill < 0.5:
            continue
        if column.is_bits or is_constant(column) or not holds_money(column):
            continue
        is_unread = has_no_header or not headers_known
        if (is_unread and _ends_as_prices(column)) or any(_marks_up(column, c) for c in costs):
            likely.append(column)
    return likely


def _ends_as_prices(column: Column) -> bool:
    """Tells whether most amounts have a fraction or a round ending, as codes and counts do not."""
    amounts = np.unique(rough_amounts(stated_sample(column)))
    # A single digit says nothing either way.
    amounts = amounts[(amounts >= 10) | (amounts % 1 > 0)]
    are_round = (amounts % 1 > 0) | np.isin(amounts % 10, (0, 5, 8, 9))
    return bool(len(amounts) > 1 and are_round.mean() > LEAST_ROUND)


def _marks_up(column: Column, cost: Column) -> bool:
    ratio = correlated_ratio(column, cost)
    return ratio is not None and 1 <= ratio < MANY_TIMES


def _could_be_money(column: Column) -> bool:
    header = column.header
    if header.unit or header.topics - _OF_ANY_PRICE or column.is_bits or is_constant(column):
        return False
    return holds_money(column)


def _looks_like_a_price(table: Table, column: Column) -> bool:
    """Tells whether a column such as "Retail" has cents, or keeps above a net price or a cost."""
    lower = (c for c in table if c.header.has("net", "private") and holds_money(c))
    follows = any(
        1 < usual_ratio(column, c) < MANY_TIMES and keeps_in_step(column, c) for c in lower
    )
    return bool(follows or currency_of(column) or has_cents(column))
