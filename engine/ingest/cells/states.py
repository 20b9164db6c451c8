"""Cells that say whether a thing is on sale."""

import re

from engine.ingest.cells.numbers import written
from engine.ingest.words.vocabulary import says, words_of

LONGEST_PHRASE = 4

_ACCOUNTANTS_MINUS = re.compile(r"\([\d.,]+\)|[\d.,]*\d-")


def is_marked(text: str) -> bool:
    return text == "1" or says(text, "yes") or says(text, "unavailable")


def is_off(text: str) -> bool:
    """Tells whether a cell is a count of nothing, a no, or such as "Out of stock until May"."""
    if text.startswith("http"):
        # As in "https://schema.org/OutOfStock".
        text = text.rpartition("/")[2]
    if _ACCOUNTANTS_MINUS.fullmatch(text):
        return True
    if (number := written(text)) and not number.before:
        return number.value(".") <= 0
    words = words_of(text)
    openings = (" ".join(words[:end]) for end in range(2, min(len(words), LONGEST_PHRASE) + 1))
    return says(text, "no") or any(says(part, "unavailable") for part in (text, *openings))
