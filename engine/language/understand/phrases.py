"""A phrase is one thing that a message names, with the words that bear on it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from engine.language.understand.terms import Term

PhrasePart = Literal[
    # Things. A `name` is a need or a product, a `word` can only be searched for, and a `doubt` is a
    # value that has to be confirmed.
    "amount", "value", "flag", "name", "quality", "label", "word", "doubt",
    # Words that bear on a thing.
    "not", "bound", "after", "must", "joint",
    # The rest. What is `void` was recognised, but is not safe to act on.
    "small", "unknown", "void",
]  # fmt: skip
Joint = Literal["or", "and", "comma", "space", "instead"]
TextSpan = tuple[int, int]
MODIFIERS: tuple[PhrasePart, ...] = ("not", "bound", "after", "must", "joint")
# A word looks past these for the thing that it bears on.
PASSED: tuple[PhrasePart, ...] = ("small", *MODIFIERS)


@dataclass(frozen=True)
class Phrase:
    """A phrase is about its `head`. Each term of a message is among the `terms` of just one.

    `until` ends a range. `joint` ties the phrase to the one before, and it is `wordy` if small
    words such as "a" lead up to it. `stray` is on if its clause has an unknown word, and
    `beside_unknown` tells on which side one touches it.
    """

    part: PhrasePart
    head: Term
    terms: tuple[Term, ...]
    until: Term | None = None
    label: Term | None = None
    bound: str | None = None
    negation: Term | None = None
    must: bool = False
    also: bool = False
    joint: Joint | None = None
    wordy: bool = False
    stray: bool = False
    beside_unknown: Literal["before", "after"] | None = None

    @property
    def span(self) -> TextSpan:
        return self.terms[0].start, self.terms[-1].end

    @property
    def is_plain_number(self) -> bool:
        amount = self.head.amount
        return bool(amount and amount.is_bare and not (self.label or self.bound or self.until))

    @property
    def is_withdrawn(self) -> bool:
        """Whether its negation takes a wish back, as "don't need" does, and refuses nothing."""
        return self.negation is not None and self.negation.has("unneeded", "remove")

    def has(self, *roles: str) -> bool:
        return any(term.has(*roles) for term in self.terms)

    def is_alike(self, other: "Phrase") -> bool:
        """Tells whether two phrases could be items of one list."""
        shared = self.head.values.keys() & other.head.values.keys()
        return bool(shared) or self.part == other.part == "word"


Phrases = tuple[Phrase, ...]
# A rule looks at one place, and returns the phrases as they should be, or None to leave them.
Rule = Callable[[Phrases, int], Phrases | None]


def applied(rules: Sequence[Rule], phrases: Phrases) -> Phrases:
    """Applies each rule in turn at every place, from left to right."""
    for rule in rules:
        at = 0
        while at < len(phrases):
            after = rule(phrases, at) or phrases
            at, phrases = max(0, at + 1 - (len(phrases) - len(after))), after
    return phrases


def nearest(
    phrases: Phrases, at: int, way: int, past: Collection[PhrasePart] = PASSED
) -> int | None:
    """Finds the next phrase to the right (1) or the left (-1) that is none of these parts."""
    places = range(at + way, len(phrases) if way > 0 else -1, way)
    return next((n for n in places if phrases[n].part not in past), None)


def changed(phrases: Phrases, *places: int, **changes: Any) -> Phrases:
    after = list(phrases)
    for place in places:
        after[place] = replace(phrases[place], **changes)
    return tuple(after)


def joined(phrases: Phrases, at: int, *others: int, **changes: Any) -> Phrases:
    """Makes the phrase at `at` take in the `others`, and the small words between them."""
    between = range(min(at, *others), max(at, *others))
    taken = {at, *others, *(n for n in between if phrases[n].part == "small")}
    terms = [term for n in sorted(taken) for term in phrases[n].terms]
    terms.sort(key=lambda term: term.start)
    whole = replace(phrases[at], terms=tuple(terms), **changes)
    return tuple(
        whole if n == at else p for n, p in enumerate(phrases) if n == at or n not in taken
    )
