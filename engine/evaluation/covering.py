"""This module finds, for every row at once, a row that no preference can put behind it.

One row covers another if it has every value that the other states and wins their ties. It then
scores at least as much on any preference and passes any must that the other passes.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from engine.catalog.arrays import Indices
from engine.catalog.attribute import EMPTY, Attribute
from engine.catalog.catalog import Catalog
from engine.catalog.kinds import Tags
from engine.retrieval.query import Query
from engine.retrieval.ranking import Ranking

UNCOVERED = -1


@dataclass(frozen=True)
class _Groups:
    """Groups the rows that share the values seen so far, with the rivals that have them all."""

    rows: Indices
    group_of_row: Indices
    rivals: Indices
    group_of_rival: Indices


def covers(catalog: Catalog, names: Iterable[str]) -> Indices:
    """Gives each row the first in the tie order of those that cover it in these attributes."""
    everyone, order = catalog.every_row, tie_order(catalog)
    rank = np.argsort(order)
    groups = _Groups(everyone, np.zeros_like(everyone), everyone, np.zeros_like(everyone))
    # The finest attributes first, since they rule out most; tags last, since they multiply rivals.
    attributes = [catalog.attributes[name] for name in names]
    for attribute in sorted(attributes, key=lambda a: (isinstance(a.kind, Tags), -len(a.kind))):
        for wanted in _values_in_turn(attribute, groups.rows):
            groups = _with_a_rival_ahead(_split(groups, attribute, wanted), rank)
    groups = _with_a_rival_ahead(groups, rank)
    found = np.full(len(catalog), UNCOVERED)
    found[groups.rows] = order[_first_ranks(groups, rank)[groups.group_of_row]]
    return found


def tie_order(catalog: Catalog) -> Indices:
    return Ranking(catalog, Query()).in_order(catalog.every_row)


def _held(attribute: Attribute, rows: Indices) -> tuple[Indices, Indices]:
    """Lists each value in these rows' cells as its rising position in `rows`, and its number."""
    stated = np.flatnonzero(attribute.codes[rows] != EMPTY)
    places, values = attribute.kind.occurrences(attribute.codes[rows[stated]])
    return stated[places], values


def _values_in_turn(attribute: Attribute, rows: Indices) -> Iterator[Indices]:
    """Yields each row's first value, then its second, and so on, with EMPTY when it runs out."""
    places, values = _held(attribute, rows)
    turns = np.arange(len(places)) - np.searchsorted(places, places)
    for turn in range(turns.max(initial=-1) + 1):
        wanted = np.full(len(attribute.codes), EMPTY)
        wanted[rows[places[turns == turn]]] = values[turns == turn]
        yield wanted


def _split(groups: _Groups, attribute: Attribute, wanted: Indices) -> _Groups:
    places, values = _held(attribute, groups.rivals)
    # Every rival also serves the rows that want nothing here.
    places = np.concatenate([places, np.arange(len(groups.rivals))])
    values = np.concatenate([values, np.full(len(groups.rivals), EMPTY)])
    width = max(len(attribute.kind), len(attribute.kind.values)) + 1
    keys, group_of_row = np.unique(
        groups.group_of_row * width + wanted[groups.rows], return_inverse=True
    )
    offered = groups.group_of_rival[places] * width + values
    useful = np.isin(offered, keys)
    rivals = groups.rivals[places[useful]]
    return _Groups(groups.rows, group_of_row, rivals, np.searchsorted(keys, offered[useful]))


def _with_a_rival_ahead(groups: _Groups, rank: Indices) -> _Groups:
    behind = _first_ranks(groups, rank)[groups.group_of_row] < rank[groups.rows]
    rows, group_of_row = groups.rows[behind], groups.group_of_row[behind]
    live = np.isin(groups.group_of_rival, group_of_row)
    return _Groups(rows, group_of_row, groups.rivals[live], groups.group_of_rival[live])


def _first_ranks(groups: _Groups, rank: Indices) -> Indices:
    first = np.full(len(rank), len(rank), rank.dtype)
    np.minimum.at(first, groups.group_of_rival, rank[groups.rivals])
    return first
