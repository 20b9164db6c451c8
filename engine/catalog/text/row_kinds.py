"""Each row's kind: its title's head noun, which its category may supply or make more exact."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.catalog.arrays import Indices, Mask
from engine.catalog.text.goods import goods
from engine.catalog.text.heads import Heads, refinements
from engine.catalog.text.marks import NONE
from engine.catalog.text.postings import NOWHERE, Postings
from engine.catalog.text.sources import TextRole, TextSource


@dataclass(frozen=True, eq=False)
class RowKinds:
    """Each row has a number in `kinds`, or NONE. A kind that is not `sure` may be wrong."""

    kinds: Sequence[str]
    numbers: Indices
    sure: Mask

    def rows_of(self, kind: str) -> Indices:
        """Finds the rows of just this kind, and not of its sorts."""
        return self._postings.of(self._number_of[kind]) if kind in self._number_of else NOWHERE

    @cached_property
    def _postings(self) -> Postings:
        return Postings(self.numbers, len(self.kinds))

    @cached_property
    def _number_of(self) -> dict[str, int]:
        return {kind: number for number, kind in enumerate(self.kinds)}

    @cached_property
    def parts(self) -> Mask:
        """The rows that are surely parts or accessories of something else."""
        by_kind = np.array([*map(goods().is_part, self.kinds), False])
        return np.asarray(by_kind[self.numbers] & self.sure)


def row_kinds(sources: Sequence[TextSource], heads: Heads, rows: int) -> RowKinds:
    numbers, sure = np.full(rows, NONE, np.int32), np.zeros(rows, np.bool_)
    refines, first, denied = refinements(heads.kinds), 0, numbers
    for source in (s for s in sources if s.role.names_kinds):
        own = slice(first, first := first + len(source.texts))
        usable = heads.alone[own] | (source.role is TextRole.TITLE)
        named = np.append(np.where(usable, heads.numbers[own], NONE), NONE)[source.codes]
        named = np.where(refines[named, denied], NONE, named)
        if source.role is TextRole.TITLE:
            denied = np.append(heads.denied[own], NONE)[source.codes]
        agrees = refines[numbers, named] | refines[named, numbers]
        # Where a shop's soaps say so in their titles, the rest of its "Soaps" are something else.
        untold = np.bincount(source.codes + 1, np.where(sure, -1, 1), len(usable) + 1)[1:] > 0
        is_sure = np.append(heads.sure[own] & untold, False)[source.codes]
        is_sure &= named != NONE
        taken = (numbers == NONE) | refines[numbers, named] | (is_sure & ~sure & ~agrees)
        sure = np.where(taken & ~agrees, is_sure, sure | (taken & (named != numbers)))
        numbers = np.where(taken, named, numbers)
    return RowKinds(heads.kinds, numbers, sure)
