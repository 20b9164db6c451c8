"""What goes wrong with a shop's file, said so that its owner can put it right."""

from collections.abc import Iterable
from difflib import get_close_matches

from engine.catalog.keys import folded

MOST_NAMES_LISTED = 30
LETTERS_COMPARED = 100


class CatalogError(Exception):
    """Its text is a complete message for the owner: what is wrong, where, and the fix."""


def suggestion(wrong: str, names: Iterable[str]) -> str:
    """Returns a sentence that offers the nearest of `names`, or lists them when none is near."""
    by_spelling = {folded(name): name for name in names}
    for nearest in get_close_matches(folded(wrong[:LETTERS_COMPARED]), by_spelling, n=1):
        return f'Did you mean "{by_spelling[nearest]}"?'
    listed = [f'"{name}"' for name in by_spelling.values()]
    more = ["..."] if len(listed) > MOST_NAMES_LISTED else []
    return f"Choose from {', '.join(listed[:MOST_NAMES_LISTED] + more)}."
