"""The words of [selling]: those that tell when, whether and for how much a thing is sold."""

from functools import cache

from engine.catalog.keys import normalized
from engine.ingest.words.headers import LONGEST_HEADER, spaced
from engine.ingest.words.vocabulary import lists_under, padded_words, squashed, squashed_entries


def is_phrase(text: str, meaning: str) -> bool:
    """Tells whether the whole of a header or a cell is one of the phrases with this meaning."""
    return len(text) <= LONGEST_HEADER and squashed(text) in squashed_entries("selling", meaning)


def has_phrase(header: str, meaning: str) -> bool:
    words = padded_words(spaced(header[:LONGEST_HEADER]))
    return any(phrase in words for phrase in _padded(meaning))


def has_stem(text: str, meaning: str) -> bool:
    """Finds a part of a word, with its accents: they tell "bán" (sell) from "bàn" (table)."""
    text = normalized("NFC", text[:LONGEST_HEADER]).casefold()
    return any(stem in text for stems in lists_under("selling", meaning).values() for stem in stems)


@cache
def _padded(meaning: str) -> frozenset[str]:
    lists = lists_under("selling", meaning).values()
    return frozenset(padded_words(phrase) for listed in lists for phrase in listed)
