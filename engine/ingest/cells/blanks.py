"""Cells that say nothing, and spellings that say the same."""

from collections.abc import Collection

import numpy as np

from engine.catalog.keys import folded, normalized
from engine.ingest.table.column import Column
from engine.ingest.words.vocabulary import cell_words

LONGEST_BLANK = 20


def without_blanks(column: Column, also: Collection[str] = ()) -> Column:
    """Empties the cells that say "n/a" or the like, or one of the owner's own words for it."""
    blanks = cell_words("unknown") | {text.casefold() for text in also}
    longest = max([LONGEST_BLANK, *map(len, also)])
    if "NA" in column.texts and "NA" not in also and _are_initials(column):
        blanks -= {"na"}
    texts = [("" if len(t) <= longest and t.casefold() in blanks else t) for t in column.texts]
    return column.retexted(texts)


def stated_sample(column: Column) -> Column:
    return without_blanks(Column.of(column.name, column.sample))


def _are_initials(column: Column) -> bool:
    """Tells whether the cells are initials: beside "EU" and "APAC", "NA" is North America."""
    initials = all(text.isalpha() and text.isupper() and 1 < len(text) < 5 for text in column.texts)
    return initials and len(column.texts) > 1 and not {"YES", "TRUE"} & set(column.texts)


def tidied(text: str) -> str:
    return " ".join(normalized("NFC", text).split())


def spelling_key(text: str) -> str:
    normal = text if text.isascii() else normalized("NFKC", text)
    return folded(normal).rstrip(".,;") or text


def with_one_spelling(column: Column) -> Column:
    """Gives texts that differ only in case, spaces or a final stop their commonest spelling."""
    keys = list(map(spelling_key, column.texts))
    commonest: dict[str, str] = {}
    lengths = np.array([len(text.encode(errors="replace")) for text in column.texts])
    for code in np.lexsort((lengths, -column.counts)).tolist():
        commonest.setdefault(keys[code], column.texts[code])
    return column.retexted([tidied(commonest[key]) for key in keys])
