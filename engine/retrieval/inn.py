"""McSherry's iNN: which products are still in the running, what to ask, and when to stop.

Every claim here is about further preferences on the open attributes. A new must changes what is
eligible, and the reasoning starts afresh.
"""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from engine.catalog.arrays import Indices, Mask, Scores
from engine.catalog.attribute import Attribute
from engine.retrieval.ranking import TOLERANCE, Ranking

# Always taking the first of many tied targets makes dialogues longer; a spread of them does not.
TARGETS = 8
# Finding every undominated row is quadratic, so only this many are used to strike out others.
MOST_DOMINATORS = 32


def margin(ranking: Ranking, targets: Indices, rivals: Indices) -> Scores:
    """Theorem 1: the target's lead if every open preference goes the rival's way."""
    lead = ranking.similarity[targets] - ranking.similarity[rivals]
    for attribute in ranking.open:
        lead -= attribute.weight * attribute.gain(targets, rivals)
    return lead


def dominates(ranking: Ranking, target: int, rivals: Indices) -> Mask:
    return margin(ranking, np.array([target]), rivals) > TOLERANCE


def contenders(ranking: Ranking) -> Iterator[int]:
    """A row for each product that nothing dominates, best first. Twins count as one."""
    seen = set()
    rows = ranking.eligible
    while len(rows):
        target = ranking.best(rows)
        if (product := ranking.catalog.id_of(target)) not in seen:
            seen.add(product)
            yield target
        rows = rows[~(dominates(ranking, target, rows) | twins(ranking, target, rows))]


def twins(ranking: Ranking, target: int, rows: Indices) -> Mask:
    """For each row: does it tie with the target now, and after any further preference?"""
    alike = np.abs(ranking.similarity[rows] - ranking.similarity[target]) <= TOLERANCE
    for attribute in ranking.open:
        alike &= attribute.codes[rows] == attribute.codes[target]
    return np.asarray(alike)


def shortlist(ranking: Ranking, size: int) -> list[int] | None:
    """The contenders, once there are at most `size` and no must is left to ask; else None."""
    if open_musts(ranking):
        return None
    rows = list(islice(contenders(ranking), size + 1))
    return rows if len(rows) <= size else None


def open_musts(ranking: Ranking) -> list[Attribute]:
    musts = [a for a in ranking.open if a.must and a.varies(ranking.eligible)]
    return sorted(musts, key=lambda attribute: attribute.name != ranking.catalog.department)


def questions(ranking: Ranking) -> Iterator[Attribute]:
    """The attributes worth asking about: musts, then those that best confirm the target."""
    yield from open_musts(ranking)
    survivors = _survivors_by_answer(ranking)
    for attribute in sorted(ranking.open, key=lambda attribute: survivors[attribute.name]):
        if not attribute.must and _splits_contenders(ranking, attribute):
            yield attribute


def undominated(ranking: Ranking) -> Indices:
    """The rows still in the running. In a large field, a few dominated ones may be among them."""
    rows = ranking.eligible
    for target in islice(contenders(ranking), MOST_DOMINATORS):
        rows = rows[~dominates(ranking, target, rows)]
    return rows


def _survivors_by_answer(ranking: Ranking) -> dict[str, int]:
    """For each open attribute: the products left undominated if the answer is the target's own."""
    rivals = ranking.eligible
    tied = ranking.in_order(ranking.most_similar(rivals))
    spread = np.linspace(0, len(tied) - 1, min(len(tied), TARGETS)).round().astype(int)
    targets = tied[spread, None]
    now = margin(ranking, targets, rivals)
    survivors = {}
    for attribute in ranking.open:
        swing = attribute.gain(targets, rivals) + attribute.lead(targets, rivals)
        alive = now + attribute.weight * swing <= TOLERANCE
        survivors[attribute.name] = sum(ranking.catalog.count(rivals[row]) for row in alive)
    return survivors


def _splits_contenders(ranking: Ranking, attribute: Attribute) -> bool:
    """Does some undominated row differ from the leader in this attribute?"""
    rows = ranking.eligible
    dissenters = rows[attribute.codes[rows] != attribute.codes[ranking.leader]]
    while len(dissenters):
        above = rows[margin(ranking, rows, np.array([ranking.best(dissenters)])) > TOLERANCE]
        if not len(above):
            return True
        dissenters = dissenters[~dominates(ranking, ranking.best(above), dissenters)]
    return False
