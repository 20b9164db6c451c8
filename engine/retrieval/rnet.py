"""McSherry's R-Net: one representative for each way of differing from the query, and its links."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from engine.catalog.arrays import Indices
from engine.retrieval.ranking import Ranking

RETRIEVAL_SET_SIZE = 5


@dataclass(frozen=True)
class Links:
    """The rest of a product's difference group, in no order.

    `same` is its inseparability group: equal to it in every attribute of the query.
    """

    same: Indices
    like: Indices


def candidates(ranking: Ranking) -> Indices:
    """The products that satisfy at least one preference, or all of them if none does."""
    rows = ranking.best_variants
    matching = rows.compress(ranking.misses.take(rows) != _every_preference(ranking))
    return matching if len(matching) else rows


def retrieval_set(ranking: Ranking, k: int = RETRIEVAL_SET_SIZE) -> list[int]:
    """Figure 2 of the paper. Each representative's `next` link is the one after it."""
    representatives: list[int] = []
    for rows in _front_then_all(ranking):
        misses = ranking.misses.take(rows)
        unrepresented = np.ones(len(rows), np.bool_)
        for earlier in representatives:
            unrepresented &= misses != ranking.misses[earlier]
        while len(representatives) < k and unrepresented.any():
            representatives.append(first := ranking.best(rows.compress(unrepresented)))
            unrepresented &= misses != ranking.misses[first]
        if len(representatives) == min(k, max(_every_preference(ranking), 1)):
            break
    return representatives


def links(ranking: Ranking, row: int) -> Links:
    catalog = ranking.catalog
    group = ranking.having(ranking.best_variants, int(ranking.misses[row]))
    group = group.compress(catalog.product_of.take(group) != catalog.product_of[row])
    inseparable = np.ones(len(group), np.bool_)
    for name in ranking.query.preferences:
        codes = catalog.attributes[name].codes
        inseparable &= codes.take(group) == codes[row]
    return Links(same=group.compress(inseparable), like=group.compress(~inseparable))


def _front_then_all(ranking: Ranking) -> Iterator[Indices]:
    """The best candidates, which often have enough groups among them, and then all."""
    if not ranking.catalog.has_variants:
        yield ranking.front.compress(
            ranking.misses.take(ranking.front) != _every_preference(ranking)
        )
    yield candidates(ranking)


def _every_preference(ranking: Ranking) -> int:
    return (1 << len(ranking.query.preferences)) - 1
