"""The oracle restates the reasoning by brute force."""

from dataclasses import dataclass, replace
from itertools import combinations, product
from math import log

import numpy as np

from engine.catalog.attribute import EMPTY, Attribute
from engine.catalog.catalog import Catalog, Storefront
from engine.catalog.kinds import Category, Cyclic, Flag, Number, Ordinal, Tags
from engine.catalog.preference import Preference
from engine.catalog.products import Products
from engine.catalog.text.shop_text import ShopText
from engine.catalog.text.sources import TextRole, TextSource
from engine.retrieval.query import Query
from engine.retrieval.search import STEPS

NOISE = 1e-9
NAMES = ("p", "q", "r", "s")
GROUPS = {"p": ("north", "east"), "q": ("north", "east"), "r": ("north",)}
AMOUNTS = (0.1, 0.2, 0.3, 7.0)
TAG_LISTS = [tags for size in (1, 2, 3) for tags in combinations(NAMES[:3], size)]
CELLS = {
    "category": NAMES,
    "grouped": NAMES,
    "ordinal": NAMES,
    "cyclic": NAMES,
    "flag": (False, True),
    "linear": AMOUNTS,
    "rank": AMOUNTS,
    "tags": TAG_LISTS,
}


@dataclass(frozen=True)
class Column:
    name: str
    kind: str
    weight: float
    must: bool
    better: str | None
    cells: tuple

    @property
    def is_number(self):
        return self.kind in ("linear", "rank")

    @property
    def values(self):
        return NAMES[:3] if self.kind == "tags" else CELLS[self.kind]

    def preferences(self):
        """List every preference but musts, over all values and some between and beyond."""
        sets = [s for size in (1, 2, 3) for s in combinations(self.values, size)]
        found = [Preference(any_of=values) for values in sets]
        if self.kind == "tags":
            found += [Preference(all_of=values) for values in sets]
        if self.is_number or self.kind in ("ordinal", "cyclic"):
            points = (-1.0, *AMOUNTS[:2], 0.25, *AMOUNTS[2:], 9.0) if self.is_number else NAMES
            ends = list(combinations(points, 2))
            ends += [(high, low) for low, high in ends] if self.kind == "cyclic" else []
            ends += [(point, None) for point in points] + [(None, point) for point in points]
            found += [Preference(low=low, high=high) for low, high in ends]
        return found

    def refuses(self, row, preference):
        cell = self.cells[row]
        return bool(set(cell if isinstance(cell, tuple) else [cell]) & set(preference.none_of))

    def satisfies(self, row, preference):
        cell = self.cells[row]
        if cell is None or self.refuses(row, preference):
            return False
        if preference.only_excludes:
            return True
        if self.kind == "tags":
            return (
                set(preference.all_of) <= set(cell)
                if preference.all_of
                else bool({*preference.any_of} & {*cell})
            )
        if self.is_number and preference.is_range:
            return (preference.low is None or preference.low <= cell) and (
                preference.high is None or cell <= preference.high
            )
        return cell in self._wanted(preference)

    def similarity(self, row, preference):
        cell = self.cells[row]
        if cell is None:
            return 0.0
        if preference.only_excludes:
            return float(self.satisfies(row, preference))
        if self.kind == "tags" and preference.all_of:
            return len(set(preference.all_of) & set(cell)) / len(preference.all_of)
        if self.kind == "tags":
            return float(bool(set(preference.any_of) & set(cell)))
        if self.is_number and preference.is_range:
            nearest = cell if preference.low is None else max(cell, preference.low)
            return 1 - self._apart(
                cell, nearest if preference.high is None else min(nearest, preference.high)
            )
        return max(1 - self._apart(cell, value) for value in self._wanted(preference))

    def _wanted(self, preference):
        if not preference.is_range:
            return preference.any_of
        start, end = (
            NAMES.index(preference.low or NAMES[0]),
            NAMES.index(preference.high or NAMES[-1]),
        )
        return NAMES[start : end + 1] if start <= end else NAMES[start:] + NAMES[: end + 1]

    def _apart(self, one, other):
        if self.is_number:
            return abs(self._position(one) - self._position(other))
        if one == other:
            return 0
        if self.kind == "grouped":
            paths = zip(GROUPS.get(one, ()), GROUPS.get(other, ()), strict=False)
            return 1 - sum(a == b for a, b in paths) / 3
        if self.kind in ("ordinal", "cyclic"):
            steps = abs(NAMES.index(one) - NAMES.index(other))
            return steps / 3 if self.kind == "ordinal" else min(steps, 4 - steps) / 2
        return 1

    def _position(self, amount):
        stated = [cell for cell in self.cells if cell is not None]
        known = sorted(set(stated))
        marks = known
        if self.kind == "rank":
            marks = [sum(c < k for c in stated) + stated.count(k) / 2 for k in known]
        spread = (marks[-1] - marks[0]) or 1
        return (np.interp(amount, known, marks) - marks[0]) / spread

    def attribute(self):
        if self.is_number:
            amounts = np.array([np.nan if cell is None else cell for cell in self.cells])
            kind, codes = Number.of(amounts, self.kind)
        else:
            kind = {
                "category": Category(NAMES),
                "grouped": Category(NAMES, GROUPS),
                "ordinal": Ordinal(NAMES),
                "cyclic": Cyclic(NAMES),
                "flag": Flag(),
                "tags": Tags(TAG_LISTS),
            }[self.kind]
            known = list(CELLS[self.kind])
            codes = np.array([EMPTY if c is None else known.index(c) for c in self.cells], np.int32)
        return Attribute(self.name, kind, codes, self.weight, self.must, better=self.better)


