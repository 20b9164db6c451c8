"""This module builds the screen for the place where the shopper is."""

from collections.abc import Sequence
from dataclasses import replace
from weakref import WeakKeyDictionary

from engine.catalog.catalog import Catalog
from engine.catalog.keys import digest
from engine.dialogue import places, screens
from engine.dialogue.asking import answers_screen, needs_screen, next_question, question_screen
from engine.dialogue.cards import (
    card_screen,
    compare_which_screen,
    comparison_screen,
    description_screen,
)
from engine.dialogue.comparing import is_asked_which
from engine.dialogue.requests import request_screen
from engine.dialogue.results import list_screen, results_screen
from engine.dialogue.searching import insisting, is_ruled_out
from engine.dialogue.session import Moment
from engine.dialogue.variants import SavedVariants
from engine.dialogue.venue import Venue
from engine.retrieval.query import SEARCH, Query
from engine.retrieval.ranking import Ranking
from engine.retrieval.relaxation import Relaxation, clash, relaxations

MOST_CACHED = 2048
_QUOTING = places.Clarifying | places.Requesting
# These tell no more of the saved list than its length.
_OVERVIEWS = places.Needs | places.Question | places.Results | None
_CACHE: WeakKeyDictionary[Catalog, dict[str, tuple[Moment, screens.Body]]] = WeakKeyDictionary()


def show(
    catalog: Catalog, now: Moment, saved: SavedVariants, venue: Venue, *, explained: bool = False
) -> tuple[Moment, screens.Body]:
    """Builds the screen, and returns it with the moment's place and listed products filled in."""
    if now.query.search or now.query.unread or isinstance(now.place, _QUOTING):
        return _shown(catalog, now, saved, venue, explained)  # A shopper's words are never kept.
    # Shoppers begin alike and go Back, and the first screens, with every product, cost most.
    cached = _CACHE.setdefault(catalog, {})
    is_overview = isinstance(now.place, _OVERVIEWS) and not is_asked_which(now)
    key = repr((now, len(saved) if is_overview else saved, explained))
    if (shown := cached.get(key)) is None:
        if len(cached) >= MOST_CACHED:
            cached.clear()
        shown = cached[key] = _shown(catalog, now, saved, venue, explained)
    return shown


def _shown(
    catalog: Catalog, now: Moment, saved: SavedVariants, venue: Venue, explained: bool
) -> tuple[Moment, screens.Body]:
    query, place = now.query, now.place
    match place:
        case places.Languages():
            return now, screens.LanguagesScreen()
        case places.AnswerList():
            return now, answers_screen(Ranking(catalog, query))
        case places.Clarifying(ambiguities):
            return now, screens.AmbiguityScreen(ambiguities[0])
        case places.Question(name, changing=True):
            query = query.without(name)

    ranking = Ranking(catalog, query)
    match place:
        case places.Card(key, reading=True):
            return now, description_screen(ranking, key, saved)
        case places.Card(key):
            return now, card_screen(ranking, key, now.network, saved)
        case places.Requesting():
            return now, request_screen(ranking, place, venue, saved)
        case places.Comparison(keys):
            return replace(now, network=keys), comparison_screen(ranking, keys, saved)
        case places.Results(ticks=tuple() as ticks):
            return now, compare_which_screen(ranking, now.network, ticks, saved)
        case places.ProductList(kind) if len(ranking.eligible) or kind == "saved":
            listing = list_screen(ranking, place, saved)
            return _listing(now, replace(place, page=listing.paging.page), listing.entries), listing

    if not len(ranking.eligible) or is_ruled_out(ranking):
        clashing = clash(catalog, insisting(catalog, now.query))
        ways = relaxations_by_key(catalog, now.query)
        return _listing(now, places.Results(), ()), screens.ClashScreen(clashing, ways)
    if isinstance(place, places.Needs):
        return now, needs_screen(ranking, place, explained=explained)
    if place is None and (attribute := next_question(ranking, choosing=now.choosing)):
        place = places.Question(attribute.name)
    if isinstance(place, places.Question):
        question = question_screen(ranking, place, explained=explained)
        return _listing(now, replace(place, page=question.paging.page), ()), question
    results = results_screen(ranking, saved, choosing=now.choosing)
    return _listing(now, places.Results(), (*results.matches, *results.compromises)), results


def relaxations_by_key(catalog: Catalog, query: Query) -> dict[str, Relaxation]:
    ways = relaxations(catalog, insisting(catalog, query))
    # The search words go back to only ranking.
    ways = [
        w if SEARCH in w.changes else replace(w, query=replace(w.query, search=query.search))
        for w in ways
    ]
    return {digest("\n".join(way.changes)): way for way in ways}


def _listing(now: Moment, place: places.Place, entries: Sequence[screens.ListedProduct]) -> Moment:
    return replace(now, place=place, network=tuple(entry.product.key for entry in entries))
