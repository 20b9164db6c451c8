"""The shop's totals in the store.

Each day has a few tallies, and a process keeps to one, so that replicas do not fight over a key.
Turns that come while a write is under way share the next one.
"""

import asyncio
import random
from collections import Counter, defaultdict
from datetime import UTC, date, datetime, timedelta
from itertools import count
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.analytics.tally import Counts, Tally
from bot.store.clock import CLOCK, DAY_SECONDS
from bot.store.vault import Vault
from engine.catalog.catalog import Catalog

TALLIES_A_DAY = 8
DAYS_KEPT = 400
_DAY_MILLISECONDS = DAY_SECONDS * 1000

DayTotals = defaultdict[str, Counter[str]]


class Posting(NamedTuple):
    """A turn's counts and their place. Any process that tries again goes to the same tally.

    `milliseconds` is the shop's date and time of day, written as if they were UTC's.
    """

    milliseconds: int
    tally: int
    counts: Counts


class _Batch(NamedTuple):
    turns: dict[bytes, Counts]
    written: asyncio.Task[None]


class Totals:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self._tally = random.randrange(TALLIES_A_DAY)
        self._batches: dict[str, _Batch] = {}
        self._writing = asyncio.Lock()

    def posting(self, counts: Counts, zone: ZoneInfo | None = None) -> Posting:
        now = CLOCK.now()
        midnight = datetime.combine(datetime.fromtimestamp(now, zone), datetime.min.time(), zone)
        begins, ends = midnight.timestamp(), (midnight + timedelta(1)).timestamp()
        # A share of the day, since marks must go on rising in the hour that clocks repeat.
        passed = (now - begins) / (ends - begins) * _DAY_MILLISECONDS
        milliseconds = int(midnight.replace(tzinfo=UTC).timestamp()) * 1000 + int(passed)
        return Posting(milliseconds, self._tally, counts)

    async def add(self, receipt: bytes, posting: Posting) -> None:
        day = datetime.fromtimestamp(posting.milliseconds // 1000, UTC).date()
        section = _section(day, posting.tally)
        if section not in self._batches:
            self._batches[section] = _Batch({}, asyncio.create_task(self._write(section)))
        mark = (posting.milliseconds % _DAY_MILLISECONDS).to_bytes(4) + receipt
        self._batches[section].turns[mark] = posting.counts
        await asyncio.shield(self._batches[section].written)

    async def of_last(self, days: int, zone: ZoneInfo | None = None) -> dict[date, DayTotals]:
        """Returns each day's totals, oldest first and ending today."""
        today = datetime.fromtimestamp(CLOCK.now(), zone).date()
        span = [today - timedelta(ago) for ago in reversed(range(days))]
        return {day: await self._of(day) for day in span}

    async def _of(self, day: date) -> DayTotals:
        totals: DayTotals = defaultdict(Counter)
        slots = (self._vault.slot(_section(day, tally)) for tally in range(TALLIES_A_DAY))
        for data in await asyncio.gather(*(slot.read() for slot in slots)):
            for measure, subjects in Tally.load(data).totals.items():
                totals[measure].update(subjects)
        return totals

    async def _write(self, section: str) -> None:
        attempts = count()

        def added(data: bytes | None) -> bytes:
            if next(attempts):  # Another process has this tally.
                self._tally = random.randrange(TALLIES_A_DAY)
            (tally := Tally.load(data)).add(turns)
            return tally.dump()

        async with self._writing:
            turns = self._batches.pop(section).turns
            await self._vault.slot(section).change(added, timedelta(DAYS_KEPT))


def zone_of(catalog: Catalog) -> ZoneInfo | None:
    """Returns the zone of the shop's days. None is the server's."""
    return ZoneInfo(catalog.shop.timezone) if catalog.shop.timezone else None


def _section(day: date, tally: int) -> str:
    return f"totals:{day}:{tally}"
