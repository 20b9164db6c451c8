"""A query's scores over a catalog: who is eligible, who fits, and who comes first."""

from functools import cached_property

import numpy as np

from engine.catalog.arrays import Indices, Mask
from engine.catalog.attribute import Attribute
from engine.catalog.catalog import Catalog
from engine.catalog.kinds import Number
from engine.catalog.preference import Preference
from engine.retrieval.query import Query

# Far above the noise of summing floats, and far below any difference a shopper could notice.
TOLERANCE = 1e-9


class Ranking:
    """Rows are those of `catalog`, which is the department's view once the query names one.

    `similarity` is the weighted sum, not yet divided by the total weight. `misses` has a bit for
    each preference that a row does not satisfy, in the query's order.
    """

    def __init__(self, whole: Catalog, query: Query, *, in_department: bool = True) -> None:
        self.whole = whole
        self.query = query
        self.catalog = catalog = _view(whole, query) if in_department else whole
        self.similarity = np.zeros(len(catalog))
        self.misses = np.zeros(len(catalog), np.int64)
        allowed = offered(catalog, query)
        for bit, (name, preference) in enumerate(query.preferences.items()):
            attribute = catalog.attributes[name]
            self.similarity += attribute.weight * attribute.similarity(preference)
            self.misses[~attribute.satisfies(preference)] |= 1 << bit
            if preference.filters:
                allowed &= passes(catalog, name, preference)
        self.eligible: Indices = np.flatnonzero(allowed)

    @cached_property
    def fits(self) -> Indices:
        return self.eligible.compress(self.misses[self.eligible] == 0)

    @cached_property
    def open(self) -> list[Attribute]:
        """The attributes still to be asked about, heaviest first."""
        closed = {*self.query.preferences, *self.query.skipped}
        attributes = self.catalog.attributes.values()
        remaining = [a for a in attributes if a.asked and a.name not in closed and len(a.kind)]
        return sorted(remaining, key=lambda attribute: -attribute.weight)

    @cached_property
    def leader(self) -> int:
        return self.best(self.eligible)

    @cached_property
    def best_variants(self) -> Indices:
        """One row for each eligible product: its best."""
        if not self.catalog.has_variants:
            return self.eligible
        rows = self.in_order(self.eligible)
        _, firsts = np.unique(self.catalog.product_of[rows], return_index=True)
        return rows[firsts]

    def across_departments(self) -> "Ranking":
        """The same query over every row, for looking at a product from another department."""
        if self.catalog is self.whole:
            return self
        return Ranking(self.whole, self.query, in_department=False)

    def most_similar(self, rows: Indices) -> Indices:
        scores = self.similarity[rows]
        return rows.compress(scores >= scores.max() - TOLERANCE)

    def best(self, rows: Indices) -> int:
        tied = self.most_similar(rows)
        return int(tied[self._tie_order(tied).argmin()])

    def in_order(self, rows: Indices) -> Indices:
        rows = rows[np.argsort(-self.similarity[rows])]
        scores = self.similarity[rows]
        level = np.cumsum(np.diff(scores, prepend=scores[:1]) < -TOLERANCE)
        return rows[np.lexsort((self._tie_order(rows), level))]

    def differs(self, row: int) -> tuple[str, ...]:
        misses = int(self.misses[row])
        return tuple(name for bit, name in enumerate(self.query.preferences) if misses >> bit & 1)

    def share(self, row: int) -> float:
        """Similarity from 0 to 1. Everything matches an empty query."""
        total = sum(self.catalog.attributes[name].weight for name in self.query.preferences)
        return float(self.similarity[row] / total) if total else 1.0

    def _tie_order(self, rows: Indices) -> Indices:
        return np.asarray(
            self.catalog.tie_rank[rows] + (self.misses[rows] != 0) * len(self.catalog)
        )


def offered(catalog: Catalog, query: Query) -> Mask:
    """For each row: has the shopper not turned its product down?"""
    allowed = np.ones(len(catalog), np.bool_)
    for key in query.excluded:
        allowed[catalog.rows_of(key)] = False
    return allowed


def passes(catalog: Catalog, name: str, preference: Preference) -> Mask:
    """For each row: does it get past the part of the preference that filters?"""
    attribute = catalog.attributes[name]
    allowed = ~attribute.excluded(preference)
    if not preference.must or preference.only_excludes:
        return allowed
    is_price = name == catalog.price and isinstance(attribute.kind, Number)
    return allowed & attribute.satisfies(_budget(preference) if is_price else preference)


def _budget(preference: Preference) -> Preference:
    # Nobody refuses a product for costing too little, so only the top of a band filters.
    top = max(map(float, preference.any_of)) if preference.any_of else preference.high
    return preference if top is None else Preference(high=top)


def _view(whole: Catalog, query: Query) -> Catalog:
    wanted = query.preferences.get(whole.department) if whole.department else None
    if wanted and wanted.must and len(wanted.any_of) == 1:
        return whole.view(str(wanted.any_of[0]))
    return whole
