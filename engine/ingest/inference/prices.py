"""What each row costs. A price that is not certain is unknown, and the owner is told."""

import re
from collections import Counter
from dataclasses import dataclass
from datetime import date
from functools import partial

import numpy as np

from engine.catalog.arrays import Mask, Scores
from engine.catalog.errors import CatalogError
from engine.catalog.kinds.number import LARGEST_AMOUNT
from engine.ingest.catalog_toml import AttributeSettings
from engine.ingest.cells.blanks import without_blanks
from engine.ingest.cells.marks import Marks
from engine.ingest.cells.money import as_money, currency_code, currency_named, is_code, paid_per
from engine.ingest.cells.numbers import is_simple_number
from engine.ingest.table.column import Column
from engine.ingest.table.table import Table
from engine.ingest.words.headers import header_of
from engine.ingest.words.vocabulary import says

# A sale price below this share of the price may be a slip.
LEAST_LIKELY_SALE = 0.2

_POWERS = {"cents": -2, "thousands": 3, "lakhs": 5, "millions": 6}
_DAY = re.compile(r"\d{4}-\d\d-\d\d")


@dataclass(frozen=True)
class Prices:
    amounts: Scores
    currency: str | None
    notes: list[str]


@dataclass
class PriceReader:
    """This reads prices in the owner's `currency`. Without `today`, no dated sale is applied."""

    table: Table
    marks: Marks
    entry: AttributeSettings
    currency: str | None
    today: date | None

    def read(self, price: str, sale_price: str | None) -> Prices:
        column = without_blanks(self.table[price], self.entry.unknown or ())
        currencies = self._currencies(column)
        currency = self._main_currency(column, currencies)
        foreign = currencies.where(lambda found: not _agrees(found, currency))
        amounts = self._amounts(column, currency)
        unread = column.stated & np.isnan(amounts)
        if unread.sum() > column.stated.sum() / 2 and re.search(r"\d", column[unread.argmax()]):
            raise CatalogError(
                f'The column "{price}" has "{column[unread.argmax()][:40]}" in row '
                f"{self.table.numbers[unread.argmax()]}, which is not one price. Put a single "
                'amount in each cell, or name another column in catalog.toml with price = "...".'
            )
        instalments = _stray_instalments(column)
        unread |= instalments
        amounts[foreign | instalments | (amounts <= 0)] = np.nan
        notes = []
        if sale_price:
            sales = without_blanks(self.table[sale_price])
            offers = self._on_the_scale_of(price, amounts, sales, currency)
            offers[self._currencies(sales).where(lambda c: not _agrees(c, currency))] = np.nan
            applies = (offers > 0) & ~(offers >= amounts) & ~foreign & self._sale_is_on()
            slips = applies & (offers < LEAST_LIKELY_SALE * amounts)
            doubt = "is far below the price, yet is taken for the sale price. Please check"
            notes += self._note(sales, slips, f'in "{sale_price}" {doubt}')
            doubt = "is not a sale price, so it is not applied"
            notes += self._note(sales, ~(offers >= 0) & sales.stated, f'in "{sale_price}" {doubt}')
            amounts = np.where(applies, offers, amounts)
        unknown = np.isnan(amounts)
        abroad, outcome = foreign & column.stated, "so the price is left unknown"
        notes += self._note(column, unknown & unread, f"is not a price, {outcome}")
        notes += self._note(column, unknown & abroad & ~unread, f"is not in {currency}, {outcome}")
        if (missing := unknown & ~unread & ~abroad).any():
            notes.append(f"{self.table.places(missing)}: no price, so never within a budget.")
        if currency and not is_code(currency) and currency_code(currency):
            notes.append(
                f'"{currency}" is taken for {currency_code(currency)}. If not, set currency.'
            )
        return Prices(amounts, currency_code(currency), notes)

    def _note(self, column: Column, rows: Mask, fault: str) -> list[str]:
        return [f"{self.table.quoted(column, rows)} {fault}."] if rows.any() else []

    def _amounts(self, column: Column, currency: str | None) -> Scores:
        if all(map(is_simple_number, column.texts)):
            amounts = column.spread(map(float, column.texts))
        else:
            numbers = [money[0] if money else None for money in map(as_money, column.texts)]
            stated = [number for number in numbers if number]
            mark = self.marks.decide(column.name, stated, self.entry.decimal, currency or "")
            amounts = column.spread(n.value(mark) if n else np.nan for n in numbers)
        amounts = np.where(amounts < LARGEST_AMOUNT, amounts, np.nan)
        power = self._power_of_ten(column.name)
        return np.round(amounts * 10.0**power, 6) if power else amounts

    def _on_the_scale_of(
        self, price: str, amounts: Scores, sales: Column, currency: str | None
    ) -> Scores:
        """Reads sale prices, which beside "Price (thousands)" may count in thousands too."""
        offers, power = self._amounts(sales, currency), self._power_of_ten(price)
        both = (offers > 0) & (amounts > 0)
        if not power or self._power_of_ten(sales.name) or not both.any():
            return offers
        gap = np.median(np.log10(amounts[both] / offers[both]))
        return np.round(offers * 10.0**power, 6) if abs(gap - power) < abs(gap) else offers

    def _power_of_ten(self, name: str) -> int:
        """Returns the scale of a column that says it counts in cents or in thousands."""
        for column in self.table:
            if column.header.has("minor_unit") and column.texts in (["2"], ["3"]):
                return -int(column.texts[0])
        return next((power for topic, power in _POWERS.items() if header_of(name).has(topic)), 0)

    def _currencies(self, prices: Column) -> Column:
        """Reads each row's currency from its own cell, else from a currency column."""
        marked = (None if is_simple_number(text) else as_money(text) for text in prices.texts)
        found = prices.retexted([(money and money[1]) or "" for money in marked])
        for column in self.table:
            header = column.header
            if header.has("currency") and not header.has("private", "extra", "old", "money"):
                named = column.mapped(lambda text: currency_named(text) or "")
                is_vague = ~found.where(is_code) & named.stated
                return found.only(~is_vague).otherwise(named)
        return found

    def _main_currency(self, prices: Column, currencies: Column) -> str | None:
        uses = Counter(dict(zip(currencies.texts, currencies.counts.tolist(), strict=True)))
        named = prices.header.currency or currency_named(prices.name)
        if named or self.table.hints.currency:
            uses[named or self.table.hints.currency or ""] += int((~currencies.stated).sum())
        found = [currency for currency, rows in uses.most_common() if rows]
        if self.currency:
            if found and not any(_agrees(currency, self.currency) for currency in found):
                raise CatalogError(
                    f'The currency should be {self.currency}, but the prices in "{prices.name}" '
                    f"are in {found[0]}. Correct the file, or currency in catalog.toml."
                )
            return self.currency
        coded = (c for c in found if is_code(c) and _agrees(found[0], c))
        return next(coded, found[0] if found else None)

    def _sale_is_on(self) -> Mask:
        on = np.ones(len(self.table), np.bool_)
        for topic in ("sale_start", "sale_end", "sale_period"):
            for column in self.table.meaning(topic):
                on &= ~column.stated | column.where(partial(self._includes_today, topic=topic))
        return on

    def _includes_today(self, text: str, topic: str) -> bool:
        days = _DAY.findall(text)
        if not days or self.today is None:
            return False
        today = self.today.isoformat()
        has_begun = topic == "sale_end" or days[0] <= today
        return bool(has_begun and (topic == "sale_start" or today <= days[-1]))


def _stray_instalments(prices: Column) -> Mask:
    """Finds cells such as "£151/month", which among whole prices would pass for bargains."""
    by_period = prices.where(lambda text: "/" in text and says(paid_per(text), "period"))
    return by_period if by_period.sum() < prices.stated.sum() * 0.8 else np.zeros_like(by_period)


_SHARING = {
    "$": "USD CAD AUD NZD MXN ARS CLP COP SGD HKD TWD UYU DOP BRL JMD TTD BBD BSD XCD FJD NAD",
    "¥": "JPY CNY",
    "kr": "SEK NOK DKK ISK",
    "Rs": "INR PKR LKR NPR MUR SCR",
}


def _agrees(found: str, currency: str | None) -> bool:
    """Tells whether a code or sign can mean this currency. Several may share one sign."""
    if currency is None or found == currency:
        return True
    if is_code(found):
        return False
    return currency in _SHARING[found].split() if found in _SHARING else is_code(currency)
