"""From where the shopper is to the screen they see."""

from dataclasses import replace

from engine.catalog.catalog import Catalog
from engine.catalog.keys import digest
from engine.dialogue.asking import next_question, question_screen
from engine.dialogue.places import Answers, Card, Languages, ProductList, Question, Results
from engine.dialogue.results import card_screen, list_screen, results_screen
from engine.dialogue.screens import AnswersScreen, Body, ClashScreen, LanguagesScreen
from engine.dialogue.session import Moment
from engine.retrieval.query import Query
from engine.retrieval.ranking import Ranking
from engine.retrieval.relaxation import Relaxation, clash, relaxations


def show(catalog: Catalog, now: Moment, *, explained: bool = False) -> tuple[Moment, Body]:
    """Also settles the moment: its place if it had none, and the products it lists."""
    query, place = now.query, now.place
    if isinstance(place, Languages):
        return now, LanguagesScreen()
    if isinstance(place, Answers):
        return now, AnswersScreen(query)
    if isinstance(place, Question) and place.changing:
        query = query.without(place.attribute)
    ranking = Ranking(catalog, query)
    if isinstance(place, Card):
        return now, card_screen(ranking, place.product, now.network)
    if not len(ranking.eligible):
        ways_out = relaxations_by_key(catalog, now.query)
        stuck = ClashScreen(now.query, clash(catalog, now.query), ways_out)
        return replace(now, place=Results(), network=()), stuck
    if place is None:
        attribute = next_question(ranking, choosing=now.choosing)
        place = Question(attribute.name) if attribute else Results()

    body: Body
    if isinstance(place, Question):
        body = question_screen(ranking, place, explained=explained)
        return replace(now, place=replace(place, page=body.paging.page), network=()), body
    if isinstance(place, ProductList):
        body = list_screen(ranking, place)
        place, entries = replace(place, page=body.paging.page), body.entries
    else:
        body = results_screen(ranking, choosing=now.choosing)
        entries = (*body.matches, *body.compromises)
    return replace(now, place=place, network=tuple(entry.product.key for entry in entries)), body


def relaxations_by_key(catalog: Catalog, query: Query) -> dict[str, Relaxation]:
    return {digest("\n".join(way.changes)): way for way in relaxations(catalog, query)}
