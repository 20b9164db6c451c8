"""A shopper can steer from the product in view, turn it down or save it."""

from dataclasses import replace

from engine.catalog.catalog import Catalog
from engine.dialogue.locating import located, located_as_saved
from engine.dialogue.places import Card
from engine.dialogue.remarks import Remark, Topic
from engine.dialogue.searching import insisting
from engine.dialogue.session import MOST_SAVED, Moment, Session
from engine.dialogue.variants import variant_of
from engine.retrieval.critiques import Steps, steered
from engine.retrieval.query import MOST_EXCLUDED, Query
from engine.retrieval.ranking import Ranking


def in_view(catalog: Catalog, now: Moment) -> str | None:
    """Finds what "this one" means: the card's product, else the first listed, else the leader."""
    if isinstance(now.place, Card):
        return now.place.product
    return now.network[0] if now.network else leader_of(catalog, now.query)


def stepped_from(catalog: Catalog, query: Query, key: str, steps: Steps) -> Query | Remark:
    if key not in catalog.products:
        return Remark(Topic.PRODUCT_GONE)
    after = steered(*located(Ranking(catalog, query), key), steps)
    # Something cheaper that is not what was searched for is no step at all.
    if after is None or not len(Ranking(catalog, insisting(catalog, after)).eligible):
        return Remark(Topic.NO_FURTHER)
    return after


def rejecting(query: Query, key: str) -> Query | Remark:
    excluded = tuple(dict.fromkeys((*query.excluded, key)))
    if len(excluded) > MOST_EXCLUDED:
        return Remark(Topic.TOO_MANY)
    return replace(query, excluded=excluded)


def saving(catalog: Catalog, session: Session, key: str, *, on: bool) -> Session | Remark:
    """Saves the variant that the product's card shows, or takes the product off the list."""
    saved, query = session.saved_variants, session.now.query
    kept = {other: variant for other, variant in saved.items() if other != key}
    if on:
        if len(kept) >= MOST_SAVED:
            # A product that has gone keeps its place, in case it returns, until the room is needed.
            kept = {k: v for k, v in kept.items() if k in catalog.products}
        if len(kept) >= MOST_SAVED:
            return Remark(Topic.SAVED_FULL)
        ranking, row = located_as_saved(Ranking(catalog, query), key, saved)
        kept[key] = variant_of(ranking.catalog, row)
    return replace(session, saved=tuple(kept), variants={k: v for k, v in kept.items() if v})


def leader_of(catalog: Catalog, query: Query) -> str | None:
    ranking = Ranking(catalog, query)
    return ranking.catalog.product(ranking.leader).key if len(ranking.eligible) else None
