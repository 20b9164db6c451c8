"""One pure function holds the conversation's rules.

    Start                    begin afresh, keeping the language and the saved list
    Prefer, Tell, Done,      change the query, then go on to the next question or the results
      Skip, Relax, Mean,
      PickNeed, DropWord
    Choose                   the same, but asking until a single product wins
    Steer, Reject            change the query from a product, and show the results
    Insist, Restore          change the query, and stay among the answers
    Go, Compare              move to a place; the query stays
    Back                     undo the last of any of the above
    Several, Tick, Page,     adjust the present screen
      Save, TickProduct
    Note, Send               prepare a request to the shop, and ask for it to be sent
    AskAbout,                reply above the present screen, then do what else the message says
      AskAboutProduct
    Why, Stay, Buy           change nothing

An event that makes no sense where the shopper is changes nothing.
"""

from dataclasses import replace

from engine.catalog.catalog import Catalog
from engine.catalog.needs import Need
from engine.dialogue import events
from engine.dialogue.answering import clarified, heard, skipping, told
from engine.dialogue.comparing import comparing, product_ticked
from engine.dialogue.counting import counted
from engine.dialogue.effects import Effect
from engine.dialogue.events import Event
from engine.dialogue.moves import adjusted, back, gone_to, moved, onward
from engine.dialogue.places import (
    AnswerList,
    Card,
    Clarifying,
    Languages,
    Needs,
    ProductList,
    Question,
    Requesting,
    Results,
)
from engine.dialogue.remarks import Remark, Topic
from engine.dialogue.replying import replied
from engine.dialogue.requests import begun, noted, sent
from engine.dialogue.screens import Screen
from engine.dialogue.searching import dropping, in_context
from engine.dialogue.session import Moment, Session
from engine.dialogue.showing import relaxations_by_key, show
from engine.dialogue.siblings import with_rest_of_name
from engine.dialogue.starting import has_just_set_aside, with_way_back
from engine.dialogue.steering import in_view, rejecting, saving
from engine.dialogue.upkeep import exists, fitted
from engine.dialogue.venue import NOWHERE, Venue
from engine.retrieval.choices import preference_for, takes_several
from engine.retrieval.query import MOST_VALUES


def step(
    catalog: Catalog, session: Session, event: Event, venue: Venue = NOWHERE
) -> tuple[Session, Screen, tuple[Effect, ...]]:
    """Returns the session after an event, the screen to show, and what the bot has to do."""
    before, effects = session, list[Effect]()
    session, replies, event = replied(catalog, session, event)
    if isinstance(event, events.Buy) and not venue.sees_buy_taps:
        event = events.Stay()
    remark: Remark | None
    if isinstance(event, events.Send) and exists(catalog, session.now.place):
        session, remark, effects = sent(catalog, _fitted(catalog, session), venue)
    else:
        session, remark = _reacted(catalog, session, event, venue)
    now = fitted(catalog, session.now)
    if catalog.offered_needs and now == Moment() and not session.history:
        now = Moment(place=Needs())
    now, body = show(catalog, now, session.saved_variants, venue, explained=event == events.Why())
    session, counts = counted(catalog, before, replace(session, now=now), event, body)
    set_aside = isinstance(event, events.Start) and has_just_set_aside(session)
    screen = Screen(body, now.query, bool(session.history), remark, replies, set_aside)
    return session, screen, (*effects, *counts)


def _reacted(
    catalog: Catalog, session: Session, event: Event, venue: Venue
) -> tuple[Session, Remark | None]:
    if isinstance(event, events.Start):
        kept = session.profile() or Session()
        fresh = replace(kept, turn=session.turn + 1, written=session.written)
        fresh, remark = _reacted(catalog, fresh, event.then or events.Stay(), venue)
        session = with_way_back(catalog, session, fresh)
        return session, remark or (Remark(Topic.GREETING) if event.greeted else None)
    if isinstance(event, events.Tell) and event.search:
        event = in_context(catalog, session.now.query, event)
        event = with_rest_of_name(catalog, session.now, event)
    requesting = isinstance(event, events.Go) and isinstance(event.place, Requesting)
    if requesting and not venue.takes_requests:
        return session, Remark(Topic.NOBODY_TO_ASK)
    outcome = _outcome(catalog, _fitted(catalog, session), event)
    session = session if isinstance(outcome, Remark) else outcome
    if not exists(catalog, session.now.place):
        return session, Remark(Topic.PRODUCT_GONE)
    if isinstance(outcome, Remark):
        return session, outcome
    return outcome, heard(event) if isinstance(event, events.Tell) else None


