"""These shortcuts keep iNN quick on a large catalog. They are ours, and not in the paper.

The guarantee rests on `inn.contenders` alone. That uses only `within_reach`, `front_then_field`
and `once_for`, which are exact.
"""

from collections.abc import Callable, Iterator
from itertools import tee
from weakref import proxy

import numpy as np

from engine.catalog.arrays import Indices, Scores
from engine.retrieval.ranking import Ranking

# Always taking the first of many tied targets makes dialogues longer; a spread of them does not.
TARGETS = 8
SAMPLE = 768
MOST_DOMINATORS = 32
MOST_PAIRS = 100_000


def within_reach(ranking: Ranking) -> Indices:
    """Drops the rows that trail the leader by more than the open attributes' whole weight.

    No attribute can give a row more than its weight, so the leader dominates all of those.
    """
    return ranking.near_the_leader(sum(a.weight for a in ranking.open))


def front_then_field(ranking: Ranking) -> Iterator[Indices]:
    """Yields the best few rows, which often settle the matter, and then all within reach.

    Only a row that is ahead can dominate another, so the rest cannot change a verdict on the front.
    """
    yield ranking.front
    if len(ranking.front) < len(ranking.eligible):
        yield within_reach(ranking)


def once_for(ranking: Ranking, rows: Callable[[Ranking], Iterator[int]]) -> Iterator[int]:
    """Yields what `rows` does, but works each one out only once for a ranking."""
    if rows not in ranking.worked_out:
        # The ranking would otherwise hold itself, and its arrays would wait for the collector.
        ranking.worked_out[rows] = rows(proxy(ranking))
    ranking.worked_out[rows], own = tee(ranking.worked_out[rows])
    yield from own


def sample(ranking: Ranking) -> tuple[Indices, Indices, Scores]:
    """Picks some tied targets and some rivals, with the number of rows that each rival stands for.

    The sample only puts the questions in order. It never decides which are useful, or when to stop.
    """
    field, front = within_reach(ranking), ranking.front
    targets = _spread(ranking.near_the_leader(), TARGETS)[:, None]
    if len(field) <= len(front) + SAMPLE:
        return targets, field, np.ones(len(field))
    stands_for = np.repeat([1, len(field) / SAMPLE], [len(front), SAMPLE])
    return targets, np.append(front, _spread(field, SAMPLE)), stands_for


def most_dominators(rows: Indices) -> int:
    """Limits how many contenders `inn.undominated` tries, since trying them all is quadratic.

    Too few only leaves in some dominated rows. That shapes questions and buttons, never a proof.
    """
    return min(MOST_DOMINATORS, MOST_PAIRS // (len(rows) + 1))


def _spread(rows: Indices, most: int) -> Indices:
    """Picks evenly spaced rows, from the first to the last."""
    count = min(len(rows), most)
    step = (len(rows) - 1) / max(count - 1, 1)
    places: Indices = np.rint(np.arange(count) * step).astype(np.intp)
    return rows.take(places)
