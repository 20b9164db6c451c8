"""Musts, exclusions and products turned down decide which rows are eligible."""

import numpy as np

from engine.catalog.arrays import Mask
from engine.catalog.catalog import Catalog
from engine.catalog.kinds import Number
from engine.catalog.preference import Preference
from engine.retrieval.query import Query
from engine.retrieval.search import Found


def eligible_rows(catalog: Catalog, query: Query, found: Found | None) -> Mask:
    """Marks the rows that get past every filter, including those of the search."""
    eligible = offered(catalog, query)
    for name, preference in query.preferences.items():
        if preference.filters:
            eligible &= passes(catalog, name, preference)
    if found and found.allowed is not None:
        eligible &= catalog.own(found.allowed)
    return eligible


def offered(catalog: Catalog, query: Query) -> Mask:
    """Marks the rows whose product the shopper has not turned down."""
    allowed = np.ones(len(catalog), np.bool_)
    for key in query.excluded:
        allowed[catalog.rows_of(key)] = False
    return allowed


def passes(catalog: Catalog, name: str, preference: Preference) -> Mask:
    """Marks the rows that get past the part of the preference that filters."""
    attribute = catalog.attributes[name]
    if not preference.must or preference.only_excludes:
        return ~attribute.excluded(preference)
    is_price = name == catalog.price and isinstance(attribute.kind, Number)
    return attribute.satisfies(_budget(preference) if is_price else preference)


def _budget(preference: Preference) -> Preference:
    # Nobody refuses a product for costing too little, so only the top of a band filters.
    top = max(map(float, preference.any_of)) if preference.any_of else preference.high
    return preference if top is None else Preference(high=top, none_of=preference.none_of)
