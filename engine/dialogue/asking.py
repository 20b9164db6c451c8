"""This module decides whether to ask another question, which one, and what its screen holds."""

import numpy as np

from engine.catalog.arrays import Indices
from engine.catalog.attribute import Attribute
from engine.catalog.kinds import Tags
from engine.catalog.preference import Preference
from engine.dialogue.paging import page_of
from engine.dialogue.places import Needs, Question
from engine.dialogue.screens import NeedsScreen, QuestionScreen
from engine.retrieval import inn
from engine.retrieval.choices import ANYTHING, Choice, choices, preference_for, takes_several
from engine.retrieval.explanation import why_ask
from engine.retrieval.query import Query, merged
from engine.retrieval.ranking import Ranking

CHOICES_ON_A_PAGE = 6


def next_question(ranking: Ranking, *, choosing: bool) -> Attribute | None:
    """Picks the first of iNN's questions whose buttons would narrow the field.

    Returns None when results are due: few enough products fit, or iNN has settled the choice.
    """
    if not len(ranking.eligible):
        return None
    size = 1 if choosing else ranking.catalog.shop.shortlist
    fits = ranking.catalog.count(ranking.fits)
    if 1 <= fits <= size:
        return None
    if inn.shortlist(ranking, size) is None:
        field = field_of(ranking)
        for attribute in inn.questions(ranking):
            if narrows(ranking, attribute, field):
                return attribute
    return _tie_breaker(ranking) if choosing and fits else None


def question_screen(ranking: Ranking, place: Question, *, explained: bool) -> QuestionScreen:
    catalog, attribute = ranking.catalog, ranking.catalog.attributes[place.attribute]
    earlier = ranking.query.preferences.get(attribute.name)
    field = field_of(ranking)
    offer = choices(catalog, attribute, field, earlier or ANYTHING)
    # Either of two values is just Doesn't matter, but both of two tags is a real preference.
    fewest_to_tick = 2 if isinstance(attribute.kind, Tags) else 3
    offers_several = takes_several(attribute) and len(offer) >= fewest_to_tick
    ticked = field
    if place.ticks:
        ticked = field[attribute.satisfies(preference_for(attribute, place.ticks))[field]]
        if isinstance(attribute.kind, Tags):
            offer = _beside_ticks(offer, choices(catalog, attribute, ticked))
    shown, paging = page_of(len(offer), CHOICES_ON_A_PAGE, place.page)
    start = earlier or Preference(must=attribute.must)
    answers = [merged(start, choice.preference) for choice in offer[shown]]
    return QuestionScreen(
        query=ranking.query,
        fits=catalog.count(ranking.fits),
        leader=catalog.product(ranking.leader),
        attribute=attribute.name,
        choices=tuple(offer[shown]),
        counted=bool(len(ranking.fits)),
        paging=paging,
        narrowing=earlier is not None,
        offers_several=offers_several,
        ticks=place.ticks,
        ticked_count=catalog.count(ticked),
        why=why_ask(ranking, attribute, answers) if explained and answers else None,
    )


def needs_screen(ranking: Ranking, place: Needs, *, explained: bool) -> NeedsScreen:
    catalog = ranking.whole
    after = {
        name: Ranking(catalog, Query(need.preferences)) for name, need in catalog.needs.items()
    }
    met = [(name, then.catalog.count(then.fits)) for name, then in after.items() if len(then.fits)]
    shown, paging = page_of(len(met), CHOICES_ON_A_PAGE, place.page)
    products, leader = ranking.catalog.count(ranking.fits), ranking.catalog.product(ranking.leader)
    return NeedsScreen(products, leader, dict(met[shown]), paging, explained)


def field_of(ranking: Ranking) -> Indices:
    """Returns the rows that the answers on offer come from."""
    return ranking.fits if len(ranking.fits) else inn.undominated(ranking)


def narrows(ranking: Ranking, attribute: Attribute, field: Indices) -> bool:
    if not attribute.varies(field):
        return False
    within = ranking.query.preferences.get(attribute.name, ANYTHING)
    offer = choices(ranking.catalog, attribute, field, within)
    # A must is worth asking once even if every product has every answer: it picks the variant.
    everyone = ranking.catalog.count(field)
    return (attribute.must and within is ANYTHING) or any(c.count < everyone for c in offer)


def _tie_breaker(ranking: Ranking) -> Attribute | None:
    """Finds an answered attribute in which the fits still differ, to ask again more finely."""
    query = ranking.query
    answered = [
        ranking.catalog.attributes[name]
        for name, preference in query.preferences.items()
        if name not in query.skipped and not preference.all_of
    ]
    answered.sort(key=lambda attribute: -attribute.weight)
    return next((a for a in answered if narrows(ranking, a, ranking.fits)), None)


def _beside_ticks(offer: list[Choice], possible: list[Choice]) -> list[Choice]:
    """Orders the tags that go with the ticked ones as at first, so that buttons stay put."""
    place = {choice.preference: number for number, choice in enumerate(offer)}
    return sorted(possible, key=lambda choice: place.get(choice.preference, np.inf))
