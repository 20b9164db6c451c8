"""What each row costs. A price that is not certain is unknown, and the owner is told."""

import re
from contextlib import suppress
from dataclasses import dataclass, field

import numpy as np
from babel.numbers import get_currency_precision

from engine.catalog.arrays import Mask, Scores
from engine.catalog.errors import CatalogError
from engine.catalog.kinds.number import LARGEST_AMOUNT
from engine.ingest.catalog_toml import AttributeSettings, CatalogSettings
from engine.ingest.cells.blanks import without_blanks
from engine.ingest.cells.marks import Marks
from engine.ingest.cells.money import as_money, currency_code, is_code, paid_per
from engine.ingest.cells.numbers import is_simple_number
from engine.ingest.inference.amounts import currency_of, holds_money
from engine.ingest.inference.currencies import agrees, currencies_of, main_currency
from engine.ingest.inference.discounts import percent_rows, percentages
from engine.ingest.inference.other_prices import price_doubt
from engine.ingest.inference.periods import Periods
from engine.ingest.inference.price_column import rival_prices
from engine.ingest.inference.reductions import sale_switched_off
from engine.ingest.limits import LONGEST_QUOTE
from engine.ingest.table.column import Column
from engine.ingest.table.table import Table
from engine.ingest.words.headers import header_of
from engine.ingest.words.vocabulary import says

# A sale price below this share of the price may be a slip.
LEAST_LIKELY_SALE = 0.2
# An old price above this multiple of the price is a slip, or on another scale.
MOST_LIKELY_OLD = 20

_POWERS = {"cents": -2, "thousands": 3, "lakhs": 5, "millions": 6}


@dataclass(frozen=True)
class Prices:
    """Each row has what is paid now and, if it is reduced, what was paid `before`; else NaN."""

    amounts: Scores
    before: Scores
    currency: str | None
    notes: list[str]