@dataclass(frozen=True)
class Case:
    """Holds a shop and a query. `owners` is each row's product; `price` names a number column."""

    columns: tuple
    owners: tuple
    price: str | None
    query: Query
    texts: tuple = ()  # Each row's title of one word, and its description.

    def catalog(self):
        ids = list(dict.fromkeys(self.owners))
        products = Products(ids, np.array([ids.index(owner) for owner in self.owners], np.int32))
        attributes = {column.name: column.attribute() for column in self.columns}
        rows = np.arange(len(self.owners))
        roles = (TextRole.TITLE, TextRole.DESCRIPTION)
        sources = [
            TextSource(role, "", own, rows)
            for role, own in zip(roles, zip(*self.texts, strict=True), strict=False)
        ]
        text = ShopText(sources, rows=len(rows))
        return Catalog(products, attributes, Storefront(), self.price, text=text)

    def level(self, row, word):
        title, description = self.texts[row]
        return 1 if word.text == title else 0.5 * (word.text in description.split())

    def words(self):
        """List the search words that some product has."""
        rows = range(len(self.owners))
        return [word for word in self.query.search if any(self.level(row, word) for row in rows)]

    def asked(self):
        return [word for word in self.words() if not word.refused]

    def search_score(self, row):
        rows = range(len(self.owners))

        def coverage(row):
            counts = {word: sum(self.level(r, word) > 0 for r in rows) for word in self.asked()}
            rarities = {w: log(1 + (len(rows) - n + 0.5) / (n + 0.5)) for w, n in counts.items()}
            return sum(rarity * self.level(row, word) for word, rarity in rarities.items())

        weight = 2 * sum(column.weight for column in self.columns)
        share = coverage(row) / (max(map(coverage, rows)) or 1)
        return weight * round(share * STEPS) / STEPS

    def wanting(self, name, preference):
        return replace(self, query=self.query.wanting(name, preference))

    def answered(self):
        by_name = {column.name: column for column in self.columns}
        return [(by_name[name], preference) for name, preference in self.query.preferences.items()]

    def open(self):
        closed = {*self.query.preferences, *self.query.skipped}
        return [column for column in self.columns if column.name not in closed]

    def eligible(self):
        return [
            row
            for row, owner in enumerate(self.owners)
            if owner not in self.query.excluded
            and all(
                bool(self.level(row, w)) != w.refused for w in self.words() if w.must or w.refused
            )
            and all(self._passes(column, preference, row) for column, preference in self.answered())
        ]

    def _passes(self, column, preference, row):
        if column.refuses(row, preference):
            return False
        if not preference.must or preference.only_excludes:
            return True
        top = max(preference.any_of, default=preference.high) if column.name == self.price else None
        return column.satisfies(row, preference if top is None else Preference(high=top))

    def fits(self):
        return [row for row in self.eligible() if not self.misses(row)]

    def products(self, rows):
        return {self.owners[row] for row in rows}

    def differs(self, row):
        return tuple(c.name for c, preference in self._judged() if not c.satisfies(row, preference))

    def misses(self, row):
        """Name all that a row does not meet: the search counts as one more answer."""
        lacks = not all(self.level(row, word) for word in self.asked())
        return (*self.differs(row), *["search"] * lacks)

    def score(self, row):
        return self.search_score(row) + sum(
            c.weight * c.similarity(row, preference) for c, preference in self._judged()
        )

    def _judged(self):
        """List the answers, with no floor to a price band."""
        return [
            (c, replace(p, low=None) if c.name == self.price and p.high is not None else p)
            for c, p in self.answered()
        ]

    def futures(self):
        """Score every row, in a line for each way that the open questions could be answered."""
        rows = range(len(self.owners))
        lines = np.array([[self.score(row) for row in rows]], float)
        for column in self.open():
            gains = {
                tuple(column.weight * column.similarity(row, preference) for row in rows)
                for preference in column.preferences()
            }
            answers = np.array([*gains, [0] * len(rows)])
            lines = (lines[:, None] + answers[None]).reshape(-1, len(rows))
        return lines

    def undominated(self, by=None):
        futures, rows = self.futures(), self.eligible()
        beats = {
            (target, row)
            for target, row in product(rows if by is None else [by], rows)
            if (futures[:, target] > futures[:, row] + NOISE).all()
        }
        return [row for row in rows if not any((target, row) in beats for target in rows)]
