"""McSherry's R-Net (2002, Figure 2) picks products that each make a different compromise.

1. The candidates are the products that meet at least one preference (`candidates`).
2. Add the most similar candidate to the retrieval set.
3. Remove its difference group from the candidates: all that miss just the preferences it misses.
4. Go back to step 2 until the set has k products or no candidate is left (`retrieval_set`).
5. Link each to the rest of its group: `same` leads to those with its own value in every attribute
   of the query, and `like` to the others (`links`).

The paper builds the links as it goes. We work them out when asked, with the same result.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from engine.catalog.arrays import Mask
from engine.retrieval import shortcuts
from engine.retrieval.ranking import Ranking

RETRIEVAL_SET_SIZE = 5


@dataclass(frozen=True)
class Links:
    same: Mask
    like: Mask


def candidates(ranking: Ranking) -> Mask:
    """Marks the products that meet some preference, or all of them if none does (step 1)."""
    matching = ranking.is_best_variant & (ranking.misses != ranking.all_missed)
    return matching if matching.any() else ranking.is_best_variant


def retrieval_set(ranking: Ranking, k: int = RETRIEVAL_SET_SIZE) -> list[int]:
    """Returns the best row of each of the first k difference groups, in order (steps 2 to 4)."""
    return list(islice(shortcuts.once_for(ranking, _representatives), k))


def _representatives(ranking: Ranking) -> Iterator[int]:
    left = candidates(ranking)
    while left.any():
        [best] = ranking.first(left, 1).tolist()
        yield best
        left = left & ~_difference_group(ranking, best)


def links(ranking: Ranking, row: int) -> Links:
    """Splits the rest of a product's difference group in two (step 5)."""
    catalog = ranking.catalog
    rest = _difference_group(ranking, row)
    rest[catalog.variants_of(row)] = False
    same = rest.copy()
    for name in ranking.query.preferences:
        if same.any():
            same &= catalog.attributes[name].equals(row)
    return Links(same=same, like=rest & ~same)


def _difference_group(ranking: Ranking, row: int) -> Mask:
    return np.asarray(ranking.is_best_variant & (ranking.misses == ranking.misses[row]))
