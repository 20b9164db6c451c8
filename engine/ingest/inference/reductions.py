"""The columns beside the price that lower it, or say what it was."""

from engine.catalog.arrays import Mask
from engine.ingest.cells.states import is_no, is_yes_or_no
from engine.ingest.inference.amounts import currency_of, money_share, ratios
from engine.ingest.inference.partial_prices import is_partial
from engine.ingest.inference.price_column import is_named_as_price, says_price
from engine.ingest.inference.sale_values import LEAST_ON_ANY_ROW, holds_sale_prices, sale_doubt
from engine.ingest.table.column import Column
from engine.ingest.table.table import Table
from engine.ingest.words.headers import spaced
from engine.ingest.words.selling import has_phrase, is_phrase
from engine.ingest.words.vocabulary import words_of

_OF_AN_OLD_PRICE = {"old", "price", "list_price", "retail", "retail_or_list", "regular", "sale"}


def sale_column(table: Table, price: Column, *, is_foreign: bool) -> str:
    others = [column for column in table if column is not price and _is_alike(column, price)]
    for column in sorted(others, key=lambda column: not says_price(column)):
        header = column.header
        if header.has("sale") and is_named_as_price(column) and not _is_a_day(column):
            is_another = header.has("old", "other_price") or (
                header.has("net") and not price.header.has("net")
            )
            if not is_another and holds_sale_prices(column, price, table.withheld):
                return column.name
    for column in others:
        if _may_be_a_sale(table, column, price, is_foreign=is_foreign):
            raise sale_doubt(column, price, int((column.stated & price.stated).argmax()))
    return ""


def old_price_column(table: Table, price: Column) -> str:
    """Names the column of former prices. A maker's list price is not one: nobody was charged it."""
    found = [
        column
        for column in table
        if column is not price
        and column.header.has("old")
        and (says_price(column) or column.header.means("old"))
        and column.header.topics <= _OF_AN_OLD_PRICE | {"money"}
        and _is_alike(column, price)
        and _is_wholly_known(column)
        and (ratios(column, price) > 1).any()
    ]
    return min((column.name for column in found), key=len, default="")


def sale_switched_off(table: Table) -> list[Mask]:
    """Lists, for each column such as "On sale", the rows where it says no."""
    switches = (c for c in table if c.texts and is_phrase(c.name, "sale_switch"))
    return [c.where(is_no) for c in switches if is_yes_or_no(c)]


def _is_alike(column: Column, price: Column) -> bool:
    """Tells whether a column could be in the price's currency, and for as much of the thing."""
    header = column.header
    if header.matches and not header.has("price", "list_price", "sale", "old"):
        return False
    currency = currency_of(price)
    same_currency = not currency or currency_of(column) in (None, currency)
    return same_currency and (is_partial(price) or not is_partial(column))


def _is_wholly_known(column: Column) -> bool:
    """Tells whether no word is left that could make it somebody else's price, or the cost."""
    header = column.header
    known = {place for match in header.matches for place in match.words}
    words = words_of(spaced(header.subject))
    rest = [word for place, word in enumerate(words) if place not in known and len(word) > 2]
    return header.explained or rest in ([], ["variant"])


def _is_a_day(column: Column) -> bool:
    return not says_price(column) and any(has_phrase(column.name, w) for w in ("start", "end"))


def _may_be_a_sale(table: Table, column: Column, price: Column, *, is_foreign: bool) -> bool:
    """Tells whether an unexplained column has, for only some rows, a somewhat lower price."""
    header = column.header
    is_unexplained = (header.topics == {"price"} and not header.explained) or (
        is_foreign and not header.matches and not header.unit
    )
    if not is_unexplained or column.name in table.withheld | table.declared or column.is_bits:
        return False
    if money_share(column) < 0.8 or not len(shares := ratios(column, price)):
        return False
    is_sparse = (column.where(lambda text: text.strip("0.,")) & price.stated).mean() < price.fill
    return bool(is_sparse and shares.min() >= LEAST_ON_ANY_ROW and (shares < 1).mean() > 0.9)
