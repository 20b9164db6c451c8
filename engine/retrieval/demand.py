"""Unmet demand is a set of preferences that no product meets together."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from engine.catalog.attribute import EMPTY
from engine.catalog.catalog import Catalog
from engine.catalog.kinds import Number
from engine.catalog.preference import Preference
from engine.catalog.products import Product
from engine.retrieval.query import Query
from engine.retrieval.ranking import Ranking
from engine.retrieval.relaxation import smallest_clash

Preferences = Mapping[str, Preference]


@dataclass(frozen=True)
class Nearest:
    product: Product
    attribute: str | None  # The one preference that it misses, if any.


def unmet_demand(catalog: Catalog, preferences: Preferences) -> dict[str, Preference]:
    """Reduces the preferences to a minimal set that no product meets, or to none if one fits.

    Leaving out the rest lets shoppers who lacked the same thing be counted together.
    """
    names = sorted(preferences, key=lambda name: (name != catalog.department, name))
    plain = {name: _normalized(catalog, name, preferences[name]) for name in names}
    patterns = np.unique(Ranking(catalog, Query(plain), in_department=False).misses)
    return {name: plain[name] for name in smallest_clash(plain, patterns)} if patterns.all() else {}


def nearest(catalog: Catalog, preferences: Preferences) -> Nearest | None:
    """Finds a product that misses at most one preference, ideally price, which can be changed."""
    ranking = Ranking(catalog, Query(preferences), in_department=False)
    if len(ranking.fits):
        return Nearest(catalog.product(ranking.best(ranking.fits)), None)
    bits = {name: 1 << bit for bit, name in enumerate(preferences)}
    numbers = [name for name in preferences if isinstance(catalog.attributes[name].kind, Number)]
    for name in sorted(preferences, key=lambda name: (name != catalog.price, name not in numbers)):
        rows = np.flatnonzero(ranking.misses == bits[name])
        if len(rows := rows[catalog.attributes[name].codes[rows] != EMPTY]):
            return Nearest(catalog.product(ranking.best(rows)), name)
    return None


def _normalized(catalog: Catalog, name: str, wanted: Preference) -> Preference:
    # Nobody is short of dearer products, so a price keeps only its top.
    low = None if name == catalog.price and wanted.high is not None else wanted.low
    sets = (wanted.any_of, wanted.all_of, wanted.none_of)
    any_of, all_of, none_of = (tuple(sorted(values, key=str)) for values in sets)
    return Preference(any_of, all_of, low, wanted.high, none_of, catalog.attributes[name].must)
