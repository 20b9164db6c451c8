"""Explanations give the facts behind "why this question?" and "why this product?"."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.catalog.attribute import Attribute
from engine.catalog.kinds import Number
from engine.catalog.preference import Cell, Preference
from engine.catalog.products import Product
from engine.catalog.search_word import SearchWord
from engine.catalog.text.goods import KIND
from engine.retrieval import inn
from engine.retrieval.choices import or_better
from engine.retrieval.ranking import TOLERANCE, Ranking

MOST_ANSWERS_WEIGHED = 8
_SORTS = ("category", "subcategory")


@dataclass(frozen=True)
class Difference:
    attribute: str
    wanted: Preference
    cell: Cell | None  # None if not stated.
    gap: float | None = None  # How far a number is over, or under if negative.


@dataclass(frozen=True)
class Fit:
    matches: tuple[str, ...]
    differences: tuple[Difference, ...]
    has: tuple[SearchWord, ...] = ()
    lacks: tuple[SearchWord, ...] = ()
    unread: bool = False  # The shopper asked for more than could be judged.


@dataclass(frozen=True)
class Narrows:
    """This answer is a must: it would rule out some fits, or eligible products if none fits."""

    answer: Preference
    ruled_out: int


@dataclass(frozen=True)
class Confirms:
    """After this answer, `beaten` more products could no longer beat or equal `leader`."""

    answer: Preference
    leader: Product
    beaten: int
    settles: bool


def fit(ranking: Ranking, row: int) -> Fit:
    """Says which preferences and search words a row meets, and how it misses the others."""
    preferences, differs = ranking.query.preferences, ranking.differs(row)
    differences = (_difference(ranking.catalog.attributes[n], preferences[n], row) for n in differs)
    matches, lacks = tuple(name for name in preferences if name not in differs), ranking.lacks(row)
    has = tuple(
        word for word in (ranking.found.having if ranking.found else ()) if word not in lacks
    )
    is_far = bool(ranking.misses[row] & ranking.search_bit) and not lacks
    return Fit(matches, tuple(differences), has, lacks, bool(ranking.query.unread) or is_far)


def why_ask(
    ranking: Ranking, attribute: Attribute, answers: Sequence[Preference]
) -> Narrows | Confirms:
    """Describes the effect of the most telling answer, among those the leader meets if any."""
    answers = answers[:MOST_ANSWERS_WEIGHED]
    leaders = [answer for answer in answers if attribute.satisfies(answer)[ranking.leader]]
    answers = leaders or answers
    if answers[0].must:
        return _narrows(ranking, attribute, answers[0])
    effects = (_confirms(ranking, attribute, answer) for answer in answers)
    return max(effects, key=lambda effect: effect.beaten)


def best_if(
    ranking: Ranking, row: int, beside: Sequence[int] = ()
) -> tuple[str, Preference] | None:
    """Finds one more preference that would put this product ahead of all but its twins.

    It must tell the shopper something: none of the rows `beside` it meets it too, and it is not
    just what sort of thing the product is.
    """
    catalog, behind = ranking.catalog, ranking.similarity[ranking.leader] - ranking.similarity[row]
    # A rival further back than the heaviest open attribute cannot get in the way.
    rows = ranking.most_similar(ranking.eligible, behind + sum(a.weight for a in ranking.open[:1]))
    others = catalog.product_of.take(rows) != catalog.product_of[row]
    rivals = rows.compress(others & ~inn.twins(ranking, row, rows))
    for attribute in ranking.open if len(rivals) else ():
        cell = attribute.cell(row)
        is_a_sort = attribute.name == catalog.department or attribute.facet == KIND
        if cell is None or is_a_sort or attribute.topic in _SORTS:
            continue
        if not attribute.varies(np.append(row, rivals)):
            continue
        for value in cell[:MOST_ANSWERS_WEIGHED] if isinstance(cell, tuple) else (cell,):
            preference = or_better(catalog, attribute, value)
            if attribute.met_by_code(preference)[attribute.codes[list(beside)]].any():
                continue
            gains = attribute.weight * attribute.similarity_by_code(preference)
            theirs = ranking.similarity.take(rivals) + gains.take(attribute.codes.take(rivals))
            if ranking.similarity[row] + gains[attribute.codes[row]] > theirs.max() + TOLERANCE:
                return attribute.name, preference
    return None


def _difference(attribute: Attribute, wanted: Preference, row: int) -> Difference:
    cell = attribute.cell(row)
    gap = None
    if isinstance(attribute.kind, Number) and isinstance(cell, float):
        limits = [float(value) for value in wanted.values if value not in wanted.none_of]
        if limits and cell not in wanted.none_of:
            gap = cell - min(limits, key=lambda limit: abs(cell - limit))
    return Difference(attribute.name, wanted, cell, gap)


def _narrows(ranking: Ranking, attribute: Attribute, answer: Preference) -> Narrows:
    after = Ranking(ranking.whole, ranking.query.wanting(attribute.name, answer))
    before, left = (
        state.catalog.count(state.fits if len(ranking.fits) else state.eligible)
        for state in (ranking, after)
    )
    return Narrows(answer, before - left)


def _confirms(ranking: Ranking, attribute: Attribute, answer: Preference) -> Confirms:
    after = Ranking(ranking.whole, ranking.query.wanting(attribute.name, answer))
    still_leads = ranking.leader in after.most_similar(after.eligible)
    leader = ranking.leader if still_leads else after.leader
    threats = [
        ranking.catalog.product_of[state.eligible[~inn.dominates(state, leader, state.eligible)]]
        for state in (ranking, after)
    ]
    return Confirms(
        answer,
        ranking.catalog.product(leader),
        beaten=len(np.setdiff1d(threats[0], threats[1])),
        settles=len(np.unique(threats[1])) == 1 and not inn.open_musts(after),
    )
