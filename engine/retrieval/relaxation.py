"""When the musts leave nothing, this module finds which clash and the least change that helps."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

import numpy as np

from engine.catalog.arrays import Indices
from engine.catalog.attribute import Attribute
from engine.catalog.catalog import Catalog
from engine.catalog.preference import Preference
from engine.retrieval.query import Query, named_by
from engine.retrieval.ranking import Ranking, offered, passes

MOST_RELAXATIONS = 4


@dataclass(frozen=True)
class Relaxation:
    changes: Mapping[str, Preference | None]  # Each must's new form; None if it is dropped.
    query: Query
    count: int


def clash(catalog: Catalog, query: Query) -> tuple[str, ...]:
    """Names musts that no product meets together, though one would without any one of them."""
    patterns = np.unique(_failures(catalog, query)[offered(catalog, query)])
    return smallest_clash(query.preferences, patterns)


def smallest_clash(names: Collection[str], patterns: Indices) -> tuple[str, ...]:
    """Picks a minimal set of names such that every pattern has the bit of at least one."""
    clashing = (1 << len(names)) - 1
    for bit in reversed(range(len(names))):
        rest = clashing & ~(1 << bit)
        if (patterns & rest).all():
            clashing = rest
    return named_by(clashing, names)


def relaxations(catalog: Catalog, query: Query) -> list[Relaxation]:
    """Lists ways to get products back, none of which gives up more musts than it has to."""
    rows = np.flatnonzero(offered(catalog, query))
    failures = _failures(catalog, query)[rows]
    smallest: list[int] = []
    for pattern in sorted(np.unique(failures).tolist(), key=int.bit_count):
        if not any(pattern & smaller == smaller for smaller in smallest):
            smallest.append(pattern)
    return [
        _relaxation(catalog, query, pattern, rows[failures == pattern])
        for pattern in smallest[:MOST_RELAXATIONS]
    ]


def _failures(catalog: Catalog, query: Query) -> Indices:
    """Gives each row a bit for each must that it fails."""
    failures = np.zeros(len(catalog), np.int64)
    for bit, (name, preference) in enumerate(query.preferences.items()):
        failures[~passes(catalog, name, preference)] |= 1 << bit
    return failures


def _relaxation(catalog: Catalog, query: Query, failed: int, rows: Indices) -> Relaxation:
    names = named_by(failed, query.preferences)
    wanted = [(catalog.attributes[name], query.preferences[name]) for name in names]
    closeness = np.zeros(len(rows))
    for attribute, preference in wanted:
        closeness += attribute.weight * attribute.similarity(preference)[rows]
    nearest = int(rows[closeness.argmax()])
    changes = {a.name: _admitting(a, preference, nearest) for a, preference in wanted}
    for name, change in changes.items():
        query = query.wanting(name, change) if change else query.without(name).skipping(name)
    after = Ranking(catalog, query)
    return Relaxation(changes, query, after.catalog.count(after.eligible))


def _admitting(attribute: Attribute, preference: Preference, row: int) -> Preference | None:
    """Changes the preference just enough to let this row through."""
    cell = attribute.cell(row)
    held = cell if isinstance(cell, tuple) else (cell,)
    eased = replace(preference, none_of=tuple(v for v in preference.none_of if v not in held))
    if eased.only_excludes:
        return eased if eased.none_of else None
    if not eased.must or attribute.satisfies(eased)[row]:
        return eased
    if isinstance(cell, float) and eased.is_range:
        over = eased.high is not None and cell > float(eased.high)
        return replace(eased, high=cell) if over else replace(eased, low=cell)
    return replace(eased, must=False)
