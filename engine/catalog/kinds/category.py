"""Values that are equal or not: categories and flags."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from engine.catalog.arrays import Indices, Scores
from engine.catalog.kinds.kind import Listed
from engine.catalog.preference import Preference, Value


@dataclass(frozen=True, eq=False)
class Category(Listed):
    """Values are equal or not, with partial credit for each group that two of them share.

    `groups` gives a value's path from the top of the tree. With Crete and Corfu both in ("Europe",
    "Greece") and Tyrol in ("Europe", "Austria"), wanting Crete gives Corfu 2/3 and Tyrol 1/3.
    """

    name = "category"
    names: Sequence[str]
    groups: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    @property
    def values(self) -> Sequence[Value]:
        return self.names

    def similarity(self, preference: Preference) -> Scores:
        return self._nearness(preference) if self.groups else super().similarity(preference)

    def gain(self, target: Indices, rival: Indices) -> Scores:
        apart = super().gain(target, rival)
        for level in self._ancestors:
            apart += level[target] != level[rival]
        return np.asarray(apart / (len(self._ancestors) + 1)) if self.groups else apart

    @cached_property
    def _ancestors(self) -> list[Indices]:
        """For each level of the tree, a number that values share when they share that group."""
        depth = max(map(len, self.groups.values()), default=0)
        return [self._groups_at(level + 1) for level in range(depth)]

    def _groups_at(self, depth: int) -> Indices:
        numbers: dict[tuple[str, ...] | str, int] = {}
        paths = ((name, self.groups.get(name, ())) for name in self.names)
        keys = (path[:depth] if len(path) >= depth else name for name, path in paths)
        return np.array([numbers.setdefault(key, len(numbers)) for key in keys])


@dataclass(frozen=True, eq=False)
class Flag(Listed):
    """A flag is no (code 0) or yes (code 1)."""

    name = "flag"
    values = (False, True)

    def accepts(self, preference: Preference) -> bool:
        named = all(isinstance(value, bool) for value in preference.values)
        return named and super().accepts(preference)

    def heights(self) -> Scores:
        return np.array([0.0, 1.0])
