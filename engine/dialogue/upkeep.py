"""A session may be older than the catalog. These functions keep all of it that still applies."""

from dataclasses import replace

from engine.catalog.catalog import Catalog
from engine.catalog.preference import Preference
from engine.dialogue import places
from engine.dialogue.session import Moment, Session
from engine.retrieval.choices import preference_for
from engine.retrieval.query import Query


def exists(catalog: Catalog, place: places.Place | None) -> bool:
    """Tells whether the catalog still has every product that this place is about."""
    match place:
        case places.Requesting(""):
            return True
        case places.Card(key) | places.Requesting(key) | places.ProductList("same" | "like", key):
            return key in catalog.products
        case places.Comparison(keys):
            return all(key in catalog.products for key in keys)
    return True


def fitted(catalog: Catalog, moment: Moment) -> Moment:
    """Drops the answers and the place that the catalog can no longer hold."""
    query, place = _fitted_query(catalog, moment.query), moment.place
    if not exists(catalog, place):
        place = places.Results()
    elif isinstance(place, places.Question):
        attribute = catalog.attributes.get(place.attribute)
        if not (attribute and attribute.kind.accepts(preference_for(attribute, place.ticks or ()))):
            place = None
    elif isinstance(place, places.Clarifying):
        readings = (reading for ambiguity in place.doubts for reading in ambiguity.readings.items())
        place = place if all(_holds(catalog, *reading) for reading in readings) else None
    elif isinstance(place, places.Results) and place.ticks is not None:
        place = place if exists(catalog, places.Comparison(moment.network)) else places.Results()
    elif isinstance(place, places.Needs) and not catalog.offered_needs:
        place = None
    return replace(moment, query=query, place=place)


def with_fitted_query(catalog: Catalog, session: Session) -> Session:
    """Drops the answers that no longer apply. The place stays, for a step to say it has gone."""
    query = _fitted_query(catalog, session.now.query)
    return replace(session, now=replace(session.now, query=query))


def _fitted_query(catalog: Catalog, query: Query) -> Query:
    return replace(
        query,
        preferences={n: p for n, p in query.preferences.items() if _holds(catalog, n, p)},
        skipped=tuple(name for name in query.skipped if name in catalog.attributes),
    )


def _holds(catalog: Catalog, name: str, preference: Preference) -> bool:
    return name in catalog.attributes and catalog.attributes[name].kind.accepts(preference)
