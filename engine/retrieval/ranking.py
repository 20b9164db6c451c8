"""A ranking scores a catalog against a query: what is eligible, what fits, and what is first."""

from collections.abc import Iterator
from functools import cached_property, reduce

import numpy as np

from engine.catalog.arrays import Indices, Scores
from engine.catalog.attribute import Attribute
from engine.catalog.catalog import Catalog
from engine.catalog.search_word import SearchWord
from engine.catalog.text.evidence import RELATED, facets_of
from engine.retrieval import search
from engine.retrieval.budget import as_judged, in_band
from engine.retrieval.filters import offered, passes
from engine.retrieval.query import Query, named_by

# Far above the noise of summing floats, and far below any difference a shopper could notice.
TOLERANCE = 1e-9
# Similarity is put in order in this many levels, so that float noise cannot break a tie.
LEVELS = 2**28
# Most of a turn is decided among the best few rows, which are called the front.
FRONT = 256
SAMPLED = 16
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
        self.found = search.found(whole, query.search) if query.search else None
        self.catalog = catalog = _view(whole, query, self.found) if in_department else whole
        fitting = self.found.fitting if self.found else None
        self.search_bit = 0 if fitting is None else 1 << len(query.preferences)
        self.all_missed = (1 << len(query.preferences)) - 1 | self.search_bit
        bits = np.min_scalar_type(self.all_missed)
        self.similarity, self.misses = np.zeros(len(catalog)), np.zeros(len(catalog), bits)
        if self.found:
            self.similarity += catalog.own(self.found.scores) * np.float64(self._search_weight)
        if fitting is not None:
            self.misses |= ~catalog.own(fitting) * bits.type(self.search_bit)
        for place, (name, answer) in enumerate(query.preferences.items()):
            # Each distinct value is scored once, and the rows look their scores up.
            attribute, preference = catalog.attributes[name], as_judged(catalog, name, answer)
            scores = attribute.weight * attribute.similarity_by_code(preference)
            missed = (~attribute.met_by_code(preference)).astype(bits) << place
            codes = attribute.codes.astype(np.intp)
            self.similarity += scores.take(codes, mode="wrap")
            self.misses |= missed.take(codes, mode="wrap")

    @cached_property
    def eligible(self) -> Indices:
        catalog, query = self.catalog, self.query
        filters = [passes(catalog, n, p) for n, p in query.preferences.items() if p.filters]
        if self.found and self.found.allowed is not None:
            filters.append(catalog.own(self.found.allowed))
        if not (filters or query.excluded):
            return catalog.every_row
        return np.flatnonzero(reduce(np.logical_and, filters, offered(catalog, query)))

    @cached_property
    def fits(self) -> Indices:
        return self.having(self.eligible, 0)

    def having(self, rows: Indices, misses: int) -> Indices:
        """Keeps the rows that miss exactly these preferences."""
        if rows is self.catalog.every_row:
            return np.flatnonzero(self.misses == misses) if misses else self._missing_nothing
        return rows.compress(self.misses.take(rows) == misses)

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
        return self.in_order(self.eligible, FRONT)

    @property
    def leader(self) -> int:
        return int(self.front[0])

    @cached_property
    def best_variants(self) -> Indices:
        """Returns the best row of each eligible product."""
        catalog, rows = self.catalog, self.eligible
        if not catalog.has_variants:
            return rows
        products, merit = catalog.product_of.take(rows), self._merit.take(rows)
        best = np.zeros(len(catalog.products.ids))
        np.maximum.at(best, products, merit)
        return rows.compress(merit == best.take(products))

    @cached_property
    def matches(self) -> Indices:
        """Returns the best row of each product that fits."""
        return self.having(self.best_variants, 0)

    def across_departments(self) -> "Ranking":
        """Ranks the whole catalog, so that a product from another department can be shown."""
        if self.catalog is self.whole:
            return self
        return Ranking(self.whole, self.query, in_department=False)

    def most_similar(self, rows: Indices, reach: float = 0) -> Indices:
        """Keeps the rows that are no further than `reach` behind the best of them."""
        scores = self._of(self.similarity, rows)
        return rows.compress(scores >= scores.max() - reach - TOLERANCE)

    def best(self, rows: Indices) -> int:
        return int(rows[self._of(self._merit, rows).argmax()])

    def in_order(self, rows: Indices, most: int | None = None) -> Indices:
        merit = self._of(self._merit, rows)
        # The best few of a sample set a bar that the best few of all must reach.
        for step in (SAMPLED, 1):
            if most and len(rows) > most * step * step:
                kept = np.flatnonzero(merit >= np.partition(merit[::step], -most)[-most])
                rows, merit = rows.take(kept), merit.take(kept)
        return rows.take(np.argsort(-merit))[:most]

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
        return np.flatnonzero(self.misses == 0)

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
        merit[self._missing_nothing] += 0.5
        return merit

    def _of(self, scores: Scores, rows: Indices) -> Scores:
        return scores if rows is self.catalog.every_row else scores.take(rows)


def _view(whole: Catalog, query: Query, found: search.Found | None) -> Catalog:
    wanted = query.preferences.get(whole.department) if whole.department else None
    if wanted and wanted.must and len(wanted.any_of) == 1:
        return whole.view(str(wanted.any_of[0]))
    return whole.view(found.department) if found and found.department else whole