def _fitted(catalog: Catalog, session: Session) -> Session:
    return replace(session, now=fitted(catalog, session.now))


def _outcome(catalog: Catalog, session: Session, event: Event) -> Session | Remark:
    """Returns the session that an event leads to, or a remark on why it stays as it is."""
    now = session.now
    match event, now.place:
        case events.Prefer(preferences), _:
            return told(catalog, session, events.Tell(preferences))
        case events.Tell() as words, _:
            return told(catalog, session, words)
        case events.Done(), Question(name, ticks=ticks) if ticks:
            ticked = preference_for(catalog.attributes[name], ticks)
            return told(catalog, session, events.Tell({name: ticked}))
        case events.PickNeed(name), _:
            need = catalog.needs[name] if name else Need({}, (), {})
            return told(catalog, session, events.Tell(need.preferences, search=need.search))
        case events.DropWord(key), _:
            return onward(session, dropping(now.query, key))
        case events.Mean(name), Clarifying() as place:
            return clarified(catalog, session, place, name)
        case events.Skip(name), _:
            return onward(session, skipping(now, name))
        case events.Relax(key), _ if way := relaxations_by_key(catalog, now.query).get(key):
            return onward(session, way.query)
        case events.Choose(), _:
            return moved(session, Moment(now.query, choosing=True))
        case events.Steer() | events.Reject() | events.Save() as act, _:
            return _about_a_product(catalog, session, act)
        case events.Insist(name, must), _ if earlier := now.query.preferences.get(name):
            return onward(
                session, now.query.wanting(name, replace(earlier, must=must)), AnswerList()
            )
        case events.Restore(), _:
            return onward(session, replace(now.query, excluded=()), Results())
        case events.Compare(named), _:
            return comparing(catalog, session, named)
        case events.TickProduct(key, on), Results(ticks=tuple() as ticked_keys):
            return product_ticked(session, ticked_keys, key, on=on)
        case events.Go(Requesting() as place), _ if exists(catalog, place):
            return begun(session, place)
        case events.Go(place), _:
            return gone_to(session, place) if exists(catalog, place) else Remark(Topic.PRODUCT_GONE)
        case events.Back(), _:
            return back(session) if session.history else Remark(Topic.NOTHING_BEFORE)
        case events.Speak(language), place:
            returning = isinstance(place, Languages) and session.history
            return replace(back(session) if returning else session, language=language)
        case events.Page(number), Question() | ProductList() | Needs() as place:
            return adjusted(session, replace(place, page=number))
        case events.Several(), Question(name) as place if takes_several(catalog.attributes[name]):
            return adjusted(session, replace(place, ticks=place.ticks or ()))
        case events.Tick(name) as tick, Question(ticks=tuple()) as place if name == place.attribute:
            return _ticked(session, place, tick)
        case events.Note(text), Requesting() as place:
            return noted(session, place, text)
        case events.Stay(remark), _:
            return remark or session
        case events.Why(), _:
            return session
    return Remark(Topic.OLD_BUTTON)


def _about_a_product(
    catalog: Catalog, session: Session, event: events.Steer | events.Reject | events.Save
) -> Session | Remark:
    key = event.product or in_view(catalog, session.now)
    if key is None or key not in catalog.products:
        return Remark(Topic.PRODUCT_GONE)
    match event:
        case events.Steer(steps):
            return told(catalog, session, events.Tell(steps=steps, anchor=key, place=Results()))
        case events.Reject():
            query = rejecting(session.now.query, key)
            return query if isinstance(query, Remark) else onward(session, query, Results())
        case events.Save(on=on):
            kept = saving(catalog, session, key, on=on)
            return kept if isinstance(kept, Remark) else gone_to(kept, Card(key))


def _ticked(session: Session, place: Question, tick: events.Tick) -> Session | Remark:
    ticks = tuple(dict.fromkeys((*(place.ticks or ()), tick.value)))
    ticks = tuple(value for value in ticks if tick.on or value != tick.value)
    if len(ticks) > MOST_VALUES:
        return Remark(Topic.TOO_MANY)
    return adjusted(session, replace(place, ticks=ticks))
