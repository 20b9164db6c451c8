"""A rough look at columns of money, before their decimal mark is settled."""

import re

import numpy as np

from engine.catalog.arrays import Indices, Mask, Scores
from engine.ingest.cells.blanks import stated_sample
from engine.ingest.cells.money import as_money
from engine.ingest.table.column import Column, some_of

ROWS_COMPARED = 200
LEAST_MONEY = 0.8

_CENTS = re.compile(r".*\d[.,]\d\d")
# In "Price incl. 19% VAT" the sign belongs to the rate.
_BARE_PERCENT = re.compile(r"(?<!\d)(?<!\d )%(?!\d)")


def is_in_percent(column: Column) -> bool:
    is_with_a_rate = column.header.has("price") and not _BARE_PERCENT.search(column.name)
    return "%" in column.name and not is_with_a_rate


def money_share(column: Column) -> float:
    return stated_sample(column).share(as_money)


def holds_money(column: Column) -> bool:
    return money_share(column) > LEAST_MONEY


def is_zero(text: str) -> bool:
    return not text.strip("0.,%- ")


def nonzero_rows(column: Column) -> Mask:
    return column.stated & ~column.where(is_zero)


def is_constant(column: Column) -> bool:
    return len(column.texts) == 1 and column.counts[0] > 2


def has_cents(column: Column) -> bool:
    return column.share(_CENTS.fullmatch) > 0.5


def currency_of(column: Column) -> str | None:
    marked = (money[1] for money in map(as_money, column.sample[:20]) if money)
    return column.header.currency or next(filter(None, marked), None)


def paired(column: Column, other: Column) -> tuple[Indices, Scores, Scores]:
    """Samples the rows where both columns have an amount above zero, with the amounts of each."""
    # Exports write 0 for "none", often on nearly every row.
    rows = np.flatnonzero(nonzero_rows(column) & other.stated)
    rows = rows[some_of(len(rows), ROWS_COMPARED)]
    own, others = rough_amounts(column.take(rows)), rough_amounts(other.take(rows))
    both = (own > 0) & (others > 0)
    return rows[both], own[both], others[both]


def ratios(column: Column, other: Column) -> Scores:
    _, own, others = paired(column, other)
    return own / others


def usual_ratio(column: Column, other: Column) -> float:
    found = ratios(column, other)
    return float(np.median(found)) if len(found) else 1


def keeps_in_step(column: Column, other: Column) -> bool:
    """Tells whether one is about the same multiple of the other on most rows."""
    found = ratios(column, other)
    return bool(len(found) and np.quantile(found, 0.9) < 2 * np.quantile(found, 0.1))


def correlated_ratio(column: Column, other: Column) -> float | None:
    """Returns the usual ratio of two columns that rise and fall together, else None."""
    _, own, others = paired(column, other)
    if len(own) < 3 or not (np.ptp(own) and np.ptp(others)):
        return None
    return float(np.median(own / others)) if np.corrcoef(own, others)[0, 1] > 0.9 else None


def rough_amounts(column: Column) -> Scores:
    numbers = (money[0] if (money := as_money(text)) else None for text in column.texts)
    return column.spread(
        (n and max(n.value("."), n.value(","), key=abs)) or np.nan for n in numbers
    )
