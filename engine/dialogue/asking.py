"""This module decides whether to ask another question, which one, and what its screen holds."""

from dataclasses import replace

import numpy as np

from engine.catalog.arrays import Indices
from engine.catalog.attribute import Attribute
from engine.catalog.preference import Preference
from engine.dialogue.paging import page_of
from engine.dialogue.places import Needs, Question
from engine.dialogue.screens import AnswersScreen, NeedsScreen, QuestionScreen
from engine.retrieval import inn
from engine.retrieval.choices import ANYTHING, Choice, choices, preference_for, takes_several
from engine.retrieval.explanation import why_ask
from engine.retrieval.filters import passes
from engine.retrieval.query import Query, merged
from engine.retrieval.ranking import Ranking

CHOICES_ON_A_PAGE = 6
MOST_RESULTS = 6
# After this many answers, reading a longer list costs a shopper less than another question.
PATIENCE = 2
# Asking again what a need has answered is not worth it if one answer keeps this share of the fits.
NEARLY_ALL = 0.85


def next_question(ranking: Ranking, *, choosing: bool) -> Attribute | None:
    """Picks the first of iNN's questions whose buttons would narrow the field.

    Returns None when results are due: few enough products fit, or iNN has settled the choice.
    """
    if not len(ranking.eligible):
        return None
    size = 1 if choosing else list_size(ranking)
    fits = ranking.catalog.count(ranking.fits)
    # With nothing that has every word, the nearest say more than a question would.
    if 1 <= fits <= size or (ranking.search_bit and not (fits or choosing)):
        return None
    if inn.shortlist(ranking, size) is None:
        field = field_of(ranking)
        for attribute in inn.questions(ranking):
            if narrows(ranking, attribute, field):
                return _need_to_refine(ranking, before=attribute) or attribute
    return _tie_breaker(ranking) if choosing and fits else None


def list_size(ranking: Ranking) -> int:
    """Returns how few products end the questions: the shortlist, doubled once two are answered."""
    query, size = ranking.query, ranking.catalog.shop.shortlist
    answers = len({*query.preferences, *query.skipped}) + bool(query.sought)
    if answers < PATIENCE or inn.open_musts(ranking):
        return size
    return max(size, min(2 * size, MOST_RESULTS))


def question_screen(ranking: Ranking, place: Question, *, explained: bool) -> QuestionScreen:
    catalog, attribute = ranking.catalog, ranking.catalog.attributes[place.attribute]
    earlier = ranking.query.preferences.get(attribute.name)
    field = field_of(ranking)
    offer = choices(catalog, attribute, field, earlier or ANYTHING)
    # Either of two values is just Doesn't matter, but both of two tags is a real preference.
    fewest_to_tick = 2 if attribute.wants_all else 3
    offers_several = takes_several(attribute) and len(offer) >= fewest_to_tick
    ticked = field
    if place.ticks:
        ticked = field[attribute.satisfies(preference_for(attribute, place.ticks))[field]]
        if attribute.wants_all:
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
        name: Ranking(catalog, Query(need.preferences, search=need.search))
        for name, need in catalog.offered_needs.items()
    }
    met = [(name, then.catalog.count(then.fits)) for name, then in after.items() if len(then.fits)]
    shown, paging = page_of(len(met), CHOICES_ON_A_PAGE, place.page)
    products, leader = ranking.catalog.count(ranking.fits), ranking.catalog.product(ranking.leader)
    return NeedsScreen(products, leader, dict(met[shown]), paging, explained)


def answers_screen(ranking: Ranking) -> AnswersScreen:
    musts = {name: replace(own, must=True) for name, own in ranking.query.preferences.items()}
    left = {
        name: passes(ranking.catalog, name, must)[ranking.eligible] for name, must in musts.items()
    }
    return AnswersScreen(tuple(name for name in musts if left[name].any()))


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


def _need_to_refine(ranking: Ranking, before: Attribute) -> Attribute | None:
    """Finds an answer that a need gave only roughly, and that matters as much as `before`.

    "5 seats or more" leaves open how many. Where more is simply better, a limit says it all.
    """
    catalog, query = ranking.catalog, ranking.query
    rough = [
        catalog.attributes[name]
        for need in ranking.whole.needs.values()
        if all(_stands(query, name, wish) for name, wish in need.preferences.items())
        for name, wish in need.preferences.items()
        if name not in query.skipped and (wish.is_range or len(wish.any_of) > 1)
    ]
    for attribute in sorted(rough, key=lambda attribute: -attribute.weight):
        due = attribute.must or (not before.must and attribute.weight >= before.weight)
        if catalog.order:
            due = catalog.turn_of(attribute) <= catalog.turn_of(before)
        undirected = attribute.asked and catalog.better(attribute) is None
        if due and undirected and _divides_the_fits(ranking, attribute):
            return attribute
    return None


def _divides_the_fits(ranking: Ranking, attribute: Attribute) -> bool:
    catalog, within = ranking.catalog, ranking.query.preferences[attribute.name]
    counts = [choice.count for choice in choices(catalog, attribute, ranking.fits, within)]
    return len(counts) > 1 and max(counts) < NEARLY_ALL * catalog.count(ranking.fits)


def _stands(query: Query, name: str, wish: Preference) -> bool:
    answer = query.preferences.get(name)
    return answer is not None and replace(answer, must=wish.must) == wish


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
