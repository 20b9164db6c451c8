"""One column that shoppers can see, with its measure and its words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, Self

import numpy as np

from engine.catalog.arrays import Indices, Mask, Scores
from engine.catalog.kinds import Kind
from engine.catalog.preference import Cell, Preference

EMPTY = -1
ANY_LANGUAGE = ""

# Language code to text. ANY_LANGUAGE holds the text for languages that have none of their own.
Translated = Mapping[str, str]


@dataclass(frozen=True, eq=False)
class Attribute:
    """`codes` holds each row's cell as a code of `kind`, or EMPTY.

    An attribute that is not `asked` can still be typed, and shows on the product's card.
    `also_called` and `synonyms` are other words for it and for its values; `more` and `less`
    word a step either way, such as "Roomier".
    """

    name: str
    kind: Kind
    codes: Indices
    weight: float = 1
    must: bool = False
    asked: bool = True
    better: Literal["more", "less"] | None = None
    unit: Translated = field(default_factory=dict)
    label: Translated = field(default_factory=dict)
    question: Translated = field(default_factory=dict)
    value_labels: Mapping[str, Translated] = field(default_factory=dict)
    also_called: Sequence[str] = ()
    synonyms: Mapping[str, Sequence[str]] = field(default_factory=dict)
    more: Translated = field(default_factory=dict)
    less: Translated = field(default_factory=dict)

    def cell(self, row: int) -> Cell | None:
        code = int(self.codes[row])
        return None if code == EMPTY else self.kind.cell(code)

    def satisfies(self, preference: Preference) -> Mask:
        """For each row: is the preference known to be met? An empty cell never meets one."""
        met = ~self.kind.holds(preference.none_of)
        if not preference.only_excludes:
            met &= self.kind.satisfies(preference)
        return np.append(met, False)[self.codes]

    def excluded(self, preference: Preference) -> Mask:
        """For each row: is it known to have a value that the shopper refuses?"""
        return np.append(self.kind.holds(preference.none_of), False)[self.codes]

    def similarity(self, preference: Preference) -> Scores:
        if preference.only_excludes:
            return self.satisfies(preference).astype(np.float64)
        return np.append(self.kind.similarity(preference), 0)[self.codes]

    def gain(self, targets: Indices, rivals: Indices) -> Scores:
        """The most that one preference can give each rival row over each target row."""
        target, rival = self.codes[targets], self.codes[rivals]
        stated = np.where(target == EMPTY, 1, self.kind.gain(target, rival))
        return np.where(rival == EMPTY, 0, stated)

    def lead(self, targets: Indices, rivals: Indices) -> Scores:
        """What each target row gains on each rival row if the shopper wants the target's cell."""
        target, rival = self.codes[targets], self.codes[rivals]
        stated = np.where(rival == EMPTY, 1, self.kind.lead(target, rival))
        return np.where(target == EMPTY, 0, stated)

    def goodness(self) -> Scores | None:
        """Each row from worst (0) to best (1), where a better direction is known."""
        heights = self.kind.heights()
        if self.better is None or heights is None:
            return None
        return np.append(heights if self.better == "more" else 1 - heights, 0)[self.codes]

    def varies(self, rows: Indices) -> bool:
        codes = self.codes[rows]
        return bool((codes != codes[:1]).any())

    def restricted(self, rows: Indices, *, asked: bool) -> Self:
        kind, codes = self.kind.restricted(self.codes[rows])
        return replace(self, kind=kind, codes=codes, asked=asked)
