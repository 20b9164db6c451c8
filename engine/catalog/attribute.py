"""One column that shoppers can see, with its measure and its words."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, Self

import numpy as np

from engine.catalog.arrays import Indices, Mask, Scores
from engine.catalog.kinds import Kind, Tags
from engine.catalog.preference import Cell, Preference

EMPTY = -1
ANY_LANGUAGE = ""
GLANCE = 64
# The topic of the flag that is set where a product has an old price.
ON_SALE = "on-sale"

# Language code to text. ANY_LANGUAGE holds the text for languages that have none of their own.
Translated = Mapping[str, str]


@dataclass(frozen=True, eq=False)
class Attribute:
    """An attribute is a column that shoppers see, with each row's cell as a code of its kind.

    A cell that is not stated is EMPTY. An attribute that is not `asked` can still be typed, and
    shows on the card. `also_called` and `synonyms` are other words for it and for its values;
    `more` and `less` word a step either way, such as "Roomier". `topic` is its key in the locales'
    [labels], if it has one. A family, such as "Core i5", `summarises` the attribute it came from.

    One that was read from the products' text has a `facet` of the vocabulary of goods, whose
    concepts are its values. The values `offered_last` end its buttons, in that order.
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
    topic: str = ""
    summarises: str = ""
    facet: str | None = None
    offered_last: Sequence[str] = ()
    # Whether a card lists it among a product's details.
    is_detail: bool = True
    # Whether its tags are alternatives, as colours are, and not things to have together.
    has_alternatives: bool = False

    @property
    def wants_all(self) -> bool:
        """Tells whether a shopper who ticks several values wants all of them, and not just any."""
        return isinstance(self.kind, Tags) and not self.has_alternatives

    def cell(self, row: int) -> Cell | None:
        code = int(self.codes[row])
        return None if code == EMPTY else self.kind.cell(code)

    def satisfies(self, preference: Preference) -> Mask:
        """Tells which rows are known to meet the preference. An empty cell never does."""
        return self._by_row(self.met_by_code(preference))

    def met_by_code(self, preference: Preference) -> Mask:
        """Tells which codes meet the preference. Every table by code ends with EMPTY's entry."""
        met = np.zeros(len(self.kind) + 1, np.bool_)
        met[:EMPTY] = preference.only_excludes or self.kind.satisfies(preference)
        if preference.none_of:
            met[:EMPTY] &= ~self.kind.holds(preference.none_of)
        return met

    def excluded(self, preference: Preference) -> Mask:
        """Tells which rows are known to have a value that the shopper refuses."""
        return self._by_row(np.append(self.kind.holds(preference.none_of), False))

    def equals(self, row: int, among: Indices | slice = slice(None)) -> Mask:
        """Tells which of some rows, or of all, have the same cell as this one."""
        return np.asarray(self._narrow_codes[among] == self._narrow_codes[row])

    def weighted_similarity(self, preference: Preference) -> Scores:
        # Each distinct cell is scored once, and the rows look their scores up.
        return (self.weight * self.similarity_by_code(preference)).take(self._narrow_codes)

    def similarity_by_code(self, preference: Preference) -> Scores:
        if preference.only_excludes:
            return self.met_by_code(preference).astype(np.float64)
        return np.concatenate((self.kind.similarity(preference), [0.0]))

    def gain(self, targets: Indices, rivals: Indices) -> Scores:
        """Returns the most that one preference can give each rival row over each target row."""
        target, rival = self._narrow_codes[targets], self._narrow_codes[rivals]
        return self._allowing_for_empty(self.kind.gain(target, rival), rival, target)

    def lead(self, targets: Indices, rivals: Indices) -> Scores:
        """Returns each target row's gain on each rival if the shopper wants the target's cell."""
        target, rival = self._narrow_codes[targets], self._narrow_codes[rivals]
        return self._allowing_for_empty(self.kind.lead(target, rival), target, rival)

    @cached_property
    def is_symmetric(self) -> bool:
        """Tells whether `lead` is always the same as `gain`."""
        return not (self._has_empty_cells or isinstance(self.kind, Tags))

    def _allowing_for_empty(self, scores: Scores, gainer: Indices, other: Indices) -> Scores:
        """Corrects the scores of empty cells, which can gain nothing and lose everything."""
        if not self._has_empty_cells:
            return scores
        return np.where(gainer == EMPTY, 0, np.where(other == EMPTY, 1, scores))

    @cached_property
    def _has_empty_cells(self) -> bool:
        return bool((self.codes == EMPTY).any())

    def goodness(self) -> Scores | None:
        """Scores each row from worst (0) to best (1), where a better direction is known."""
        heights = self.kind.heights()
        if self.better is None or heights is None:
            return None
        return np.append(heights if self.better == "more" else 1 - heights, 0)[self.codes]

    def varies(self, rows: Indices) -> bool:
        """Tells whether these rows have more than one cell among them."""
        # The first few rows nearly always settle it.
        parts = (self.codes.take(part) for part in (rows[:GLANCE], rows))
        return any((codes != codes[:1]).any() for codes in parts)

    def restricted(self, rows: Indices, *, asked: bool) -> Self:
        kind, codes = self.kind.restricted(self.codes[rows])
        return replace(self, kind=kind, codes=codes, asked=asked)

    def _by_row(self, by_code: Mask) -> Mask:
        """Marks the rows that have a marked code, where EMPTY is not marked."""
        marked = by_code.nonzero()[0]
        if not len(marked) or marked[-1] - marked[0] >= len(marked):
            return by_code.take(self._narrow_codes)
        # A value or a range is one run of codes, and comparing is far quicker than looking up.
        return (self._narrow_codes >= int(marked[0])) & (self._narrow_codes <= int(marked[-1]))

    @cached_property
    def _narrow_codes(self) -> Indices:
        """The narrower the codes are, the quicker they are to read."""
        return self.codes.astype(np.min_scalar_type(-len(self.kind) - 1))


def overall_merit(attributes: Iterable[Attribute], rows: int) -> Scores:
    """Scores each row by how good and how fully described it is in the attributes asked about."""
    merit = np.zeros(rows)
    for attribute in (attribute for attribute in attributes if attribute.asked):
        merit += attribute.weight * (attribute.codes != EMPTY)
        if (goodness := attribute.goodness()) is not None:
            merit += attribute.weight * goodness
    return merit.round(9)