@dataclass
class PriceReader:
    """This reads prices from the columns that `roles` names, in the owner's currency if named."""

    table: Table
    roles: CatalogSettings
    marks: Marks
    entry: AttributeSettings
    periods: Periods
    notes: list[str] = field(default_factory=list)

    def read(self, price: str) -> Prices:
        column = without_blanks(self.table[price], self.entry.unknown or ())
        currencies = currencies_of(self.table, column)
        currency = main_currency(self.table, column, currencies, self.roles.currency)
        foreign = currencies.where(lambda found: not agrees(found, currency))
        regular = self._amounts(column, currency)
        unread = column.stated & np.isnan(regular)
        if unread.sum() > column.stated.sum() / 2 and re.search(r"\d", column[unread.argmax()]):
            raise self._refusal(column, unread)
        instalments = _stray_instalments(column)
        unread |= instalments
        regular[foreign | instalments | (regular <= 0)] = np.nan
        amounts, before = self._reduced(price, regular, currency, ~foreign)
        if self.roles.tax:
            factors = 1 + np.nan_to_num(percentages(self.table[self.roles.tax])) / 100
            amounts, before = (_rounded(net * factors, currency) for net in (amounts, before))
        unknown, notes = np.isnan(amounts), self.notes
        abroad, outcome = foreign & column.stated, "so the price is left unknown"
        notes += self._note(column, unknown & unread, f"is not a price, {outcome}")
        notes += self._note(column, unknown & abroad & ~unread, f"is not in {currency}, {outcome}")
        if (missing := unknown & ~unread & ~abroad).any():
            notes.append(f"{self.table.places(missing)}: no price, so never within a budget.")
        if currency and not is_code(currency) and currency_code(currency):
            notes.append(
                f'"{currency}" is taken for {currency_code(currency)}. If not, set currency.'
            )
        return Prices(amounts, before, currency_code(currency), notes)

    def _refusal(self, column: Column, unread: Mask) -> CatalogError:
        rivals = map(self.table.__getitem__, rival_prices(self.table, column.name))
        if readable := [rival for rival in rivals if holds_money(rival)]:
            return price_doubt(readable, "unread-price", column.only(unread))
        place = self.table.places(np.arange(len(unread)) == unread.argmax()).removeprefix("Row ")
        return CatalogError(
            f'The column "{column.name}" has "{column[unread.argmax()][:LONGEST_QUOTE]}" in row '
            f"{place}, which is not one price. Put a single "
            'amount in each cell, or name another column in catalog.toml with price = "...".'
        )

    def _reduced(
        self, price: str, regular: Scores, currency: str | None, local: Mask
    ) -> tuple[Scores, Scores]:
        """Returns what is paid now, and the higher price that it replaces."""
        offers, old = np.full((2, len(regular)), np.nan)
        if self.roles.old_price:
            # It is only shown, so one that cannot be read is not worth a question.
            with suppress(CatalogError):
                old = self._beside(price, regular, self.roles.old_price, currency)
            old[~((old > regular) & (old < MOST_LIKELY_OLD * regular))] = np.nan
        if self.roles.sale_price:
            offers = self._sale_prices(price, regular, self.roles.sale_price, currency)
        if self.roles.discount:
            discounted = self._discounted(regular, self.roles.discount, currency)
            offers = np.where(offers > 0, offers, discounted)
        if not (self.roles.sale_price or self.roles.discount):
            # Beside an old price the price itself is the offer, which the sale's dates bound.
            offers, regular = np.where(old > 0, regular, np.nan), np.fmax(old, regular)
            switches = []
        else:
            switches = sale_switched_off(self.table)
        applies = (offers > 0) & ~(offers >= regular) & local & ~np.any(switches, axis=0)
        applies &= self.periods.sale_is_on(self.table, applies)
        before = np.where(applies, regular, np.where(old > regular, old, np.nan))
        return np.where(applies, offers, regular), before

    def _sale_prices(self, price: str, regular: Scores, name: str, currency: str | None) -> Scores:
        sales = without_blanks(self.table[name])
        offers = self._beside(price, regular, name, currency)
        slips = (offers > 0) & (offers < LEAST_LIKELY_SALE * regular)
        fault = "is far below the price, yet is taken for the sale price. Please check"
        self.notes += self._note(sales, slips, f'in "{name}" {fault}')
        # Among sale prices, "10%" can only be a share off.
        shares = sales.only(sales.where(lambda text: text.endswith("%")))
        rates = percentages(shares)
        offers = np.where(rates < 100, _rounded(regular * (1 - rates / 100), currency), offers)
        fault = "is not a sale price, so it is not applied"
        self.notes += self._note(sales, ~(offers >= 0) & sales.stated, f'in "{name}" {fault}')
        return offers

    def _discounted(self, regular: Scores, name: str, currency: str | None) -> Scores:
        column = without_blanks(self.table[name])
        by_rate = percent_rows(column, self.roles.discount_in)
        rates = percentages(column.only(by_rate))
        sums = abs(self._amounts(column.only(~by_rate), currency))
        offers = _rounded(np.where(by_rate, regular * (1 - rates / 100), regular - sums), currency)
        fault = f'in "{name}" leaves nothing to pay, so it is not applied'
        self.notes += self._note(column, offers <= 0, fault)
        return offers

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

    def _beside(self, price: str, amounts: Scores, name: str, currency: str | None) -> Scores:
        """Reads other prices, which beside "Price (thousands)" may count in thousands too."""
        sales = without_blanks(self.table[name])
        offers = self._amounts(sales, currency or currency_of(sales))
        offers[currencies_of(self.table, sales).where(lambda c: not agrees(c, currency))] = np.nan
        power = self._power_of_ten(price)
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


def _rounded(amounts: Scores, currency: str | None) -> Scores:
    """Rounds half up, as tills do, to the currency's smallest coin."""
    return np.round(amounts + 1e-9, get_currency_precision(currency_code(currency) or "USD"))


def _stray_instalments(prices: Column) -> Mask:
    """Finds cells such as "£151/month", which among whole prices would pass for bargains."""
    by_period = prices.where(lambda text: "/" in text and says(paid_per(text), "period"))
    return by_period if by_period.sum() < prices.stated.sum() * 0.8 else np.zeros_like(by_period)
