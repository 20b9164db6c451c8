"""Cells that say whether a thing is on sale."""

import re

from engine.ingest.cells.numbers import written
from engine.ingest.table.column import Column
from engine.ingest.words.headers import header_of
from engine.ingest.words.selling import is_phrase
from engine.ingest.words.vocabulary import says, words_of

LONGEST_PHRASE = 4

_ACCOUNTANTS_MINUS = re.compile(r"\([\d.,]+\)|[\d.,]*\d-")


def is_yes(text: str) -> bool:
    return text in ("1", "1.0") or says(text, "yes")


def is_no(text: str) -> bool:
    return text in ("0", "0.0") or says(text, "no")


def is_marked(text: str) -> bool:
    return is_yes(text) or says(text, "unavailable")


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
    # As in "Sold 12/03".
    is_gone = is_phrase(" ".join(word for word in words if not word.isdigit()), "withdrawn")
    if is_gone or says(text, "no") or header_of(text).is_exactly("hidden"):
        return True
    return any(says(part, "unavailable") for part in (text, *openings))


def is_withdrawn(text: str) -> bool:
    """Tells whether the whole of a cell is such as "Sold" or "NFS"."""
    return is_phrase(text, "withdrawn") or is_phrase(text, "withdrawn_in_short")


def is_on(text: str) -> bool:
    """Tells whether a cell is a yes, or such as "In stock" or "Active"."""
    if text.startswith("http"):
        text = text.rpartition("/")[2]
    if is_yes(text) or says(text, "available") or is_phrase(text, "offered"):
        return True
    # What heads a column of yes and no, as "Published" does, says yes when it is a cell.
    return any(map(header_of(text).is_exactly, ("published", "stock")))


def is_yes_or_no(column: Column) -> bool:
    return column.share(lambda text: is_yes(text) or is_no(text)) > 0.9
