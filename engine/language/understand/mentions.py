"""One thing that a message names, with the words that bear on it."""

from dataclasses import dataclass
from typing import Literal

from engine.language.understand.terms import Term

Joint = Literal["or", "and", "comma", "space", "instead"]


@dataclass(eq=False)
class Lead:
    """A lead holds the words before a thing named, and is `wordy` if "a" or the like is there.

    A `lost` thing cannot be read safely. `far_negation` is one that an unknown word followed.
    """

    start: int | None = None
    negation: Term | None = None
    far_negation: Term | None = None
    bound: str | None = None
    label: Term | None = None
    between: bool = False
    must: bool = False
    wordy: bool = False
    lost: bool = False


@dataclass(eq=False, kw_only=True)
class Mention(Lead):
    """A mention names its `head`: an amount, a value, a need, a product, or a label on its own.

    `until` ends a range, and `joint` ties the mention to the one before. `stray` counts the unknown
    words of its clause, and `beside_unknown` tells on which side one touches it. An `unsure`
    mention has to be confirmed.
    """

    head: Term
    span: tuple[int, int]
    until: Term | None = None
    joint: Joint | None = None
    unsure: bool = False
    stray: int = 0
    beside_unknown: Literal["before", "after"] | None = None

    def extend_to(self, term: Term) -> None:
        self.span = (self.span[0], max(self.span[1], term.end))

    def is_alike(self, other: "Mention") -> bool:
        return bool(self.head.values.keys() & other.head.values.keys())
