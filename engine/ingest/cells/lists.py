"""Cells that list several values."""

import re
from collections import Counter

from engine.catalog.arrays import Indices
from engine.catalog.attribute import EMPTY
from engine.catalog.kinds import Tags
from engine.ingest.cells.blanks import spelling_key, tidied
from engine.ingest.table.column import Column

LONGEST_TAG = 40

# Not inside brackets, nor the comma of "1,5 l".
_SEPARATOR = r"(?:[;|\n{}]|(?<!\d),|,(?!\d{{1,2}} ?[^\d,\s]))(?![^()]{{0,80}}\))"
_SEPARATORS = {slash: re.compile(_SEPARATOR.format("/" * slash)) for slash in (False, True)}


def parts_of(text: str, *, slash: bool = False) -> list[str]:
    """Splits a list. `slash` also splits "Black/Red", which is right for colours, not for "3/4"."""
    bracketed = text[0] == "[" and text[-1] == "]"
    parts = _SEPARATORS[slash].split(text[1:-1] if bracketed else text)
    tidy = (tidied(part).strip("'\"" * bracketed) for part in parts)
    return [part for part in tidy if part]


def is_listing(column: Column, *, slash: bool = False) -> bool:
    """Tells lists from phrases with commas: a list's parts recur in other cells."""
    lists = [parts_of(text, slash=slash) for text in set(column.sample)]
    several = [parts for parts in lists if len(parts) > 1]
    if len(several) < max(1, len(lists) / 10):
        return False
    uses = Counter(key for parts in lists for key in set(map(spelling_key, parts)))
    listed = [part for parts in several for part in parts]
    recurring = sum(uses[spelling_key(part)] > 1 and len(part) <= LONGEST_TAG for part in listed)
    return recurring >= len(listed) * (0.3 if slash else 0.55)


def read_tags(column: Column, *, slash: bool = False) -> tuple[Tags, Indices]:
    spellings: dict[str, str] = {}
    code_of: dict[frozenset[str], int] = {}
    lists: list[tuple[str, ...]] = []
    codes = []
    for text in column.texts:
        parts = parts_of(text, slash=slash)
        tags = tuple(dict.fromkeys(spellings.setdefault(spelling_key(p), p) for p in parts))
        codes.append(code_of.setdefault(frozenset(tags), len(lists)) if tags else EMPTY)
        if codes[-1] == len(lists):
            lists.append(tags)
    return Tags(lists), column.coded(codes)
