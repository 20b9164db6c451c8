"""McSherry's R-Net: one representative for each way of differing from the query, and its links."""

from dataclasses import dataclass

import numpy as np

from engine.catalog.arrays import Indices
from engine.retrieval.ranking import Ranking

RETRIEVAL_SET_SIZE = 5


@dataclass(frozen=True)
class Links:
    """The rest of a product's difference group, best first.

    `same` is its inseparability group: equal to it in every attribute of the query.
    """

    same: Indices
    like: Indices


def candidates(ranking: Ranking) -> Indices:
    """The products that satisfy at least one preference, or all of them if none does."""
    rows = ranking.best_variants
    every_preference = (1 << len(ranking.query.preferences)) - 1
    matching = rows[ranking.misses[rows] != every_preference]
    return matching if len(matching) else rows


def retrieval_set(ranking: Ranking, k: int = RETRIEVAL_SET_SIZE) -> list[int]:
    """Figure 2 of the paper. Each representative's `next` link is the one after it."""
    representatives: list[int] = []
    rows = candidates(ranking)
    while len(representatives) < k and len(rows):
        first = ranking.best(rows)
        representatives.append(first)
        rows = rows[ranking.misses[rows] != ranking.misses[first]]
    return representatives


def links(ranking: Ranking, row: int) -> Links:
    catalog, rows = ranking.catalog, ranking.best_variants
    others = catalog.product_of[rows] != catalog.product_of[row]
    group = ranking.in_order(rows[others & (ranking.misses[rows] == ranking.misses[row])])
    inseparable = np.ones(len(group), np.bool_)
    for name in ranking.query.preferences:
        codes = catalog.attributes[name].codes
        inseparable &= codes[group] == codes[row]
    return Links(same=group[inseparable], like=group[~inseparable])
