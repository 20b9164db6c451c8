"""The report's lists, which rank a total's subjects and name them for an owner."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from bot.analytics.tally import THE_REST
from bot.analytics.totals import DayTotals
from engine.dialogue.effects import Measure
from engine.language.typography import cut
from engine.language.voice import LONGEST_VALUE, Voice
from engine.retrieval.demand import nearest
from engine.retrieval.demand_json import demand_from_json, goods_from_json

MOST_ROWS = 1000
# Finding the nearest product takes a pass over the catalog.
MOST_EXPLAINED = 20

_PLACES = {
    "": "start",
    "needs": "start",
    "results": "results",
    "list": "results",
    "card": "card",
    "comparison": "card",
    "request": "request",
}


class Row(NamedTuple):
    """One count. `key` is a product's id, a column or a place; `remark` is for unmet demand."""

    key: str
    label: str
    number: int
    remark: str = ""


def lists_of(voice: Voice, totals: DayTotals) -> dict[str, list[Row]]:
    return {
        "unmet": _unmet(voice, totals[Measure.UNMET]),
        "opened": _rows(voice, totals[Measure.OPENED], _product),
        "bought": _rows(voice, totals[Measure.BOUGHT], _product),
        "requests": _rows(voice, totals[Measure.REQUESTED], _product),
        "left": _rows(voice, _where_left(totals), _place),
        "questions": _rows(voice, totals[Measure.ASKED], _attribute),
        "channels": _rows(voice, totals[Measure.STARTED], _channel),
    }


def _unmet(voice: Voice, queries: Counter[str]) -> list[Row]:
    # Goods that the shop lacks are among the misses.
    wishes = {q: n for q, n in queries.items() if q == THE_REST or not goods_from_json(q)}
    rows = _rows(voice, Counter(wishes), _demand)
    return [_explained(voice, row) for row in rows[:MOST_EXPLAINED]] + rows[MOST_EXPLAINED:]


def _where_left(totals: DayTotals) -> Counter[str]:
    """Counts the conversations that ended at each question, and at each other kind of screen."""
    left: Counter[str] = Counter()
    for place, number in (totals[Measure.REACHED] - totals[Measure.WENT_ON]).items():
        left[place if place.startswith("question:") else _PLACES.get(place, THE_REST)] += number
    return left


def _rows(
    voice: Voice, subjects: Counter[str], named: Callable[[Voice, str], tuple[str, str] | None]
) -> list[Row]:
    """Ranks the subjects. `named` gives one's key and label, or None to leave it to "Others"."""
    largest = sorted(subjects.items(), key=lambda pair: (-pair[1], pair[0]))[:MOST_ROWS]
    names = ((subject != THE_REST and named(voice, subject), n) for subject, n in largest)
    rows = [Row(*name, number) for name, number in names if name]
    rest = subjects.total() - sum(row.number for row in rows)
    return [*rows, Row("", voice.say("stats-others"), rest)] if rest > 0 else rows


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
