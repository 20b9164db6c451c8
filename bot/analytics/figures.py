"""The totals of some days, in an owner's words. Every form of the report shows these."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date, datetime
from typing import NamedTuple

from babel.dates import format_interval
from babel.numbers import format_decimal, format_percent

from bot.analytics.dismissals import Dismissals
from bot.analytics.lists import Row, lists_of
from bot.analytics.miss_lines import MissLine, MissState, miss_lines
from bot.analytics.totals import DayTotals, Totals, zone_of
from bot.store.vault import Vault
from engine.dialogue.effects import Measure
from engine.language.understand.reader import Reader
from engine.language.voice import Voice

USUAL_PERIOD = 30
# In the order of a `Day`'s counts.
_DAILY = (
    Measure.STARTED,
    Measure.FINISHED,
    Measure.ASKED,
    Measure.OPENED,
    Measure.BOUGHT,
    Measure.REQUESTED,
)


class Day(NamedTuple):
    day: date
    conversations: int
    finished: int
    questions: int
    opened: int
    bought: int
    requests: int


@dataclass(frozen=True)
class ShopFigures:
    """Daily counts, and lists with the largest row first. A last row with no key is the rest."""

    days: list[Day]
    lists: dict[str, list[Row]]
    misses: list[MissLine]

    def total(self, name: str) -> int:
        return sum(getattr(day, name) for day in self.days)

    def period(self, voice: Voice) -> str:
        first, last = self.days[0].day, self.days[-1].day
        return format_interval(first, last, "yMMMd", locale=voice.language.locale)

    @property
    def name(self) -> str:
        """Names the report's files."""
        return f"whichone-{self.days[0].day}-to-{self.days[-1].day}"

    @property
    def is_empty(self) -> bool:
        return not (self.misses or any(self.lists.values()))

    def missed(self, state: MissState) -> list[MissLine]:
        return [line for line in self.misses if line.state == state]

    def footnote(self, voice: Voice) -> str:
        zone = voice.catalog.shop.timezone or datetime.now().astimezone().tzname() or ""
        return voice.say("report-footer", zone=voice.isolated(zone))

    def headlines(self, voice: Voice) -> list[tuple[str, str, str]]:
        """Returns the main totals, each as a label, a number and a remark."""
        begun, locale = self.total("conversations"), voice.language.locale
        remarks = {"bought": voice.say("stats-web-only")}
        if begun:
            # A conversation that began before these days may have finished in them.
            share = min(1, self.total("finished") / begun)
            each = format_decimal(self.total("questions") / begun, "0.0", locale)
            channels = (f"{row.label} {voice.count(row.number)}" for row in self.lists["channels"])
            remarks |= {
                "conversations": voice.say("comma").join(channels),
                "finished": format_percent(share, locale=locale),
                "questions": voice.say("stats-each", number=each),
            }
        return [
            (voice.say(f"stats-{name}"), voice.count(self.total(name)), remarks.get(name, ""))
            for name in Day._fields[1:]
        ]


async def recent_figures(
    vault: Vault, voice: Voice, days: int, reader: Reader | None = None
) -> ShopFigures:
    """Reads the last days. With a `reader`, misses that now get help are marked so."""
    by_day = await Totals(vault).of_last(days, zone_of(voice.catalog))
    dismissed = await Dismissals(vault).read()
    return await asyncio.to_thread(figures_of, voice, by_day, dismissed, reader)


def figures_of(
    voice: Voice,
    by_day: Mapping[date, DayTotals],
    dismissed: Collection[str] = (),
    reader: Reader | None = None,
) -> ShopFigures:
    by_day = {day: _less_the_undone(totals) for day, totals in by_day.items()}
    whole: DayTotals = defaultdict(Counter)
    for totals in by_day.values():
        for measure, subjects in totals.items():
            whole[measure].update(subjects)
    days = [Day(day, *(totals[m].total() for m in _DAILY)) for day, totals in by_day.items()]
    return ShopFigures(days, lists_of(voice, whole), miss_lines(voice, whole, dismissed, reader))


def demand_sentence(voice: Voice, row: Row) -> str:
    preferences = voice.say("quoted", text=row.label)
    return voice.say("stats-wanted", count=row.number, wishes=preferences, nearest=row.remark)


def _less_the_undone(totals: DayTotals) -> DayTotals:
    left: DayTotals = defaultdict(Counter, totals)
    for undone, number in totals[Measure.UNDONE].items():
        measure, _, subject = undone.partition(":")
        left[measure] = left[measure] - Counter({subject: number})
    return left
