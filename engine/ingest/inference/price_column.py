"""Which column holds the price that a shopper pays, and which a sale price that replaces it."""

import re

from engine.catalog.errors import CatalogError
from engine.ingest.cells.blanks import without_blanks
from engine.ingest.cells.money import currency_code, currency_named
from engine.ingest.inference.amounts import currency_of, has_cents, money_share, usual_ratio
from engine.ingest.inference.partial_prices import (
    MANY_TIMES,
    could_be_the_whole_price,
    dwarfs,
    is_partial,
)
from engine.ingest.inference.sale_values import holds_sale_prices
from engine.ingest.table.column import Column
from engine.ingest.table.table import Table
from engine.ingest.words.headers import Header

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
_DATE = re.compile(r"\d{4}-\d\d-\d\d.*|\d\d?[./]\d\d?[./]\d{2,4}")


def price_column(table: Table, currency: str | None, *, headers_known: bool) -> str:
    """Names the price's column, or "". Of one price in several currencies, `currency` picks."""
    named = [column for column in table if _is_named_as_price(column)]
    best = _best_named(table, named, currency)
    if best is None:
        return _by_values(table, headers_known)
    is_doubtful = is_partial(best) or (best.header.has("sale") and not _says_price(best))
    others = (column for column in table if is_doubtful or dwarfs(column, best))
    if rivals := [column for column in others if could_be_the_whole_price(column, best)]:
        raise _which([*rivals, best])
    if best.header.has("list_price", "net"):
        # "Unit price" a little under "RRP" is no instalment: either may be what shoppers pay.
        for rival in filter(is_partial, named):
            is_a_second = rival.header.has("list_price", "net", "old", "sale")
            if not is_a_second and 1 / MANY_TIMES < usual_ratio(rival, best) < 1.3:
                raise _which([rival, best])
    return best.name


def _best_named(table: Table, named: list[Column], currency: str | None) -> Column | None:
    sales = [column for column in named if column.header.has("sale")]
    regular = [column for column in named if column not in sales]
    if not sales:
        regular = [column for column in regular if not column.header.has("old")]
    if not regular:
        return min(sales, key=lambda sale: (is_partial(sale), not _says_price(sale)), default=None)
    ranks = {column: _rank(column, currency) for column in regular}
    best, *tied = [column for column in regular if ranks[column] == max(ranks.values())]
    for rival in tied:
        if currency_of(rival) == currency_of(best) and rival.cells != best.cells:
            raise _which([best, rival])
    unqualified = next(filter(_is_just_price, regular), best)
    if best.header.has("retail_or_list") and unqualified.cells != best.cells:
        # Beside "Retail price", "Price" is what the shop pays, unless another column says that.
        if not any(c.header.has("private") and money_share(c) > 0.8 for c in table):
            raise _which([best, unqualified])
        best = unqualified
    for sale in filter(_says_price, sales):
        # Beside a lower "Price", a "Sale price" on every row is what the goods are sold for.
        is_as_whole = is_partial(best) or not is_partial(sale)
        if is_as_whole and sale.fill >= best.fill and usual_ratio(sale, best) > 1:
            return sale
    return best


def sale_column(table: Table, price: Column) -> str:
    currency = currency_of(price)
    for column in sorted(table, key=lambda column: not _says_price(column)):
        header = column.header
        if column is not price and header.has("sale") and _is_named_as_price(column):
            same_currency = not currency or currency_of(column) in (None, currency)
            is_a_rate = is_partial(column) and not is_partial(price)
            is_another = is_a_rate or header.has("net", "old", "other_price")
            if same_currency and not is_another and holds_sale_prices(column, price):
                return column.name
    return ""


def rival_prices(table: Table, price: str) -> list[str]:
    """Lists the other columns that an owner might have meant."""
    named = (c for c in table if c.name != price and _is_named_as_price(c))
    return [column.name for column in named if not column.header.has("old", "other_price", "sale")]


def _is_named_as_price(column: Column) -> bool:
    header = column.header
    if not column.texts or header.has(*_NEVER) or header.unit == "%" or "%" in column.name:
        return False
    if _says_price(column):
        is_money = header.is_exactly("price") or money_share(column) > 0.5
        return is_money and column.share(_DATE.fullmatch) < 0.5
    implied = header.means("sale") or _is_a_currency(header)
    return implied and not header.has("money") and not column.is_bits and money_share(column) > 0.8


def _says_price(column: Column) -> bool:
    return column.header.has("price", "list_price")


def _is_just_price(column: Column) -> bool:
    return column.header.topics == {"price"} and column.header.explained and not is_partial(column)


def _is_a_currency(header: Header) -> bool:
    return bool(header.currency and not header.subject) or (
        header.subject.isupper() and bool(currency_named(header.subject))
    )


def _rank(column: Column, currency: str | None) -> tuple[bool, bool, bool, int, float]:
    header = column.header
    rank = sum(_RANKS.get(topic, 0) for topic in header.topics) + 2 * header.is_exactly("price")
    if header.has("retail") and header.has("net", "other_price", "old", "list_price"):
        rank -= _RANKS["retail"] - 1
    in_currency = bool(currency) and currency_code(currency_of(column)) == currency
    fill = without_blanks(column).fill if header.currency else 0
    is_money, is_whole = money_share(column) > 0.5, not is_partial(column)
    return is_money, is_whole, in_currency, rank - (not header.explained), fill


def _by_values(table: Table, headers_known: bool) -> str:
    """Finds the price under a header that says nothing. Only one column may look like money."""
    unnamed = [c for c in table if not (c.header.matches or c.header.unit) and money_share(c) > 0.8]
    found = [column for column in unnamed if currency_of(column)]
    if not found and not headers_known:
        found = [column for column in unnamed if has_cents(column)]
    if len(found) > 1:
        raise _which(found)
    return found[0].name if found else ""


def _which(columns: list[Column]) -> CatalogError:
    examples = " or ".join(f'"{c.name}" (such as {c.texts[0][:20]})' for c in columns)
    return CatalogError(
        f"The price could be {examples}. In catalog.toml, name the one that shoppers pay, "
        f'as in price = "{columns[0].name}".'
    )
