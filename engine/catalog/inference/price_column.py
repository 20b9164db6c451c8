"""Which column holds the price that a shopper pays, and which a sale price that replaces it."""

import re

import numpy as np

from engine.catalog.arrays import Scores
from engine.catalog.cells.blanks import without_blanks
from engine.catalog.cells.money import as_money, code_of, currency_named
from engine.catalog.errors import CatalogError
from engine.catalog.table.column import Column, some_of
from engine.catalog.table.table import Table
from engine.catalog.words.headers import Header, header_of

# Below this share of the price, a "discount" column is the amount taken off.
LEAST_SALE_SHARE = 0.35

_NEVER = (
    "private",
    "currency",
    "minor_unit",
    "sale_start",
    "sale_end",
    "sale_period",
    "id",
    "stock",
    "extra",
)
_RANKS = {"retail": 4, "regular": 1, "list_price": -1, "net": -3, "other_price": -5, "old": -7}
_CENTS = re.compile(r".*\d[.,]\d\d")
_DATE = re.compile(r"\d{4}-\d\d-\d\d.*|\d\d?[./]\d\d?[./]\d{2,4}")


def price_column(table: Table, currency: str | None, *, headers_known: bool) -> str:
    """Empty if the file has none. Of one price in several currencies, `currency` picks."""
    named = [column for column in table if _is_named_as_price(column)]
    sales = [column for column in named if header_of(column.name).has("sale")]
    regular = [column for column in named if column not in sales]
    if not sales:
        regular = [column for column in regular if not header_of(column.name).has("old")]
    if not regular:
        return sales[0].name if sales else _by_values(table, headers_known)
    ranks = {column: _rank(column, currency) for column in regular}
    best, *tied = [column for column in regular if ranks[column] == max(ranks.values())]
    for rival in tied:
        if _currency(rival) == _currency(best) and rival.cells != best.cells:
            raise _which([best, rival])
    plain = next((c for c in regular if _is_just_price(header_of(c.name))), best)
    if (
        header_of(best.name).has("retail_or_list")
        and plain is not best
        and plain.cells != best.cells
    ):
        # Beside "Retail price", "Price" is what the shop pays, unless another column says that.
        if not any(header_of(c.name).has("private") and _money_share(c) > 0.8 for c in table):
            raise _which([best, plain])
        best = plain
    for sale in sales:
        # Beside a lower "Price", a "Sale price" on every row is what the goods are sold for.
        if sale.fill >= best.fill and _usual_ratio(sale, best) > 1:
            return sale.name
    return best.name


def sale_column(table: Table, price: Column) -> str:
    for column in table:
        header = header_of(column.name)
        if column is not price and header.has("sale") and _is_named_as_price(column):
            ratio = _usual_ratio(column, price)
            is_a_discount = header.has("money") and ratio < LEAST_SALE_SHARE
            same_currency = _currency(column) in (None, _currency(price)) or not _currency(price)
            if same_currency and not is_a_discount and not header.has("other_price", "net"):
                return column.name
    return ""


def rival_prices(table: Table, *used: str) -> list[str]:
    """Other columns that an owner might have meant."""
    named = (column.name for column in table if _is_named_as_price(column))
    others = ("old", "other_price", "sale")
    return [name for name in named if name not in used and not header_of(name).has(*others)]


def _is_named_as_price(column: Column) -> bool:
    header = header_of(column.name)
    if not column.texts or header.has(*_NEVER) or header.unit == "%" or "%" in column.name:
        return False
    if header.has("price", "list_price"):
        return column.share(_DATE.fullmatch) < 0.5 and (
            header.is_exactly("price") or _money_share(column) > 0.5
        )
    implied = header.means("sale") or _is_a_currency(header)
    return implied and not header.has("money") and not column.is_bits and _money_share(column) > 0.8


def _is_just_price(header: Header) -> bool:
    return header.topics == {"price"} and header.explained


def _is_a_currency(header: Header) -> bool:
    return bool(header.currency and not header.subject) or (
        header.subject.isupper() and bool(currency_named(header.subject))
    )


def _money_share(column: Column) -> float:
    return without_blanks(Column.of(column.name, column.sample)).share(as_money)


def _rank(column: Column, currency: str | None) -> tuple[bool, bool, int, float]:
    header = header_of(column.name)
    rank = sum(_RANKS.get(topic, 0) for topic in header.topics) + 2 * header.is_exactly("price")
    if header.has("retail") and header.has("net", "other_price", "old", "list_price"):
        rank -= _RANKS["retail"] - 1
    in_currency = bool(currency) and code_of(_currency(column)) == currency
    fill = without_blanks(column).fill if header.currency else 0
    return _money_share(column) > 0.5, in_currency, rank - (not header.explained), fill


def _currency(column: Column) -> str | None:
    marked = (money[1] for money in map(as_money, column.sample[:20]) if money)
    return header_of(column.name).currency or next(filter(None, marked), None)


def _usual_ratio(column: Column, other: Column) -> float:
    rows = np.flatnonzero(column.stated & other.stated)
    rows = rows[some_of(len(rows), 200)]
    ratios = _rough_amounts(column.take(rows)) / _rough_amounts(other.take(rows))
    ratios = ratios[~np.isnan(ratios)]
    return float(np.median(ratios)) if len(ratios) else 1


def _rough_amounts(column: Column) -> Scores:
    numbers = (money[0] if (money := as_money(text)) else None for text in column.texts)
    return column.spread((n and max(n.value("."), n.value(","))) or np.nan for n in numbers)


def _by_values(table: Table, headers_known: bool) -> str:
    """Under a header that says nothing, only one column may look like money."""
    unnamed = [
        column
        for column in table
        if not header_of(column.name).mentions and not header_of(column.name).unit
        if _money_share(column) > 0.8
    ]
    found = [column for column in unnamed if _currency(column)]
    if not found and not headers_known:
        found = [column for column in unnamed if column.share(_CENTS.fullmatch) > 0.5]
    if len(found) > 1:
        raise _which(found)
    return found[0].name if found else ""


def _which(columns: list[Column]) -> CatalogError:
    examples = " or ".join(f'"{c.name}" (such as {c.texts[0][:20]})' for c in columns)
    return CatalogError(
        f"The price could be {examples}. In catalog.toml, name the one that shoppers pay, "
        f'as in price = "{columns[0].name}".'
    )
