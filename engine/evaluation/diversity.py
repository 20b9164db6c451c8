"""This module repeats section 5 of the R-Net paper: set sizes, and similarity against diversity."""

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
    """Measures the unbounded retrieval set for each of the shopper's queries of this length."""
    queries = combinations(_query_attributes(shopper), length)
    return [len(rnet.retrieval_set(_ranking(shopper, names), k=2**length)) for names in queries]


def qualities(shopper: Shopper) -> dict[int, dict[str, Quality]]:
    """Measures each method's set of k, for each k that R-Net can fill on the longest query."""
    ranking, rng = _ranking(shopper, _query_attributes(shopper)), shopper.rng("random sets")
    network = rnet.retrieval_set(ranking, k=SET_SIZES[-1])
    nearest = ranking.in_order(ranking.best_variants, 2 * SET_SIZES[-1]).tolist()
    candidates = np.flatnonzero(rnet.candidates(ranking))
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
    """Chooses k rows by Smyth and McClave's rule: the most similarity times diversity goes next."""
    rows = np.array(nearest)
    apart, chosen = _distances(ranking, rows), [0]
    while len(chosen) < min(k, len(rows)):
        merit = ranking.similarity[rows] * apart[chosen].mean(axis=0)
        merit[chosen] = -1
        chosen.append(int(merit.round(9).argmax()))
    return [nearest[place] for place in chosen]


def quality(ranking: Ranking, rows: Sequence[int]) -> Quality:
    """Measures mean similarity to the query, and mean distance within the set (equation 2)."""
    pairs = np.triu_indices(len(rows), 1)
    return Quality(
        float(np.mean([ranking.share(row) for row in rows])),
        float(_distances(ranking, np.array(rows))[pairs].mean()),
    )


def relative_benefit(method: Quality, standard: Quality) -> float | None:
    """Returns the diversity gained for each unit of similarity lost, or None if none is lost."""
    lost = standard.similarity - method.similarity
    return (method.diversity - standard.diversity) / lost if lost > TOLERANCE else None


def _distances(ranking: Ranking, rows: Indices) -> Scores:
    """Measures each pair's distance in the query's attributes, both ways for tags and gaps."""
    attributes = [ranking.catalog.attributes[name] for name in ranking.query.preferences]
    apart = np.zeros((len(rows), len(rows)))
    for attribute in attributes:
        apart += attribute.weight * attribute.lead(rows[:, None], rows)
    return np.asarray((apart + apart.T) / (2 * sum(a.weight for a in attributes) or 1))


def _query_attributes(shopper: Shopper) -> list[str]:
    """Names the heaviest attributes that the shopper cares about, other than the department."""
    return [n for n in shopper.preferences if n != shopper.catalog.department][:LONGEST_QUERY]


def _ranking(shopper: Shopper, names: Iterable[str]) -> Ranking:
    # The paper knows no musts.
    preferences = {name: replace(shopper.preferences[name], must=False) for name in names}
    return Ranking(shopper.view, replace(shopper.start, preferences=preferences))
