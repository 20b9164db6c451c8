"""Search words, scored against a catalog's text. A row's score is fixed, so iNN's proof holds."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise

import numpy as np

from engine.catalog.arrays import Levels, Mask
from engine.catalog.catalog import Catalog
from engine.catalog.search_word import SearchWord
from engine.catalog.text.evidence import (
    MENTIONS,
    RELATED,
    coverage,
    evidence,
    having,
    is_related,
    unsuited,
)
from engine.catalog.text.recent import RecentResults

# What these add to the words that were asked for, which together score up to 1.
HINTS = 0.25
NEIGHBOURS = 0.1
AS_TYPED = 0.1
STEPS = 2**14
NEAR_THE_BEST = 0.7
BREVITY = 0.02
UNSUITED = 0.5


@dataclass(frozen=True, eq=False)
class Found:
    """This holds what a search finds in each row of the whole catalog.

    The best row scores 1, and `weight` is less than 1 if every word is a hint.
    `having` marks, for each word that was asked for, the rows that have it. `fitting` and `allowed`
    are None where they would mark every row.
    `department` is the one that has all of a kind that was named, if there is one.
    """

    scores: Levels
    weight: float
    having: Mapping[SearchWord, Mask]
    fitting: Mask | None
    allowed: Mask | None
    department: str | None


_RECENT = RecentResults[Found](most=4)


def found(catalog: Catalog, words: tuple[SearchWord, ...]) -> Found:
    """Scores every row of the whole catalog against these words."""
    return _RECENT.get(catalog.text.index, words, lambda: _found(catalog, words))


def _found(catalog: Catalog, words: Sequence[SearchWord]) -> Found:
    index = catalog.text.index
    # A word that the shop no longer has costs only itself.
    words = [word for word in words if is_related(index, word)]
    wanted = [word for word in words if not word.refused]
    asked = {word: having(index, word) for word in wanted if not word.hint}

    filters = [~having(index, word) for word in words if word.refused]
    filters += [has for word, has in asked.items() if word.must]
    # A kind is a guess from a title, so a title that only mentions it stays in the running.
    kinds = ((evidence(index, word), has.any()) for word, has in asked.items() if word.kind)
    filters += [levels >= (MENTIONS if is_sold else RELATED) for levels, is_sold in kinds]
    kind = next((has for word, has in asked.items() if word.kind), None)
    department, inside = _department(catalog, kind)
    allowed = _all([*filters, *inside])

    scores = coverage(index, list(asked))
    if hints := [word for word in wanted if word.hint]:
        scores += HINTS * coverage(index, hints)
    _add_closeness(catalog, wanted, scores)
    suited = []
    if (ruled_out := unsuited(index, hints)) is not None:
        scores[ruled_out] *= UNSUITED
        suited.append(~ruled_out)
    # In whole steps, so that the noise of single precision never parts two rows.
    scores *= STEPS / (scores.max(initial=0) or 1)
    np.rint(scores, out=scores)
    scores /= STEPS
    # With nothing but hints to go by, the products that they point to most are the ones that fit.
    only_hints = bool(hints) and not asked and not any(word.attribute for word in hints)
    fitting = scores >= NEAR_THE_BEST if only_hints else _all([*asked.values(), *suited])
    weight = 1 if fitting is not None else HINTS if hints else 0
    return Found(scores, weight, asked, fitting, allowed, department)


def _all(masks: Collection[Mask]) -> Mask | None:
    return reduce(np.logical_and, masks) if masks else None


def _add_closeness(catalog: Catalog, words: Sequence[SearchWord], scores: Levels) -> None:
    """Adds a little for a title that has the very words, side by side, and few others."""
    index = catalog.text.index
    spelled = [word.spellings[0].split() for word in words if word.spellings]
    for before, after in pairwise(spelled):
        scores[index.in_titles([before[-1], after[0]])] += NEIGHBOURS / (len(spelled) - 1)
    for word in (word for word in words if word.concepts and word.spellings):
        scores[index.in_titles(word.spellings[0].split())] += AS_TYPED / len(words)
    scores *= 1 + BREVITY * catalog.brevity


def _department(catalog: Catalog, of_the_kind: Mask | None) -> tuple[str | None, list[Mask]]:
    if catalog.department is None or of_the_kind is None or not of_the_kind.any():
        return None, []
    attribute, rows = catalog.attributes[catalog.department], np.flatnonzero(of_the_kind)
    codes = attribute.codes.take(rows)
    commonest = int(np.bincount(codes + 1).argmax()) - 1
    if commonest < 0 or catalog.count(rows[codes == commonest]) < catalog.count(rows):
        return None, []
    return str(attribute.kind.cell(commonest)), [attribute.codes == commonest]
