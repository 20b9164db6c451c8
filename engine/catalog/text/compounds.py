"""A compound that is not listed, such as "Lederjacke", is split where a half of it is."""

from itertools import chain

from engine.catalog.text.commonness import commonness
from engine.catalog.text.goods import goods
from engine.catalog.text.phrasebook import EVERYDAY, SHORTEST_HEAD, TELLING, Phrasebook

SHORTEST_MODIFIER = 3
LONGEST_WORD = 40


def compound_parts(book: Phrasebook, word: str) -> list[str]:
    """Returns a compound's two halves, or any other word alone."""
    if not book.rules.compounds or len(word) > LONGEST_WORD or book.of_word(word):
        return [word]
    cuts = range(SHORTEST_MODIFIER, len(word) - SHORTEST_HEAD + 1)
    halves = [[word[:cut], word[cut:]] for cut in cuts]
    named = (pair for pair in halves if _is_a_head(book, pair[1]))
    described = (pair for pair in halves if pair[0] in book.listed and _is_common(book, pair[1]))
    return next(chain(named, described), [word])


def _is_a_head(book: Phrasebook, word: str) -> bool:
    head = book.of_word(word) if word[:SHORTEST_HEAD] in book.beginnings else None
    return head is not None and (len(word) >= TELLING or any(map(goods().is_kind, head.shows)))


def _is_common(book: Phrasebook, word: str) -> bool:
    return (commonness(word, book.language) or 0) >= EVERYDAY
