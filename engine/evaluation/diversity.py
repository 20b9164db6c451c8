"""Section 5 of the R-Net paper: sizes of the retrieval set, and similarity against diversity."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np

from engine.catalog.arrays import Indices, Scores
from engine.evaluation.shoppers import Shopper
from engine.retrieval import rnet
from engine.retrieval.ranking import TOLERANCE, Ranking

LONGEST_QUERY = 5
SET_SIZES = range(2, 8)
STANDARD = "standard"


@dataclass(frozen=True)
class Quality:
    similarity: float
    diversity: float


def set_sizes(shopper: Shopper, length: int) -> list[int]:
    """The size of the unbounded retrieval set, for each of the shopper's queries of this length."""
    queries = combinations(_query_attributes(shopper), length)
    return [len(rnet.retrieval_set(_ranking(shopper, names), k=2**length)) for names in queries]


def qualities(shopper: Shopper) -> dict[int, dict[str, Quality]]:
    """For each k that R-Net can fill on the longest query, each method's set of k."""
    ranking, rng = _ranking(shopper, _query_attributes(shopper)), shopper.rng("random sets")
    network = rnet.retrieval_set(ranking, k=SET_SIZES[-1])
    nearest = ranking.in_order(ranking.best_variants, 2 * SET_SIZES[-1]).tolist()
    candidates = rnet.candidates(ranking)
    return {
        k: {
            STANDARD: quality(ranking, nearest[:k]),
            "rnet": quality(ranking, network[:k]),
            "bounded_greedy": quality(ranking, bounded_greedy(ranking, nearest[: 2 * k], k)),
            "random": quality(ranking, rng.choice(candidates, k, replace=False).tolist()),
        }
        for k in SET_SIZES
        if k <= len(network)
    }


def bounded_greedy(ranking: Ranking, nearest: Sequence[int], k: int) -> list[int]:
    """Smyth and McClave's method: next comes the most similarity times diversity from the rest."""
    rows = np.array(nearest)
    apart, chosen = _distances(ranking, rows), [0]
    while len(chosen) < min(k, len(rows)):
        merit = ranking.similarity[rows] * apart[chosen].mean(axis=0)
        merit[chosen] = -1
        chosen.append(int(merit.round(9).argmax()))
    return [nearest[place] for place in chosen]


def quality(ranking: Ranking, rows: Sequence[int]) -> Quality:
    """Mean similarity to the query, and equation 2: the mean distance between two of the set."""
    pairs = np.triu_indices(len(rows), 1)
    return Quality(
        float(np.mean([ranking.share(row) for row in rows])),
        float(_distances(ranking, np.array(rows))[pairs].mean()),
    )


def relative_benefit(method: Quality, standard: Quality) -> float | None:
    """Diversity gained for each unit of similarity lost; None where none is lost."""
    lost = standard.similarity - method.similarity
    return (method.diversity - standard.diversity) / lost if lost > TOLERANCE else None


def _distances(ranking: Ranking, rows: Indices) -> Scores:
    """1 less similarity, in the query's attributes only. Tags and gaps are measured both ways."""
    attributes = [ranking.catalog.attributes[name] for name in ranking.query.preferences]
    apart = np.zeros((len(rows), len(rows)))
    for attribute in attributes:
        apart += attribute.weight * attribute.lead(rows[:, None], rows)
    return np.asarray((apart + apart.T) / (2 * sum(a.weight for a in attributes) or 1))


def _query_attributes(shopper: Shopper) -> list[str]:
    """Name the heaviest attributes that the shopper cares about, other than the department."""
    return [n for n in shopper.preferences if n != shopper.catalog.department][:LONGEST_QUERY]


def _ranking(shopper: Shopper, names: Iterable[str]) -> Ranking:
    # The paper knows no musts.
    preferences = {name: replace(shopper.preferences[name], must=False) for name in names}
    return Ranking(shopper.view, replace(shopper.start, preferences=preferences))
