"""This module settles which products are compared."""

from dataclasses import replace

from engine.catalog.catalog import Catalog
from engine.dialogue.moves import adjusted, gone_to, moved
from engine.dialogue.places import Card, Comparison, Results
from engine.dialogue.remarks import Remark, Topic
from engine.dialogue.session import Moment, Session
from engine.dialogue.steering import leader_of

MOST_COMPARED = 3


def comparing(catalog: Catalog, session: Session, named: tuple[str, ...]) -> Session | Remark:
    """Compares the products named, ticked or in view. Of too many in view, it asks which."""
    now = session.now
    keys = named or _meant(now)
    if len(keys) == 1:
        rivals = (leader_of(catalog, now.query), *now.network)
        keys += tuple(key for key in rivals if key and key not in keys)[:1]
    keys = tuple(key for key in dict.fromkeys(keys) if key in catalog.products)
    too_many = len(keys) > MOST_COMPARED
    if len(keys) < 2 or (too_many and (named or is_asked_which(now))):
        return Remark(Topic.COMPARE_WHAT)
    if too_many:
        return moved(session, replace(now, place=Results(ticks=())))
    return gone_to(session, Comparison(keys))


def product_ticked(session: Session, ticks: tuple[str, ...], key: str, *, on: bool) -> Session:
    wanted = {*ticks, key} if on else {*ticks} - {key}
    return adjusted(session, Results(tuple(k for k in session.now.network if k in wanted)))


def is_asked_which(now: Moment) -> bool:
    return isinstance(now.place, Results) and now.place.ticks is not None


def _meant(now: Moment) -> tuple[str, ...]:
    match now.place:
        case Card(key):
            return (key,)
        case Results(ticks=tuple() as ticks):
            return ticks
    return now.network
