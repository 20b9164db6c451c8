"""Whether each row's sale is on and its offer still stands, and when that next changes."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import UTC, datetime, tzinfo
from functools import cached_property
from zoneinfo import ZoneInfo

import numpy as np

from engine.catalog.arrays import Mask, Scores
from engine.ingest.catalog_toml import CatalogSettings, DateOrder, DateRole
from engine.ingest.cells.dates import Stamp, stamps_in
from engine.ingest.doubts import Answer, in_doubt
from engine.ingest.inference.date_columns import (
    CELLS_TRIED,
    date_doubt,
    date_roles,
    dated,
    stamps_of,
)
from engine.ingest.table.column import Column
from engine.ingest.table.table import Table

_ORDERS: tuple[DateOrder, ...] = ("day-first", "month-first")


@dataclass
class Periods:
    """This reads a table's dates as of `now`, and collects when they change in `changes`.

    Without `now`, no dated sale is applied and no offer expires.
    """

    whole: Table
    roles: CatalogSettings
    language: str | None
    now: datetime | None
    changes: list[float] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def valid_until(self) -> datetime | None:
        return datetime.fromtimestamp(min(self.changes), self._zone) if self.changes else None

    def expired(self, table: Table, offered: Mask) -> dict[str, Mask]:
        """Maps each reason to the rows, among those offered, whose last day has passed."""
        reasons = {}
        for column in self._columns(table, ("expiry", None)) if self.now else ():
            over = offered & ~self._includes_now(table, column, offered, if_unread=True)
            if self._dates[column.name] is None and over.any():
                raise date_doubt(column.only(over), "expiry")
            reasons[f'has expired ("{column.name}")'] = over
        return reasons

    def sale_is_on(self, table: Table, reduced: Mask) -> Mask:
        """Finds the rows whose dates, if any, include now. Only those in `reduced` matter."""
        on = np.ones(len(table), np.bool_)
        for column in self._columns(table, ("sale_end", "sale_period", "sale_start")):
            # Ends come first: when a sale that is over began is of no account.
            on &= self._includes_now(table, column, reduced & on, if_unread=False)
        return on

    @cached_property
    def _dates(self) -> dict[str, DateRole | None]:
        return date_roles(self.whole, self.roles)

    @property
    def _zone(self) -> tzinfo:
        name = self.roles.timezone
        return ZoneInfo(name) if name else (self.now and self.now.tzinfo) or UTC

    def _columns(self, table: Table, roles: Collection[DateRole | None]) -> list[Column]:
        return [dated(table[n]) for role in roles for n, own in self._dates.items() if own == role]

    @cached_property
    def _orders(self) -> tuple[DateOrder, ...]:
        """The orders of day and month that the file's dates allow."""
        if said := self.roles.date_order or self.whole.hints.date_order:
            return (said,)
        texts = (
            text
            for column in self.whole
            for text in column.texts[: None if column.name in self._dates else CELLS_TRIED]
            if column.name in self._dates or (text[0].isdigit() and text.count("/") == 2)
        )
        proven = {stamp.proves for text in texts for stamp in stamps_in(text)}
        if allowed := tuple(order for order in _ORDERS if order in proven):
            return allowed
        # Of the languages whose headers are known, only English is written month first.
        is_local = any("en" not in self.whole[name].header.languages for name in self._dates)
        is_local &= self.language not in (None, "en")
        return _ORDERS[:1] if is_local else _ORDERS

    def _includes_now(self, table: Table, column: Column, rows: Mask, *, if_unread: bool) -> Mask:
        column = column.only(rows)
        if self.now is None or not column.texts:
            return ~column.stated
        now, stamps = self.now.timestamp(), list(map(stamps_of, column.texts))
        unread = column.spread(not found for found in stamps) == 1
        if unread.any():
            outcome = "it is ignored" if if_unread else "the sale is not applied"
            fault = f'in "{column.name}" is not a date, so {outcome}'
            self.notes.append(f"{table.quoted(column, unread)} {fault}.")
        is_open = any(stamp.day_first != stamp.month_first for found in stamps for stamp in found)
        readings = []
        for order in self._orders if is_open else _ORDERS[:1]:
            starts, ends = self._bounds(column, stamps, order)
            readings.append((starts <= now) & (now < ends))
            moments = np.concatenate([starts[starts < ends], ends[starts < ends]])
            ahead = moments[(moments > now) & np.isfinite(moments)]
            self.changes += [float(ahead.min())] if len(ahead) else []
        differ = readings[0] != readings[-1]
        if differ.any() and column.name not in table.withheld:
            # The first answer stands in for a published file until the owner gives one.
            orders = _ORDERS if readings[0].sum() <= readings[-1].sum() else _ORDERS[::-1]
            answers = (Answer(label=order, settings={"date_order": order}) for order in orders)
            raise in_doubt("date-order", column.name, column[differ.argmax()], *answers)
        return np.asarray(~column.stated | (readings[0] & ~differ) | (unread & if_unread))

    def _bounds(
        self, column: Column, stamps: list[list[Stamp]], order: DateOrder
    ) -> tuple[Scores, Scores]:
        """Gives each row's first moment and the one after its last; NaN where there is no date."""
        is_start, zone = self._dates[column.name] == "sale_start", self._zone

        def bound(found: list[Stamp], *, is_end: bool) -> float:
            if not found:
                return np.nan
            if len(found) == 1 and is_start == is_end:
                return np.inf if is_end else -np.inf
            return found[-1 if is_end else 0].moment(order, zone, is_end=is_end)

        starts = column.spread(bound(found, is_end=False) for found in stamps)
        return starts, column.spread(bound(found, is_end=True) for found in stamps)
