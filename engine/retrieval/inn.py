"""McSherry's iNN: which products are still in the running, what to ask, and when to stop.

Every claim here is about further preferences on the open attributes. A new must changes what is
eligible, and the reasoning starts afresh.
"""

from collections.abc import Iterator
from functools import partial, reduce
from itertools import islice

import numpy as np

from engine.catalog.arrays import Indices, Mask, Scores
from engine.catalog.attribute import Attribute
from engine.retrieval.ranking import TOLERANCE, Ranking

# Always taking the first of many tied targets makes dialogues longer; a spread of them does not.
TARGETS = 8
# Finding every undominated row is quadratic, so only this many are used to strike out others.
MOST_DOMINATORS = 32
MOST_PAIRS = 100_000
# Choosing a question counts the rivals behind the front from a sample. No claim rests on that.
SAMPLE = 768


def margin(ranking: Ranking, targets: Indices, rivals: Indices) -> Scores:
    """Theorem 1: the target's lead if every open preference goes the rival's way."""
    lead = ranking.similarity.take(targets) - ranking.similarity.take(rivals)
    for attribute in ranking.open:
        lead -= attribute.weight * attribute.gain(targets, rivals)
    return lead


def dominates(ranking: Ranking, target: int, rivals: Indices) -> Mask:
    return margin(ranking, np.array([target]), rivals) > TOLERANCE


def contenders(ranking: Ranking) -> Iterator[int]:
    """A row for each product that nothing dominates, best first. Twins count as one."""
    targets: list[int] = []
    seen = set()
    for stage in _front_then_field(ranking):
        rows = reduce(partial(_left_by, ranking), targets, stage)
        while len(rows):
            targets.append(target := ranking.best(rows))
            if (product := ranking.catalog.id_of(target)) not in seen:
                seen.add(product)
                yield target
            rows = _left_by(ranking, rows, target)


def within_reach(ranking: Ranking) -> Indices:
    """The rows that the open attributes' whole weight could bring level with the leader."""
    return ranking.most_similar(ranking.eligible, sum(a.weight for a in ranking.open))


def twins(ranking: Ranking, target: int, rows: Indices) -> Mask:
    """For each row: does it tie with the target now, and after any further preference?"""
    alike = np.abs(ranking.similarity.take(rows) - ranking.similarity[target]) <= TOLERANCE
    for attribute in ranking.open:
        alike &= attribute.codes.take(rows) == attribute.codes[target]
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
    rows = within_reach(ranking) if len(ranking.eligible) else ranking.eligible
    for target in islice(contenders(ranking), min(MOST_DOMINATORS, MOST_PAIRS // (len(rows) + 1))):
        rows = rows.compress(~dominates(ranking, target, rows))
    return rows


def _front_then_field(ranking: Ranking) -> Iterator[Indices]:
    """Whatever dominates a row is ahead of it, so the front can be judged alone, and first."""
    yield ranking.front
    if len(ranking.front) < len(ranking.eligible):
        yield within_reach(ranking)


def _left_by(ranking: Ranking, rows: Indices, target: int) -> Indices:
    rows = rows.compress(~dominates(ranking, target, rows))
    return rows.compress(~twins(ranking, target, rows))


def _survivors_by_answer(ranking: Ranking) -> dict[str, float]:
    """For each open attribute: the rows left undominated if the answer is the target's own."""
    field = within_reach(ranking)
    targets = _spread(ranking.most_similar(field), TARGETS)[:, None]
    rivals, stands_for = field, np.ones(len(field))
    if len(field) > len(ranking.front) + SAMPLE:
        rivals = np.append(ranking.front, _spread(field, SAMPLE))
        stands_for = np.repeat([1, len(field) / SAMPLE], [len(ranking.front), SAMPLE])
    now = margin(ranking, targets, rivals)
    survivors = {}
    for attribute in ranking.open:
        swing = attribute.gain(targets, rivals) + attribute.lead(targets, rivals)
        alive = now + attribute.weight * swing <= TOLERANCE
        survivors[attribute.name] = float((alive @ stands_for).sum())
    return survivors


def _spread(rows: Indices, most: int) -> Indices:
    return rows.take(np.linspace(0, len(rows) - 1, min(len(rows), most)).round().astype(int))


def _splits_contenders(ranking: Ranking, attribute: Attribute) -> bool:
    """Does some undominated row differ from the leader in this attribute?"""
    leaders = attribute.codes[ranking.leader]
    for rows in _front_then_field(ranking):
        dissenters = rows.compress(attribute.codes.take(rows) != leaders)
        while len(dissenters):
            leads = margin(ranking, rows, np.array([ranking.best(dissenters)]))
            if not len(above := rows.compress(leads > TOLERANCE)):
                return True
            dissenters = dissenters.compress(~dominates(ranking, ranking.best(above), dissenters))
    return False
