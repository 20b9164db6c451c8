"""Every row is scored against a query: how similar it is, and what it misses."""

from collections.abc import Iterator, Sequence

import numpy as np

from engine.catalog.arrays import Bits, Mask, Scores
from engine.catalog.attribute import Attribute
from engine.catalog.catalog import Catalog
from engine.catalog.preference import Preference
from engine.retrieval.budget import as_judged
from engine.retrieval.query import Query


def similarity(catalog: Catalog, query: Query, searched: Scores | None) -> Scores:
    """Sums each row's weighted similarities. If there was a search, it adds them to `searched`."""
    parts = (attribute.weighted_similarity(wanted) for attribute, wanted in _judged(catalog, query))
    total = next(parts, None) if searched is None else searched
    if total is None:
        return np.zeros(len(catalog))
    for part in parts:
        total += part
    return total


def misses(catalog: Catalog, query: Query, also: Sequence[Mask]) -> Bits:
    """Gives each row a bit for each preference that it misses, and then for each of `also`."""
    met = [*(attribute.satisfies(wanted) for attribute, wanted in _judged(catalog, query)), *also]
    every_bit = (1 << len(met)) - 1
    bits = np.full(len(catalog), every_bit, np.min_scalar_type(every_bit))
    for place, rows in enumerate(met):
        bits -= rows.view(np.uint8) * bits.dtype.type(1 << place)
    return bits


def _judged(catalog: Catalog, query: Query) -> Iterator[tuple[Attribute, Preference]]:
    for name, preference in query.preferences.items():
        yield catalog.attributes[name], as_judged(catalog, name, preference)
