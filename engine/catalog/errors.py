"""What goes wrong with a shop's file, said so that its owner can put it right."""

from collections.abc import Iterable
from difflib import get_close_matches

MOST_NAMES_LISTED = 30


class CatalogError(Exception):
    """Its text is a complete message for the owner: what is wrong, where, and the fix."""


def suggestion(wrong: str, names: Iterable[str]) -> str:
    """A sentence that offers the nearest of `names`, or lists them when none is near."""
    by_spelling = {name.casefold(): name for name in names}
    for nearest in get_close_matches(wrong.casefold(), by_spelling, n=1):
        return f'Did you mean "{by_spelling[nearest]}"?'
    listed = [f'"{name}"' for name in by_spelling.values()]
    more = ["..."] if len(listed) > MOST_NAMES_LISTED else []
    return f"Choose from {', '.join(listed[:MOST_NAMES_LISTED] + more)}."
