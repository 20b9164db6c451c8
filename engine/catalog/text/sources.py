"""The texts that a shop's index is made of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum

from engine.catalog.arrays import Indices


class TextRole(Enum):
    """A role says what a column is to its product. The index keeps columns in this order."""

    TITLE = "title"
    CATEGORY = "category"  # It may name the product's kind.
    VALUE = "value"  # Any other attribute that shoppers see.
    TAGS = "tags"  # Not shown, so only its concepts can be found and never its own words.
    DESCRIPTION = "description"

    @property
    def names_kinds(self) -> bool:
        return self in (TextRole.TITLE, TextRole.CATEGORY)


@dataclass(frozen=True, eq=False)
class TextSource:
    """A source is a column's distinct texts, and each row's place among them or -1.

    `plain` takes the markup out of a text, which is put off until the index is needed.
    """

    role: TextRole
    name: str
    texts: Sequence[str]
    codes: Indices
    plain: Callable[[str], str] = str


def in_order(sources: Sequence[TextSource]) -> list[TextSource]:
    return sorted(sources, key=lambda source: list(TextRole).index(source.role))
