"""Unmet demand: wishes that no product meets together, and the nearest that the shop has."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from engine.catalog.catalog import Catalog
from engine.catalog.kinds import Number
from engine.catalog.preference import Preference
from engine.catalog.preference_json import BadPreference, preference_as_json, preferences_of
from engine.catalog.products import Product
from engine.retrieval.query import Query
from engine.retrieval.ranking import Ranking
from engine.retrieval.relaxation import smallest_clash

Preferences = Mapping[str, Preference]


@dataclass(frozen=True)
class Nearest:
    """A product that meets every wish but the one on `attribute`; None if it meets them all."""

    product: Product
    attribute: str | None


def unmet_demand(catalog: Catalog, wishes: Preferences) -> dict[str, Preference]:
    """The fewest wishes that every product's difference set touches. Empty if something fits.

    Leaving out the rest lets shoppers who lacked the same thing be counted together.
    """
    plain = {name: _plain(catalog, name, wishes[name]) for name in sorted(wishes)}
    plain = dict(sorted(plain.items(), key=lambda wish: wish[0] != catalog.department))
    patterns = np.unique(Ranking(catalog, Query(plain), in_department=False).misses)
    return {name: plain[name] for name in smallest_clash(plain, patterns)} if patterns.all() else {}


def nearest(catalog: Catalog, wishes: Preferences) -> Nearest | None:
    """By preference, one that misses only the price: that is what an owner can change."""
    ranking = Ranking(catalog, Query(wishes), in_department=False)
    if len(ranking.fits):
        return Nearest(catalog.product(ranking.best(ranking.fits)), None)
    bits = {name: 1 << bit for bit, name in enumerate(wishes)}
    numbers = [name for name in wishes if isinstance(catalog.attributes[name].kind, Number)]
    for name in sorted(wishes, key=lambda name: (name != catalog.price, name not in numbers)):
        rows = np.flatnonzero(ranking.misses == bits[name])
        if len(rows := rows[catalog.attributes[name].codes[rows] >= 0]):
            return Nearest(catalog.product(ranking.best(rows)), name)
    return None


def demand_as_json(catalog: Catalog, wishes: Preferences) -> str:
    as_data = {
        name: preference_as_json(catalog.attributes[name], wish) for name, wish in wishes.items()
    }
    return json.dumps(as_data, ensure_ascii=False, separators=(",", ":"))


def demand_from_json(catalog: Catalog, text: str) -> Preferences | None:
    """None where the catalog has changed so that it no longer has those attributes or values."""
    try:
        return preferences_of(catalog.attributes, json.loads(text))
    except BadPreference:
        return None


def _plain(catalog: Catalog, name: str, wish: Preference) -> Preference:
    """One form for one wish. Nobody is short of dearer products, so a price keeps only its top."""
    low = None if name == catalog.price and wish.high is not None else wish.low
    sets = (tuple(sorted(values, key=str)) for values in (wish.any_of, wish.all_of, wish.none_of))
    any_of, all_of, none_of = sets
    return Preference(any_of, all_of, low, wish.high, none_of, catalog.attributes[name].must)
