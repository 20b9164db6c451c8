"""Which column holds the price that a shopper pays."""

import re

from engine.ingest.catalog_toml import SALE_DATES
from engine.ingest.cells.blanks import without_blanks
from engine.ingest.cells.money import currency_code, currency_named
from engine.ingest.inference.amounts import (
    currency_of,
    holds_money,
    is_constant,
    is_in_percent,
    money_share,
    usual_ratio,
)
from engine.ingest.inference.language import is_in_unknown_language
from engine.ingest.inference.other_prices import MOST_OFFERED, is_another_list, price_doubt
from engine.ingest.inference.partial_prices import (
    MANY_TIMES,
    could_be_the_whole_price,
    dwarfs,
    is_partial,
)
from engine.ingest.inference.taxes import is_with_tax, with_tax
from engine.ingest.inference.unnamed_price import price_by_values
from engine.ingest.table.column import Column
from engine.ingest.table.table import Table
from engine.ingest.words.headers import Header
from engine.ingest.words.selling import has_phrase

_NEVER = ("private", "currency", "minor_unit", "id", "stock", "extra", *SALE_DATES)
_RANKS = {"retail": 4, "regular": 1, "list_price": -1, "net": -3, "other_price": -5, "old": -7}
# Narrower than `stamps_in`, to which a price of 20110101 is a date.
_DATE = re.compile(r"\d{4}-\d\d-\d\d.*|\d\d?[./]\d\d?[./]\d{2,4}")


def price_column(table: Table, currency: str | None, *, headers_known: bool) -> str:
    """Names the price's column, or "". Of one price in several currencies, `currency` picks."""
    named = [column for column in table if is_named_as_price(column)]
    # Under a header that says more than "price", one number for all is a factor or a code.
    factors = [c for c in named if is_constant(c) and not c.header.explained]
    if len(factors) < len(named) or all(c.texts[0] in ("0", "1") for c in factors):
        named = [column for column in named if column not in factors]
    best = _best_named(table, named, currency)
    if best is None:
        found = price_by_values(table, headers_known)
        return "" if found is None else with_tax(table, found).name
    is_foreign = is_in_unknown_language(table, headers_known=headers_known)
    if (gross := with_tax(table, best)) is not best:
        # Beside a plain "Price", an "eBay price" is as likely a steady markup.
        is_explained = gross.header.explained or has_phrase(gross.name, "tax")
        if _is_just_price(best) and not (is_explained or is_foreign or gross.header.has("retail")):
            raise price_doubt([best, gross])
        return gross.name
    if lists := [c for c in table if is_another_list(c, best, table, is_foreign=is_foreign)]:
        raise price_doubt([best, *lists])
    is_doubtful = is_partial(best) or (best.header.has("sale") and not says_price(best))
    others = (column for column in table if is_doubtful or dwarfs(column, best))
    if rivals := [column for column in others if could_be_the_whole_price(column, best)]:
        raise price_doubt([*rivals[: MOST_OFFERED - 1], best])
    if best.header.has("list_price", "net"):
        # "Unit price" a little under "RRP" is no instalment: either may be what shoppers pay.
        for rival in filter(is_partial, named):
            is_a_second = rival.header.has("list_price", "net", "old", "sale")
            if not is_a_second and 1 / MANY_TIMES < usual_ratio(rival, best) < 1.3:
                raise price_doubt([rival, best])
    return best.name


def _best_named(table: Table, named: list[Column], currency: str | None) -> Column | None:
    sales = [column for column in named if column.header.has("sale")]
    regular = [column for column in named if column not in sales]
    if not sales:
        regular = [column for column in regular if not column.header.has("old")]
    if not regular:
        return min(sales, key=lambda sale: (is_partial(sale), not says_price(sale)), default=None)
    ranks = {column: _rank(column, currency) for column in regular}
    top = [column for column in regular if ranks[column] == max(ranks.values())]
    best, *tied = [net for net in top if not any(is_with_tax(gross, net) for gross in top)]
    if rivals := [c for c in tied if currency_of(c) == currency_of(best) and c.cells != best.cells]:
        raise price_doubt([best, *rivals])
    unqualified = next(filter(_is_just_price, regular), best)
    is_contested = best.header.has("retail_or_list") and unqualified.cells != best.cells
    if is_contested and not is_with_tax(best, unqualified):
        # Beside "Retail price", "Price" is what the shop pays, unless another column says that.
        if not any(c.header.has("private") and holds_money(c) for c in table):
            raise price_doubt([best, unqualified])
        best = unqualified
    for sale in filter(says_price, sales):
        # Beside a lower "Price", a "Sale price" on every row is what the goods are sold for.
        is_as_whole = is_partial(best) or not is_partial(sale)
        if is_as_whole and sale.fill >= best.fill and usual_ratio(sale, best) > 1:
            return sale
    return best


def rival_prices(table: Table, price: str) -> list[str]:
    """Lists the other columns that an owner might have meant."""
    named = (c for c in table if c.name != price and is_named_as_price(c))
    return [column.name for column in named if not column.header.has("old", "other_price", "sale")]


def is_named_as_price(column: Column) -> bool:
    header = column.header
    if not column.texts or header.has(*_NEVER) or is_in_percent(column):
        return False
    if says_price(column):
        is_money = header.is_exactly("price") or money_share(column) > 0.5
        return is_money and column.share(_DATE.fullmatch) < 0.5
    implied = header.means("sale") or _is_a_currency(header)
    return implied and not header.has("money") and not column.is_bits and holds_money(column)


def says_price(column: Column) -> bool:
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
