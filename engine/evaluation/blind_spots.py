"""Blind spots are products that no answers put first, and attributes that never matter.

They are proved, not sampled, over all preferences and musts on attributes that some question or
need is about. Refusing a value or a product, or typing about another attribute, is not covered.
"""

from dataclasses import dataclass

import numpy as np

from engine.catalog.arrays import Indices, Mask
from engine.catalog.attribute import EMPTY
from engine.catalog.catalog import Catalog
from engine.evaluation.covering import UNCOVERED, covers, tie_order


@dataclass(frozen=True)
class BlindSpots:
    never_first: Indices  # A row of each product that no answers put first.
    behind: Indices  # For each of those, a row that always precedes it.
    # Attributes in which all possible leaders agree, by department. None is the whole shop.
    never_matter: dict[str | None, list[str]]


def blind_spots(catalog: Catalog) -> BlindSpots:
    names = _in_questions(catalog)
    behind = covers(catalog, names)
    can_lead = behind == UNCOVERED
    idle_in_departments: dict[str | None, list[str]] = {}
    # A department has its own scales, and so its own order of ties.
    for department in catalog.asked_in:
        view = catalog.view(department)
        leads_here = covers(view, names) == UNCOVERED
        if view.source_rows is not None and len(view):
            can_lead[view.source_rows[leads_here]] = True
            own = [n for n in catalog.asked_in[department] if n != catalog.department]
            idle_in_departments[department] = _agreed(view, own, leads_here)
    everywhere = _agreed(catalog, names, can_lead)
    never_matter = {None: everywhere} | {
        department: [name for name in idle if name not in everywhere]
        for department, idle in idle_in_departments.items()
    }
    hidden = _a_row_of_each_hidden_product(catalog, can_lead)
    return BlindSpots(hidden, behind[hidden], {d: idle for d, idle in never_matter.items() if idle})


def told_apart_by(catalog: Catalog, row: int, ahead: int) -> list[str]:
    """Names the unasked attributes in which a hidden row could gain on the row ahead of it."""
    rows, rivals = np.array([ahead]), np.array([row])
    return [
        name
        for name, attribute in catalog.attributes.items()
        if attribute.codes[row] != EMPTY and attribute.gain(rows, rivals)[0] > 0
    ]


def _in_questions(catalog: Catalog) -> list[str]:
    of_needs = {name for need in catalog.needs.values() for name in need.preferences}
    others = {*of_needs, catalog.department}
    return [name for name in catalog.attributes if catalog.is_asked(name) or name in others]


def _agreed(catalog: Catalog, names: list[str], can_lead: Mask) -> list[str]:
    rows = np.flatnonzero(can_lead)
    return [name for name in names if not catalog.attributes[name].varies(rows)]


def _a_row_of_each_hidden_product(catalog: Catalog, can_lead: Mask) -> Indices:
    """Takes each one's first row in the tie order, since only another product can cover that."""
    rows = tie_order(catalog)
    rows = rows[~np.isin(catalog.product_of[rows], catalog.product_of[can_lead])]
    return np.sort(rows[np.unique(catalog.product_of[rows], return_index=True)[1]])
