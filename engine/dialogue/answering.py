"""Answers, tapped or typed, change the query here."""

from collections.abc import Mapping
from dataclasses import replace

from engine.catalog.catalog import Catalog
from engine.catalog.preference import Preference
from engine.dialogue import events
from engine.dialogue.inferring import with_inferred, without_inferred
from engine.dialogue.moves import onward
from engine.dialogue.places import Card, Clarifying, Question
from engine.dialogue.qualities import quality_among, with_qualities
from engine.dialogue.remarks import Remark, Topic
from engine.dialogue.searching import making_way, with_search, with_unread
from engine.dialogue.session import Moment, Session
from engine.dialogue.steering import in_view, stepped_from
from engine.retrieval.critiques import Steps
from engine.retrieval.query import MOST_PREFERENCES, MOST_VALUES, Query, merged
from engine.retrieval.ranking import Ranking


def told(catalog: Catalog, session: Session, event: events.Tell) -> Session | Remark:
    """Applies all that a message says, and moves on."""
    named = (*event.preferences, *event.qualities, *event.steps)
    now = replace(session.now, query=without_inferred(session.now.query, named))
    query = query_told(catalog, replace(now, query=making_way(catalog, now.query, event)), event)
    if event.steps:
        # "A cheaper desk" does not start from the sofa that is in view.
        key = event.anchor or in_view(catalog, Moment(query) if event.search else session.now)
        after = stepped_from(catalog, query, key, event.steps) if key else Remark(Topic.NO_FURTHER)
        if isinstance(after, Remark):
            return after
        of_one_product = event.anchor or isinstance(now.place, Card)
        query = after if of_one_product else _as_far_as_cheap(catalog, query, after, event.steps)
    query = with_inferred(query, event)
    if len(query.preferences) > MOST_PREFERENCES:
        return Remark(Topic.TOO_MANY)
    return onward(
        session, query, Clarifying(event.ambiguities) if event.ambiguities else event.place
    )


def heard(event: events.Tell) -> Remark:
    """Makes the remark that says what was made of a message."""
    named = dict.fromkeys((*event.preferences, *event.qualities, *event.steps, *event.skips))
    return Remark(
        Topic.HEARD,
        heard=(*named, *event.inferred),
        words=(*Query(search=event.search).sought, *event.inferred_hints),
        unread=event.unread,
        lacking=event.lacking,
    )


def query_told(catalog: Catalog, now: Moment, event: events.Tell) -> Query:
    """Applies all of a message but its steps, which need a product in view."""
    query = with_preferences(catalog, now, event.preferences)
    query = with_unread(catalog, with_search(catalog, query, event), event)
    for name, revision in event.revisions.items():
        if earlier := now.query.preferences.get(name):
            query = _revised(query, name, earlier, event.preferences[name], revision)
    for name in event.skips:
        query = skipping(replace(now, query=query), name)
    return with_qualities(catalog, query, event.qualities)


def _as_far_as_cheap(catalog: Catalog, before: Query, after: Query, steps: Steps) -> Query:
    """Makes "cheaper", said of a search and of no one product, go as far as "cheap" does."""
    name = catalog.price or ""
    if steps.get(name) != "less" or not before.search:
        return after
    ranking, step = Ranking(catalog, before), after.preferences[name]
    cheap = quality_among(ranking.catalog.attributes[name], ranking.matches, "less")
    if cheap is None or not (isinstance(cheap.high, float) and isinstance(step.high, float)):
        return after
    return after.wanting(name, replace(step, high=min(cheap.high, step.high)))


def _revised(
    query: Query, name: str, earlier: Preference, later: Preference, revision: events.Revision
) -> Query:
    """Corrects a query in which the `later` preference has simply been merged."""
    both = query.preferences[name]
    if revision == "add":
        either = tuple(dict.fromkeys((*earlier.any_of, *later.any_of)))[-MOST_VALUES:]
        return query.wanting(name, replace(both, any_of=either)) if later.any_of else query
    # What was asked for is only withdrawn. Anything else that is to be removed is ruled out.
    asked_for = (*earlier.any_of, *earlier.all_of)
    left = replace(both, none_of=tuple(value for value in both.none_of if value not in asked_for))
    # A flag is refused by asking for its opposite, which leaves nothing to keep.
    if not left.values or (earlier.any_of == (True,) and later.any_of == (False,)):
        return query.without(name).skipping(name)
    return query.wanting(name, left)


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
