"""A request goes to the shop only once the shopper has seen what will be sent, and agreed."""

from dataclasses import replace

from engine.catalog.catalog import Catalog
from engine.dialogue.effects import Count, Effect, Measure, Request
from engine.dialogue.locating import located_as_saved
from engine.dialogue.moves import back
from engine.dialogue.places import Requesting
from engine.dialogue.remarks import Remark, Topic
from engine.dialogue.screens import RequestScreen
from engine.dialogue.session import MOST_HISTORY, Session
from engine.dialogue.variants import SavedVariants
from engine.dialogue.venue import Venue
from engine.retrieval.ranking import Ranking

LONGEST_NOTE = 1000


def request_screen(
    ranking: Ranking, place: Requesting, venue: Venue, saved: SavedVariants
) -> RequestScreen:
    if not (key := place.product):
        return RequestScreen(None, place.note, _can_send(place, venue))
    ranking, row = located_as_saved(ranking, key, saved)
    return RequestScreen(ranking.catalog.product(row), place.note, _can_send(place, venue))


def begun(session: Session, place: Requesting) -> Session:
    """Opens a request, with any question that waits to be passed on. Back returns exactly here."""
    now, history, note = session.now, session.history, place.note or session.question
    if isinstance(now.place, Requesting):
        place, note = replace(place, product=place.product or now.place.product), now.place.note
    else:
        history = (*history, now)[-MOST_HISTORY:]
    now = replace(now, place=replace(place, note=note[:LONGEST_NOTE]))
    return replace(session, now=now, history=history, turn=session.turn + 1, question="")


def noted(session: Session, place: Requesting, text: str) -> Session | Remark:
    """Adds to the note, since people send a phone number and a question as two messages."""
    note = f"{place.note}\n{text}".strip()
    if len(note) > LONGEST_NOTE:
        return Remark(Topic.NOTE_TOO_LONG)
    # A new turn, so that a Send button under an earlier note cannot send this one unseen.
    now = replace(session.now, place=replace(place, note=note))
    return replace(session, now=now, turn=session.turn + 1)


def sent(catalog: Catalog, session: Session, venue: Venue) -> tuple[Session, Remark, list[Effect]]:
    place, query = session.now.place, session.now.query
    if not (isinstance(place, Requesting) and _can_send(place, venue)):
        return session, Remark(Topic.OLD_BUTTON), []
    product = request_screen(Ranking(catalog, query), place, venue, session.saved_variants).product
    count = Count(Measure.REQUESTED, place.product)
    if session.history:
        session = back(session)
    else:
        session = replace(session, now=replace(session.now, place=None), turn=session.turn + 1)
    return session, Remark(Topic.REQUEST_SENT), [Request(product, query, place.note), count]


def _can_send(place: Requesting, venue: Venue) -> bool:
    return venue.takes_requests and (venue.knows_contact or bool(place.note))
