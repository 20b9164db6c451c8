"""What a sheet's name says of it."""

import re
from enum import Enum, auto

from engine.ingest.table.column import Column
from engine.ingest.words.headers import header_of
from engine.ingest.words.vocabulary import says, squashed, words_of

# Enough of a word to find "Tents" in "Ridge tent" and "Палатки" in "Палатка".
STEM = 4

_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)|\(\d+\)$|\d\d?[./-]\d\d")
_OF_BUSINESS = ("private", "old", "hidden", "extra", "money", "net", "list_price")
_OF_ANY_GOODS = ("price", "stock", "published", "sale", "retail", "regular")


class SheetName(Enum):
    # Nothing but "Archive" or "Discontinued".
    PAST = auto()
    # "Orders", "Wholesale", "Old stock".
    BUSINESS = auto()
    # "Prices 2023", "Tents (2)".
    DATED = auto()
    # "Sheet1", "Page 2".
    NUMBERED = auto()
    # "Products", "Price list".
    GENERAL = auto()
    # "Tents", or any name that is not known.
    OWN = auto()


def kind_of_name(name: str) -> SheetName:
    header, words = header_of(name), [word for word in words_of(name) if not word.isdigit()]
    past = [word for word in words if says(word, "past")]
    rest = header_of(" ".join(word for word in words if word not in past))
    if says(" ".join(words), "unavailable") or (past and _is_general(rest.subject)):
        return SheetName.PAST
    # "Acme Ltd" is a supplier, but "Pet supplies" is a department.
    is_a_company = any(len(word) < 5 and says(word, "company") for word in words[1:])
    if past or header.has(*_OF_BUSINESS) or is_a_company:
        return SheetName.BUSINESS
    if _YEAR.search(name):
        return SheetName.DATED
    if name.rstrip()[-1:].isdigit():
        return SheetName.NUMBERED
    return SheetName.GENERAL if _is_general(name) else SheetName.OWN


def _is_general(name: str) -> bool:
    header = header_of(name)
    is_all_filler = header.explained and not header.matches
    # "Export" is any list, but "Store fittings" is a department.
    is_technical = header.has("technical") and header.explained
    return is_all_filler or is_technical or header.has(*_OF_ANY_GOODS) or says(name, "all_goods")


def is_mentioned(name: str, columns: list[Column]) -> bool:
    """Tells whether most cells of one of these columns have a word that begins as the name's do."""
    stems = {word[:STEM] for word in words_of(name) if len(word) > 2 and word.isalpha()}
    stems |= {stem.removesuffix("s") for stem in stems if len(stem) == STEM}

    def mentions(text: str) -> bool:
        return any(word.startswith(tuple(stems)) for word in words_of(text[:200]))

    return any(column.share(mentions) > 0.5 for column in columns)


def without_number(name: str) -> str:
    return squashed(name).rstrip("0123456789")
