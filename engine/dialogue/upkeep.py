"""A session may be older than the catalog: keep all of it that still applies."""

from dataclasses import replace

from engine.catalog.catalog import Catalog
from engine.catalog.preference import Preference
from engine.dialogue.places import Card, Place, ProductList, Question, Results
from engine.dialogue.session import Moment
from engine.retrieval.choices import wish_for


def exists(catalog: Catalog, place: Place | None) -> bool:
    """False for the card or links of a product that is gone."""
    match place:
        case Card(key) | ProductList("same" | "like", key):
            return catalog.products.find(key) is not None
    return True


def fitted(catalog: Catalog, moment: Moment) -> Moment:
    """The moment without its answers and place, where the catalog can no longer hold them."""
    query, place = moment.query, moment.place
    query = replace(
        query,
        preferences={n: p for n, p in query.preferences.items() if _holds(catalog, n, p)},
        skipped=tuple(name for name in query.skipped if name in catalog.attributes),
    )
    if not exists(catalog, place):
        place = Results()
    elif isinstance(place, Question):
        attribute = catalog.attributes.get(place.attribute)
        if attribute is None or not attribute.kind.accepts(wish_for(attribute, place.ticks or ())):
            place = None
    return replace(moment, query=query, place=place)


def _holds(catalog: Catalog, name: str, preference: Preference) -> bool:
    return name in catalog.attributes and catalog.attributes[name].kind.accepts(preference)
