"""This module works out what a step adds to the shop's totals.

A session has a mark for each thing that it has counted. Those in `counted` last as long as the
conversation. Those in `missed` outlast Start, since a shopper who tries again is still one shopper.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from engine.catalog.catalog import Catalog
from engine.catalog.keys import digest
from engine.dialogue import events, places, screens
from engine.dialogue.effects import Count, Measure
from engine.dialogue.searching import is_subject
from engine.dialogue.session import Ended, Session
from engine.retrieval.demand import unmet_demand
from engine.retrieval.demand_json import demand_as_json

MOST_MARKS = 150
MARK_LENGTH = 5

_STARTED, _FINISHED = Count(Measure.STARTED), Count(Measure.FINISHED)
# Among a conversation's marks until the shopper does something on its first screen.
_UNTOUCHED = "new"


def counted(
    catalog: Catalog, before: Session, after: Session, event: events.Event, body: screens.Body
) -> tuple[Session, list[Count]]:
    """Returns the step's counts, and the session marked so that they are not made again."""
    here, there = _where(before.now.place), _where(after.now.place)
    marks, counts = after.counted, list[Count]()
    if resumed := after.now.ended:
        counts += [Count(Measure.WENT_ON, here), *_undone(catalog, marks, resumed.counted)]
        marks, here = (*resumed.counted, *marks), resumed.where
    if isinstance(event, events.Start):
        marks = before.counted if _goes_on(before, event) else (_UNTOUCHED,)
    elif after.now != before.now or isinstance(event, events.Buy):
        marks = tuple(mark for mark in marks if mark != _UNTOUCHED)

    new = [count for count in _once(catalog, event, body) if _mark(count) not in marks]
    marks = _latest((*marks, *map(_mark, new)))
    if _STARTED in new:
        new.append(Count(Measure.REACHED, there))
    elif here != there:
        new += [Count(Measure.WENT_ON, here), Count(Measure.REACHED, there)]
    after = replace(after, now=replace(after.now, ended=None), counted=marks, missed=before.missed)

    may_lack = not (isinstance(body, screens.QuestionScreen | screens.ResultsScreen) and body.fits)
    if may_lack and not resumed and after.now.query.preferences != before.now.query.preferences:
        after, unmet = _unmet(catalog, after)
        new += unmet
    return after, counts + new


def ended(session: Session) -> Ended:
    return Ended(session.counted, _where(session.now.place))


def once_a_shopper(
    session: Session, count: Count, about: Iterable[str]
) -> tuple[Session, list[Count]]:
    """Makes a count, unless this shopper has had one that was `about` any of the same things."""
    marks = [_mark(Count(count.measure, thing)) for thing in about]
    is_new = set(marks).isdisjoint(session.missed)
    return replace(session, missed=_latest((*session.missed, *marks))), [count] if is_new else []


def _goes_on(earlier: Session, start: events.Start) -> bool:
    """Tells whether Start finds nothing to end. A link does end one that has given advice."""
    return _UNTOUCHED in earlier.counted and not (
        start.then and _mark(_FINISHED) in earlier.counted
    )


def _undone(catalog: Catalog, marks: Sequence[str], earlier: Sequence[str]) -> Iterator[Count]:
    """Takes back what two conversations have both counted, now that Back has made them one."""
    twice = set(marks).intersection(earlier)
    for count in (_STARTED, _FINISHED, *(Count(Measure.ASKED, n) for n in catalog.attributes)):
        if _mark(count) in twice:
            yield Count(Measure.UNDONE, f"{count.measure}:{count.subject}")


def _once(catalog: Catalog, event: events.Event, body: screens.Body) -> Iterator[Count]:
    """Yields the step's counts of the sort that a conversation makes only once."""
    yield _STARTED
    match body:
        case screens.QuestionScreen(attribute=name):
            yield Count(Measure.ASKED, name)
        case screens.ResultsScreen():
            yield _FINISHED
        case screens.CardScreen(entry=entry):
            yield _FINISHED
            yield Count(Measure.OPENED, entry.product.key)
    if isinstance(event, events.Buy):
        variants = (catalog.product(int(row)) for row in catalog.rows_of(event.product))
        if sold := next((product for product in variants if product.link), None):
            yield Count(Measure.BOUGHT, sold.key)


def _unmet(catalog: Catalog, session: Session) -> tuple[Session, list[Count]]:
    """Counts a wish that nothing meets. One for the same goods and attribute is another try."""
    wanted = session.now.query.preferences
    if not (unmet := unmet_demand(catalog, wanted)):
        return session, []
    goods = {
        name: preference.any_of
        for name, preference in sorted(wanted.items())
        if is_subject(catalog, name)
    }
    about = (f"{goods} {name}" for name in sorted(unmet.keys() - goods.keys() or unmet))
    return once_a_shopper(session, Count(Measure.UNMET, demand_as_json(catalog, unmet)), about)


def _latest(marks: Iterable[str]) -> tuple[str, ...]:
    """Lets the oldest marks go, but not those which say that a conversation began or finished."""
    each = list(dict.fromkeys(marks))
    lasting = (mark for mark in each[:-MOST_MARKS] if mark in map(_mark, (_STARTED, _FINISHED)))
    return (*lasting, *each[-MOST_MARKS:])


def _where(place: places.Place | None) -> str:
    if isinstance(place, places.Question):
        return f"question:{place.attribute}"
    return place.at if place else ""


def _mark(count: Count) -> str:
    return digest(f"{count.measure}:{count.subject}")[:MARK_LENGTH]
