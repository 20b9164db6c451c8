"""The conversation's rules, as one pure function.

    Start                  forget everything but the language
    Answer, Done, Skip,    change the query, then go on to the next question or the results
      Relax
    Choose                 the same, but asking until a single product wins
    Go                     move to a place; the query stays
    Back                   undo the last of any of the above
    Several, Tick, Page    adjust the present screen
    Why, Stay              change nothing

Only a move raises `turn` and so retires the buttons already sent. Adjusting does not, since a
quick thumb ticks a second value before the screen has changed; each adjustment names its outcome,
so a doubled one is harmless. An event that makes no sense where the shopper is changes nothing.
"""

from collections.abc import Mapping
from dataclasses import replace

from engine.catalog.catalog import Catalog
from engine.catalog.preference import Preference
from engine.dialogue import events
from engine.dialogue.events import Event
from engine.dialogue.places import Card, Languages, Place, ProductList, Question
from engine.dialogue.remarks import Remark, Topic
from engine.dialogue.screens import Screen
from engine.dialogue.session import MOST_HISTORY, Moment, Session
from engine.dialogue.showing import relaxations_by_key, show
from engine.dialogue.upkeep import exists, fitted
from engine.retrieval.choices import takes_several, wish_for
from engine.retrieval.query import MOST_PREFERENCES, MOST_VALUES, Query, merged


def step(catalog: Catalog, session: Session, event: Event) -> tuple[Session, Screen]:
    outcome = _outcome(catalog, replace(session, now=fitted(catalog, session.now)), event)
    session, remark = (session, outcome) if isinstance(outcome, Remark) else (outcome, None)
    if isinstance(event, events.Start) and event.greeted:
        remark = Remark(Topic.GREETING)
    elif not exists(catalog, session.now.place):
        remark = Remark(Topic.PRODUCT_GONE)
    now, body = show(catalog, fitted(catalog, session.now), explained=event == events.Why())
    return replace(session, now=now), Screen(body, bool(session.history), remark)


def _outcome(catalog: Catalog, session: Session, event: Event) -> Session | Remark:
    now = session.now
    match event, now.place:
        case events.Start(), _:
            return Session(language=session.language, turn=session.turn + 1)
        case events.Answer(preferences), _:
            return _answered(catalog, session, preferences)
        case events.Done(), Question(name, ticks=ticks) if ticks:
            return _answered(catalog, session, {name: wish_for(catalog.attributes[name], ticks)})
        case events.Skip(name), place:
            narrowing = (
                isinstance(place, Question) and place.attribute == name and not place.changing
            )
            query = now.query if narrowing else now.query.without(name)
            return _onward(session, query.skipping(name))
        case events.Relax(key), _ if way := relaxations_by_key(catalog, now.query).get(key):
            return _onward(session, way.query)
        case events.Choose(), _:
            return _moved(session, Moment(now.query, choosing=True))
        case events.Go(place), _:
            return (
                _gone_to(session, place) if exists(catalog, place) else Remark(Topic.PRODUCT_GONE)
            )
        case events.Back(), _:
            return _back(session) if session.history else Remark(Topic.NOTHING_BEFORE)
        case events.Speak(language), place:
            returning = isinstance(place, Languages) and session.history
            return replace(_back(session) if returning else session, language=language)
        case events.Page(number), Question() | ProductList() as place:
            return _adjusted(session, replace(place, page=number))
        case events.Several(), Question(name) as place if takes_several(catalog.attributes[name]):
            return _adjusted(session, replace(place, ticks=place.ticks or ()))
        case events.Tick(name, value, on), Question(ticks=tuple(ticks)) as place if (
            name == place.attribute
        ):
            ticks = (
                tuple(dict.fromkeys((*ticks, value)))
                if on
                else tuple(t for t in ticks if t != value)
            )
            if len(ticks) > MOST_VALUES:
                return Remark(Topic.TOO_MANY)
            return _adjusted(session, replace(place, ticks=ticks))
        case events.Stay(remark), _:
            return remark or session
        case events.Why(), _:
            return session
    return Remark(Topic.OLD_BUTTON)


def _answered(
    catalog: Catalog, session: Session, preferences: Mapping[str, Preference]
) -> Session | Remark:
    query, place = session.now.query, session.now.place
    for name, preference in preferences.items():
        earlier = query.preferences.get(name, Preference(must=catalog.attributes[name].must))
        if isinstance(place, Question) and place.changing and place.attribute == name:
            earlier = Preference(must=earlier.must)
        query = query.wanting(name, merged(earlier, preference))
    if len(query.preferences) > MOST_PREFERENCES:
        return Remark(Topic.TOO_MANY)
    return _onward(session, query)


def _onward(session: Session, query: Query) -> Session:
    """Help me choose lasts through its own questions, and ends with any other change."""
    place = session.now.place
    choosing = session.now.choosing and isinstance(place, Question) and not place.changing
    return _moved(session, Moment(query, choosing=choosing))


def _gone_to(session: Session, place: Place) -> Session:
    now = session.now
    # Returning to a place unwinds the way there, so browsing never crowds answers out of history.
    trail = (*session.history, now)
    for steps, moment in reversed(list(enumerate(trail))):
        if moment.query != now.query:
            break
        if moment.place == place:
            turn = session.turn + (moment is not now)
            return replace(session, now=moment, history=trail[:steps], turn=turn)
    if isinstance(place, Card) and isinstance(now.place, Card):
        return replace(_adjusted(session, place), turn=session.turn + 1)
    return _moved(session, replace(now, place=place))


def _moved(session: Session, moment: Moment) -> Session:
    history = (*session.history, session.now)[-MOST_HISTORY:]
    return replace(session, now=moment, history=history, turn=session.turn + 1)


def _back(session: Session) -> Session:
    *history, previous = session.history
    return replace(session, now=previous, history=tuple(history), turn=session.turn + 1)


def _adjusted(session: Session, place: Place) -> Session:
    return replace(session, now=replace(session.now, place=place))
