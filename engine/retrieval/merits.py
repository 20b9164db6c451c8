"""Merits are what speaks for and against a product, next to its rivals or the leader."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.catalog.attribute import EMPTY, Attribute
from engine.catalog.catalog import Catalog
from engine.catalog.kinds import Flag
from engine.catalog.preference import Cell
from engine.retrieval.ranking import Ranking

MOST_BONUSES = 2
FEWEST_RIVALS = 3
SHARE_TO_BEAT = 2 / 3
MOST_PROS = 3


@dataclass(frozen=True)
class Bonus:
    """Says that the product strictly beats `beaten` of `rivals` in an attribute not asked for."""

    attribute: str
    beaten: int
    rivals: int


@dataclass(frozen=True)
class Contrast:
    attribute: str
    cells: tuple[Cell | None, ...]  # One for each product compared.
    best: tuple[int, ...]  # Positions of the best cells.


def bonuses(ranking: Ranking, row: int) -> list[Bonus]:
    """Finds unasked attributes in which a product beats most of the other products that fit."""
    catalog, rows = ranking.catalog, ranking.matches
    rivals = rows[catalog.product_of[rows] != catalog.product_of[row]]
    found = []
    for attribute in by_importance(catalog) if len(rivals) >= FEWEST_RIVALS else ():
        unasked = attribute.name not in (*ranking.query.preferences, *ranking.query.skipped)
        if unasked and attribute.better and attribute.codes[row] != EMPTY:
            codes, own = attribute.codes[rivals], attribute.codes[row]
            worse = codes < own if catalog.better(attribute) == "more" else codes > own
            beaten = int((worse & (codes != EMPTY)).sum())
            if beaten >= SHARE_TO_BEAT * len(rivals):
                found.append(Bonus(attribute.name, beaten, len(rivals)))
    return found[:MOST_BONUSES]


def pros_and_cons(ranking: Ranking, row: int, rival: int) -> tuple[list[str], list[str]]:
    """Names the attributes in which a product does better than a rival, and then worse."""
    won = [c for c in contrasts(ranking, [row, rival]) if c.best and None not in c.cells]
    pros, cons = ([c.attribute for c in won if c.best == (side,)][:MOST_PROS] for side in (0, 1))
    return pros, cons


def contrasts(ranking: Ranking, rows: Sequence[int]) -> list[Contrast]:
    """Lists the attributes in which these products differ, most important first."""
    return [
        Contrast(a.name, tuple(a.cell(row) for row in rows), _best(ranking, a, rows))
        for a in by_importance(ranking.catalog)
        if a.varies(np.array(rows))
    ]


def _best(ranking: Ranking, attribute: Attribute, rows: Sequence[int]) -> tuple[int, ...]:
    """Finds the best cells: meeting the preference counts first, then the better direction."""
    better, wanted = ranking.catalog.better(attribute), attribute.name in ranking.query.preferences
    if wanted and isinstance(attribute.kind, Flag):
        better = None
    sign = {"more": 1, "less": -1, None: 0}[better]
    merits = {
        place: (wanted and attribute.name not in ranking.differs(row), sign * int(code))
        for place, row in enumerate(rows)
        if (code := attribute.codes[row]) != EMPTY
    }
    if len(set(merits.values())) < 2:
        return ()
    return tuple(place for place, merit in merits.items() if merit == max(merits.values()))


def by_importance(catalog: Catalog) -> list[Attribute]:
    attributes = catalog.attributes.values()
    return sorted(attributes, key=lambda a: (a.name != catalog.price, not a.asked, -a.weight))
