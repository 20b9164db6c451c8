"""How surely each row is what a search word asks for, from 0 to 1."""

from collections.abc import Sequence

import numpy as np

from engine.catalog.arrays import Levels, Mask
from engine.catalog.search_word import SearchWord
from engine.catalog.text.goods import KIND, NEED, goods
from engine.catalog.text.hits import levels_of, of_kinds, of_qualities, of_spellings, rarity
from engine.catalog.text.index import TextIndex
from engine.catalog.text.recent import RecentResults

# From this level a row has a word. A kind needs more: a sofa cover mentions sofas too.
HAS = 0.4
IS = 0.75
IN_A_TITLE = 0.85
MENTIONS = 0.5
# Below this a row has nothing to do with a word.
RELATED = 0.2
# A word's weight in a message, beside that of any other which is as rare.
CENTRAL = 1.5
PLAIN_HINT = 0.5
_TROUBLES = ("need", "concern", "skin", "hair")
# A book about acne, or a gift card that lists it, is not what someone with acne came for.
_ONLY_SPEAK_OF_TROUBLES = {"book": HAS, "gift-card": RELATED}
_RECENT = RecentResults[Levels](most=16)


def evidence(index: TextIndex, word: SearchWord) -> Levels:
    """Scores how surely each row is what the word asks for."""
    key = word.spellings, word.concepts, word.kind
    return _RECENT.get(index, key, lambda: _evidence(index, word))


def having(index: TextIndex, word: SearchWord) -> Mask:
    return evidence(index, word) >= (IS if word.kind else HAS)


def is_related(index: TextIndex, word: SearchWord) -> bool:
    """Tells whether any product has to do with a word."""
    return bool(evidence(index, word).max(initial=0) >= RELATED)


def unsuited(index: TextIndex, words: Sequence[SearchWord]) -> Mask | None:
    """Marks the rows that are only for someone else: a women's ring is not for "my husband"."""
    known = goods().concepts
    meant = [c for word in words for c in word.concepts if c in known and known[c].opposites]
    others = {other for concept in meant for other in known[concept].opposites}.difference(meant)
    # "From a dad for his daughter" names both, and so rules out neither.
    if not others or any(set(known[concept].opposites) & set(meant) for concept in meant):
        return None
    theirs = evidence(index, SearchWord("", (), tuple(sorted(others)))) >= IS
    rows = theirs & (evidence(index, SearchWord("", (), (*meant, "unisex"))) < IS)
    return rows if rows.any() else None


def facets_of(word: SearchWord) -> set[str]:
    """Names the facets in which a word asks for something."""
    concepts = () if word.refused or word.hint else word.concepts
    facets = {goods()[concept].facet for concept in concepts if concept in goods().concepts}
    return facets if word.kind else facets - {KIND}


def coverage(index: TextIndex, words: Sequence[SearchWord]) -> Levels:
    """Gives the share of the words that each row has. Rare words, kinds and needs count most."""
    weights = [_weight(index, word) for word in words]
    scores = np.zeros(index.rows, np.float32)
    for word, weight in zip(words, weights, strict=True):
        scores += evidence(index, word) * (weight / sum(weights))
    return scores


def _weight(index: TextIndex, word: SearchWord) -> float:
    rows = int(np.count_nonzero(evidence(index, word) >= HAS)) or index.rows // 2
    is_central = word.kind or any(
        goods()[c].facet == NEED for c in word.concepts if c in goods().concepts
    )
    factor = CENTRAL if is_central else PLAIN_HINT if word.hint and not word.concepts else 1
    return rarity(index, rows) * factor


def _evidence(index: TextIndex, word: SearchWord) -> Levels:
    concepts = [concept for concept in word.concepts if concept in goods().concepts]
    spellings = [spelling.split() for spelling in word.spellings]
    if not concepts:
        return levels_of(index, of_spellings(index, spellings))
    if word.kind:
        return levels_of(index, of_kinds(index, concepts, spellings))
    levels = levels_of(index, of_qualities(index, concepts, spellings))
    if any(goods()[concept].facet in _TROUBLES for concept in concepts):
        for kind, most in _ONLY_SPEAK_OF_TROUBLES.items():
            is_wanted = any(kind in goods()[concept].served_by for concept in concepts)
            for rows in map(index.kinds.rows_of, () if is_wanted else goods().sorts_of(kind)):
                levels[rows] = np.minimum(levels[rows], most)
    return levels
