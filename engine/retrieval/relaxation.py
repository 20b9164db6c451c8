"""When the musts leave nothing, this module finds which clash and the least change that helps."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

import numpy as np

from engine.catalog.arrays import Bits, Indices
from engine.catalog.attribute import EMPTY, Attribute
from engine.catalog.catalog import Catalog
from engine.catalog.kinds import Cyclic, Number, Ordinal
from engine.catalog.preference import Preference
from engine.retrieval import search
from engine.retrieval.filters import offered, passes
from engine.retrieval.query import SEARCH, Query, named_by
from engine.retrieval.ranking import Ranking

MOST_RELAXATIONS = 4
# One order can hold several systems of sizes, so a value further off than this is no substitute.
MOST_STEPS_AWAY = 3


@dataclass(frozen=True)
class Relaxation:
    changes: Mapping[str, Preference | None]  # Each must's new form; None if it is dropped.
    query: Query
    count: int


def clash(catalog: Catalog, query: Query) -> tuple[str, ...]:
    """Names musts that no product meets together, though one would without any one of them."""
    patterns = np.unique(_failures(catalog, query)[offered(catalog, query)])
    return smallest_clash(_musts(query), patterns)


def smallest_clash(names: Collection[str], patterns: Bits) -> tuple[str, ...]:
    """Picks a minimal set of names such that every pattern has the bit of at least one."""
    clashing = (1 << len(names)) - 1
    for bit in reversed(range(len(names))):
        rest = clashing & ~(1 << bit)
        if (patterns & rest).all():
            clashing = rest
    return named_by(clashing, names)


def relaxations(catalog: Catalog, query: Query) -> list[Relaxation]:
    """Lists ways to get products back, none of which gives up more musts than it has to.

    The department or kind is what the shopper came for, so it goes only if nothing else helps.
    """
    rows = np.flatnonzero(offered(catalog, query))
    failures = _failures(catalog, query)[rows]
    patterns = np.unique(failures).tolist()
    kept = {catalog.department, *(SEARCH for word in query.sought if word.kind)}
    in_department = [p for p in patterns if kept.isdisjoint(named_by(p, _musts(query)))]
    smallest: list[int] = []
    for pattern in sorted(in_department or patterns, key=int.bit_count):
        if not any(pattern & smaller == smaller for smaller in smallest):
            smallest.append(pattern)
    return [
        _relaxation(catalog, query, pattern, rows[failures == pattern])
        for pattern in smallest[:MOST_RELAXATIONS]
    ]


def _failures(catalog: Catalog, query: Query) -> Bits:
    """Gives each row a bit for each must that it fails."""
    failures = np.zeros(len(catalog), np.uint64)
    for bit, (name, preference) in enumerate(query.preferences.items()):
        failures[~passes(catalog, name, preference)] |= 1 << bit
    if query.search and (allowed := search.found(catalog, query.search).allowed) is not None:
        failures[~allowed] |= 1 << len(query.preferences)
    return failures


def _musts(query: Query) -> list[str]:
    return [*query.preferences, *[SEARCH] * bool(query.search)]


def _relaxation(catalog: Catalog, query: Query, failed: int, rows: Indices) -> Relaxation:
    names, searched = named_by(failed, query.preferences), failed >> len(query.preferences)
    wanted = [(catalog.attributes[name], query.preferences[name]) for name in names]
    closeness = np.zeros(len(rows))
    for attribute, preference in wanted:
        closeness += attribute.weighted_similarity(preference)[rows]
    nearest = int(rows[closeness.argmax()])
    changes = {a.name: _admitting(catalog, a, p, nearest, rows) for a, p in wanted}
    for name, change in changes.items():
        if change:
            query = query.wanting(name, change)
        elif query.preferences[name].only_excludes:
            query = query.without(name).skipping(name)
        else:
            # Nothing near is in stock, so the question is put again, with what there is.
            query = query.without(name)
    if searched:
        changes[SEARCH], query = None, replace(query, search=())
    after = Ranking(catalog, query)
    return Relaxation(changes, query, after.catalog.count(after.eligible))


def _admitting(
    catalog: Catalog, attribute: Attribute, preference: Preference, row: int, rows: Indices
) -> Preference | None:
    """Changes the preference just enough to let this row through, and any of `rows` as near."""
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
    in_order = isinstance(attribute.kind, Number | Ordinal | Cyclic)
    if cell is not None and in_order and attribute.name != catalog.price:
        return _nearest_values(attribute, eased, row, rows)
    return replace(eased, must=False)


def _nearest_values(
    attribute: Attribute, wanted: Preference, row: int, rows: Indices
) -> Preference | None:
    """Asks for the values of `rows` that are as near as this row's, unless that is too far."""
    kind, nearness = attribute.kind, attribute.similarity_by_code(wanted)[:EMPTY].round(9)
    least = nearness[attribute.codes[row]]
    if (
        not isinstance(kind, Number)
        and len(np.unique(nearness[nearness > least])) > MOST_STEPS_AWAY
    ):
        return None
    stocked = np.setdiff1d(attribute.codes[rows], [EMPTY])
    near = (kind.own(code).values[0] for code in stocked[nearness[stocked] >= least].tolist())
    values = tuple(value for value in near if value not in wanted.none_of)
    return replace(wanted, any_of=values, low=None, high=None)
