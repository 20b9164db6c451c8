"""The totals of some days, in an owner's words. Every form of the report shows these."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from datetime import date, datetime
from functools import partial
from typing import NamedTuple

from babel.dates import format_interval
from babel.numbers import format_decimal, format_percent

from bot.analytics.dismissals import Dismissals
from bot.analytics.miss_lines import MissLine, MissState, miss_lines
from bot.analytics.tally import THE_REST
from bot.analytics.totals import DayTotals, Totals, zone_of
from bot.store.vault import Vault
from engine.dialogue.effects import Measure
from engine.language.understand.reader import Reader
from engine.language.voice import LONGEST_VALUE, Voice, cut
from engine.retrieval.demand import nearest
from engine.retrieval.demand_json import demand_from_json, goods_from_json

USUAL_PERIOD = 30
MOST_ROWS = 1000
# Finding the nearest product takes a pass over the catalog.
MOST_EXPLAINED = 20

_PLACES = {"results": "results", "list": "results", "card": "card", "comparison": "card"}
_PLACES |= {"request": "request", "needs": "start", "": "start"}


class Row(NamedTuple):
    """One count. `key` is a product's id, a column or a place; `remark` is for unmet demand."""

    key: str
    label: str
    number: int
    remark: str = ""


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
    daily = [Measure.STARTED, Measure.FINISHED, Measure.ASKED, Measure.OPENED]
    daily += Measure.BOUGHT, Measure.REQUESTED
    days = [Day(day, *(totals[m].total() for m in daily)) for day, totals in by_day.items()]
    left: Counter[str] = Counter()
    for place, number in (whole[Measure.REACHED] - whole[Measure.WENT_ON]).items():
        left[place if place.startswith("question:") else _PLACES.get(place, THE_REST)] += number
    rows = partial(_rows, voice)
    # Goods that the shop lacks are among the misses.
    unmet = {
        q: n for q, n in whole[Measure.UNMET].items() if q == THE_REST or not goods_from_json(q)
    }
    lists = {
        "unmet": rows(Counter(unmet), _demand),
        "opened": rows(whole[Measure.OPENED], _product),
        "bought": rows(whole[Measure.BOUGHT], _product),
        "requests": rows(whole[Measure.REQUESTED], _product),
        "left": rows(left, _place),
        "questions": rows(whole[Measure.ASKED], _attribute),
        "channels": rows(whole[Measure.STARTED], _channel),
    }
    lists["unmet"][:MOST_EXPLAINED] = [
        _explained(voice, r) for r in lists["unmet"][:MOST_EXPLAINED]
    ]
    return ShopFigures(days, lists, miss_lines(voice, whole, dismissed, reader))


def demand_sentence(voice: Voice, row: Row) -> str:
    preferences = voice.say("quoted", text=row.label)
    return voice.say("stats-wanted", count=row.number, wishes=preferences, nearest=row.remark)


def _less_the_undone(totals: DayTotals) -> DayTotals:
    left: DayTotals = defaultdict(Counter, totals)
    for undone, number in totals[Measure.UNDONE].items():
        measure, _, subject = undone.partition(":")
        left[measure] = left[measure] - Counter({subject: number})
    return left


def _rows(
    voice: Voice, subjects: Counter[str], named: Callable[[Voice, str], tuple[str, str] | None]
) -> list[Row]:
    largest = sorted(subjects.items(), key=lambda pair: (-pair[1], pair[0]))[:MOST_ROWS]
    names = ((subject != THE_REST and named(voice, subject), n) for subject, n in largest)
    rows = [Row(*name, number) for name, number in names if name]
    rest = subjects.total() - sum(row.number for row in rows)
    return rows + [Row("", voice.say("stats-others"), rest)] * (rest > 0)


def _product(voice: Voice, key: str) -> tuple[str, str] | None:
    if not key:  # A request about no product joins "Others".
        return None
    if not len(rows := voice.catalog.rows_of(key)):
        return key, voice.say("stats-gone", id=voice.isolated(key))
    product = voice.catalog.product(int(rows[0]))
    return product.id, voice.title(product)


def _attribute(voice: Voice, name: str) -> tuple[str, str]:
    return name, voice.label(name) if name in voice.catalog.attributes else cut(name, LONGEST_VALUE)


def _place(voice: Voice, place: str) -> tuple[str, str]:
    kind, _, name = place.partition(":")
    return place, voice.say(f"stats-at-{kind}", label=_attribute(voice, name)[1])


def _channel(voice: Voice, channel: str) -> tuple[str, str]:
    return channel, voice.say("stats-web" if channel == "web" else "connect-channel", name=channel)


def _demand(voice: Voice, query: str) -> tuple[str, str] | None:
    preferences = demand_from_json(voice.catalog, query)
    return (query, voice.summary(preferences, budget_last=True)) if preferences else None


def _explained(voice: Voice, row: Row) -> Row:
    if not (preferences := row.key and demand_from_json(voice.catalog, row.key)):
        return row
    if (found := nearest(voice.catalog, preferences)) is None:
        return row._replace(remark=voice.say("stats-nothing-near"))
    title = voice.title(found.product)
    if found.attribute is None:
        return row._replace(remark=voice.say("stats-now-stocked", product=title))
    value = voice.brief_cell(found.attribute, found.product.cells[found.attribute])
    return row._replace(remark=voice.say("stats-nearest", product=title, value=value))
