"""The currency of each row's price, and of the shop."""

from collections import Counter

from engine.catalog.errors import CatalogError
from engine.ingest.cells.money import as_money, currency_named, is_code
from engine.ingest.cells.numbers import is_simple_number
from engine.ingest.table.column import Column
from engine.ingest.table.table import Table

_SHARING = {
    "$": "USD CAD AUD NZD MXN ARS CLP COP SGD HKD TWD UYU DOP BRL JMD TTD BBD BSD XCD FJD NAD",
    "¥": "JPY CNY",
    "kr": "SEK NOK DKK ISK",
    "Rs": "INR PKR LKR NPR MUR SCR",
}


def currencies_of(table: Table, prices: Column) -> Column:
    """Reads each row's currency from its own cell, else from a currency column."""
    marked = prices.only(~prices.where(is_simple_number))
    found = marked.retexted([(money and money[1]) or "" for money in map(as_money, marked.texts)])
    if (column := _currency_column(table, prices.name)) is None:
        return found
    named = column.mapped(lambda text: currency_named(text) or "")
    is_vague = ~found.where(is_code) & named.stated
    return found.only(~is_vague).otherwise(named)


def main_currency(table: Table, prices: Column, currencies: Column, said: str | None) -> str | None:
    uses = Counter(dict(zip(currencies.texts, currencies.counts.tolist(), strict=True)))
    named = prices.header.currency or currency_named(prices.name)
    if named or table.hints.currency:
        uses[named or table.hints.currency or ""] += int((~currencies.stated).sum())
    found = [currency for currency, rows in uses.most_common() if rows]
    if said:
        if found and not any(agrees(currency, said) for currency in found):
            raise CatalogError(
                f'The currency should be {said}, but the prices in "{prices.name}" '
                f"are in {found[0]}. Correct the file, or currency in catalog.toml."
            )
        return said
    coded = (c for c in found if is_code(c) and agrees(found[0], c))
    return next(coded, found[0] if found else None)


def agrees(found: str, currency: str | None) -> bool:
    """Tells whether a code or sign can mean this currency. Several may share one sign."""
    if currency is None or found == currency:
        return True
    if is_code(found):
        return False
    return currency in _SHARING[found].split() if found in _SHARING else is_code(currency)


def _currency_column(table: Table, price: str) -> Column | None:
    """Finds the column named for the currency or, next to the price, one that holds only those."""
    for column in table:
        header = column.header
        if header.has("currency") and not header.has("private", "extra", "old", "money"):
            return column
    columns, place = list(table), list(table.columns).index(price)
    beside = (*columns[place + 1 : place + 2], *columns[max(place - 1, 0) : place])
    return next((c for c in beside if not c.header.matches and c.share(_is_a_currency) > 0.9), None)


def _is_a_currency(text: str) -> bool:
    # "Cup", "top" and "ft" are words, and "R" a size, more often than money.
    is_a_word = text.isascii() and text.isalpha() and not (text.isupper() and len(text) == 3)
    return bool(currency_named(text)) and not is_a_word
