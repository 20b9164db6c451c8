"""Answers, tapped or typed, change the query here."""

from collections.abc import Mapping
from dataclasses import replace

from engine.catalog.catalog import Catalog
from engine.catalog.preference import Preference
from engine.dialogue import events
from engine.dialogue.moves import onward
from engine.dialogue.places import Clarifying, Question
from engine.dialogue.remarks import Remark, Topic
from engine.dialogue.session import Moment, Session
from engine.dialogue.steering import in_view, stepped_from
from engine.retrieval.query import MOST_PREFERENCES, Query, merged


def told(catalog: Catalog, session: Session, event: events.Tell) -> Session | Remark:
    now = session.now
    query = with_preferences(catalog, now, event.preferences)
    for name in event.skips:
        query = skipping(replace(now, query=query), name)
    if event.steps:
        key = event.anchor or in_view(catalog, now)
        after = stepped_from(catalog, query, key, event.steps) if key else Remark(Topic.NO_FURTHER)
        if isinstance(after, Remark):
            return after
        query = after
    if len(query.preferences) > MOST_PREFERENCES:
        return Remark(Topic.TOO_MANY)
    return onward(
        session, query, Clarifying(event.ambiguities) if event.ambiguities else event.place
    )


def clarified(catalog: Catalog, session: Session, place: Clarifying, name: str) -> Session | Remark:
    """Settles the first ambiguity as this attribute, or drops it if it cannot mean that."""
    first, *rest = place.doubts
    meant = {name: first.readings[name]} if name in first.readings else {}
    return told(catalog, session, events.Tell(meant, ambiguities=tuple(rest)))


def with_preferences(catalog: Catalog, now: Moment, preferences: Mapping[str, Preference]) -> Query:
    query, place = now.query, now.place
    for name, preference in preferences.items():
        earlier = query.preferences.get(name, Preference(must=catalog.attributes[name].must))
        if isinstance(place, Question) and place.changing and place.attribute == name:
            earlier = Preference(must=earlier.must)
        query = query.wanting(name, merged(earlier, preference))
    return query


def skipping(now: Moment, name: str) -> Query:
    place = now.place
    narrowing = isinstance(place, Question) and place.attribute == name and not place.changing
    return (now.query if narrowing else now.query.without(name)).skipping(name)
