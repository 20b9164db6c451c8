"""A ranking scores a catalog against a query: what is eligible, what fits, and what is first."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from engine.catalog.arrays import Indices, Mask, Scalar, Scores
from engine.catalog.attribute import Attribute
from engine.catalog.catalog import Catalog
from engine.catalog.search_word import SearchWord
from engine.catalog.text.evidence import RELATED, facets_of
from engine.retrieval import scoring, search
from engine.retrieval.budget import in_band
from engine.retrieval.filters import eligible_rows
from engine.retrieval.largest import largest
from engine.retrieval.query import Query, named_by

# Far above the noise of summing floats, and far below any difference a shopper could notice.
TOLERANCE = 1e-9
# Similarity is put in order in this many levels, so that float noise cannot break a tie.
LEVELS = 2**28
# Most of a turn is decided among the best few rows, which are called the front.
FRONT = 256
# As a multiple of the questions' weight, so that later answers pull in no other kind of product.
SEARCH_WEIGHT = 2


class Ranking:
    """Scores the rows of `catalog`, which is the department's view once the query names one.

    `similarity` is the weighted sum, not yet divided by the total weight. `misses` has a bit for
    each preference that a row does not satisfy, in the query's order, and then one for the search.
    """

    def __init__(self, whole: Catalog, query: Query, *, in_department: bool = True) -> None:
        self.whole = whole
        self.query = query
        self.worked_out: dict[object, Iterator[int]] = {}
        self.found = found = search.found(whole, query.search) if query.search else None
        self.catalog = catalog = _view(whole, query, found) if in_department else whole
        fitting = [catalog.own(found.fitting)] if found and found.fitting is not None else []
        self.search_bit = len(fitting) << len(query.preferences)
        self.all_missed = (1 << len(query.preferences)) - 1 | self.search_bit
        searched = catalog.own(found.scores) * np.float64(self._search_weight) if found else None
        self.similarity = scoring.similarity(catalog, query, searched)
        self.misses = scoring.misses(catalog, query, fitting)
        self._is_eligible = eligible_rows(catalog, query, found)

    @cached_property
    def eligible(self) -> Indices:
        """Lists the rows that pass the musts."""
        return self.catalog.rows(self._is_eligible)

    @cached_property
    def fits(self) -> Indices:
        """Lists the eligible rows that miss nothing."""
        rows, is_filtered = self._missing_nothing, self.eligible is not self.catalog.every_row
        return rows.compress(self._is_eligible.take(rows)) if is_filtered else rows

    @cached_property
    def open(self) -> list[Attribute]:
        """Lists the attributes still to be asked about, heaviest first."""
        closed = {*self.query.preferences, *self.query.skipped}
        attributes = self.catalog.attributes.values()
        remaining = [a for a in attributes if a.asked and a.name not in closed and len(a.kind)]
        # A search for "gold" has settled the metal, where one for "sofa" leaves kinds of sofa.
        answered = {
            facet for word in self.query.sought if not word.kind for facet in facets_of(word)
        }
        remaining = [attribute for attribute in remaining if attribute.facet not in answered]
        return sorted(remaining, key=lambda attribute: -attribute.weight)

    @cached_property
    def front(self) -> Indices:
        """Lists the best few eligible rows, in order."""
        return self.in_order(self.eligible, FRONT)

    @property
    def leader(self) -> int:
        return int(self.front[0])

    @cached_property
    def is_best_variant(self) -> Mask:
        """Marks the best row of each eligible product."""
        catalog, rows = self.catalog, self.eligible
        if not catalog.has_variants:
            return self._is_eligible
        products, merit = self._of(catalog.product_of, rows), self._of(self._merit, rows)
        best = np.zeros(len(catalog.products.ids))
        np.maximum.at(best, products, merit)
        return np.asarray(self._is_eligible & (self._merit == best.take(catalog.product_of)))

    @cached_property
    def best_variants(self) -> Indices:
        return self.catalog.rows(self.is_best_variant)

    @cached_property
    def matches(self) -> Indices:
        """Returns the best row of each product that fits."""
        if not self.catalog.has_variants:
            return self.fits
        return self.fits.compress(self.is_best_variant.take(self.fits))

    def across_departments(self) -> "Ranking":
        """Ranks the whole catalog, so that a product from another department can be shown."""
        if self.catalog is self.whole:
            return self
        return Ranking(self.whole, self.query, in_department=False)

    def lead(self, targets: Indices, rivals: Indices) -> Scores:
        """Returns how far each target is ahead of each rival."""
        return self.similarity[targets] - self.similarity.take(rivals)

    def near_the_leader(self, reach: float = 0) -> Indices:
        """Lists the eligible rows that are no further than `reach` behind the leader."""
        bar = self.similarity.take(self.front).max() - reach - TOLERANCE
        return self.catalog.rows(self._is_eligible & (self.similarity >= bar))

    def most_similar(self, rows: Indices, reach: float = 0) -> Indices:
        """Keeps the rows that are no further than `reach` behind the best of them."""
        scores = self._of(self.similarity, rows)
        return rows.compress(scores >= scores.max() - reach - TOLERANCE)

    def best(self, rows: Indices) -> int:
        return int(rows[self._of(self._merit, rows).argmax()])

    def in_order(self, rows: Indices, most: int | None = None) -> Indices:
        """Sorts rows, best first, and keeps the first `most`."""
        return rows.take(largest(self._of(self._merit, rows), most))

    def first(self, marked: Mask, most: int) -> Indices:
        """Lists the best few marked rows, which must be eligible. The front often has them all."""
        rows = self.front.compress(marked.take(self.front))[:most]
        if len(rows) == most or len(rows) == np.count_nonzero(marked):
            return rows
        return self.in_order(self.catalog.rows(marked), most)

    def differs(self, row: int) -> tuple[str, ...]:
        return named_by(int(self.misses[row]), self.query.preferences)

    def lacks(self, row: int) -> tuple[SearchWord, ...]:
        """Lists the search words that a row does not have."""
        having = self.found.having if self.found else {}
        return tuple(word for word, has in having.items() if not has[self.catalog.source_row(row)])

    def is_related(self, row: int) -> bool:
        """Tells whether a row has to do with the search, by a word or by its department."""
        if not (self.found and self.search_bit) or self.catalog is not self.whole:
            return True
        return bool(self.found.scores[row] >= RELATED)

    def share(self, row: int) -> float:
        """Returns the row's similarity from 0 to 1. Everything matches an empty query."""
        return float(self.similarity[row] / self._weight) if self._weight else 1.0

    @cached_property
    def _missing_nothing(self) -> Indices:
        return self.catalog.rows(self.misses == 0)

    @cached_property
    def _weight(self) -> float:
        weights = (self.catalog.attributes[name].weight for name in self.query.preferences)
        return sum(weights) + self._search_weight

    @property
    def _search_weight(self) -> float:
        attributes = self.catalog.attributes.values()
        questions = sum(a.weight for a in attributes if a.asked) or 1
        return SEARCH_WEIGHT * questions * self.found.weight if self.found else 0

    @cached_property
    def _merit(self) -> Scores:
        """Gives each row one sort key: similarity, fitting, the price band, the catalog's order."""
        merit = self.similarity * (LEVELS / (self._weight or 1))
        np.rint(merit, out=merit)
        banded = in_band(self.catalog, self.query)
        merit += (
            self.catalog.tie_bonus if banded is None else self.catalog.tie_bonus / 2 + banded / 4
        )
        if self.all_missed:
            merit[self._missing_nothing] += 0.5
        return merit

    def _of(self, cells: NDArray[Scalar], rows: Indices) -> NDArray[Scalar]:
        return cells if rows is self.catalog.every_row else cells.take(rows)


def _view(whole: Catalog, query: Query, found: search.Found | None) -> Catalog:
    wanted = query.preferences.get(whole.department) if whole.department else None
    if wanted and wanted.must and len(wanted.any_of) == 1:
        return whole.view(str(wanted.any_of[0]))
    return whole.view(found.department) if found and found.department else whole
