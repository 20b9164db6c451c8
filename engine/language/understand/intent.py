"""All that one message asks for, and what became of each of its words."""

from dataclasses import dataclass, field
from enum import Enum, auto

from engine.catalog.preference import Preference
from engine.dialogue.events import Revision
from engine.dialogue.places import Ambiguity
from engine.dialogue.qualities import Degree
from engine.language.understand.phrases import Joint, Phrase, TextSpan
from engine.language.understand.terms import Term
from engine.retrieval.critiques import Direction


class Fate(Enum):
    """A word is part of something understood, is searched for, says nothing, or was not read."""

    PREFERENCE = auto()
    SEARCH = auto()
    FILLER = auto()
    UNREAD = auto()


@dataclass(frozen=True)
class Sought:
    """A term to search for, or to stop searching for if it is `withdrawn`."""

    term: Term
    refused: bool = False
    must: bool = False
    joint: Joint | None = None
    withdrawn: bool = False


@dataclass
class Intent:
    """An intent is all that one message asks for.

    `revisions` mark the preferences that add to an earlier one or take from it. `pointed` phrases
    name products, and `raised` ones an attribute with no value. `unsettled` has the text that only
    a conversation can act on: that of the steps, the ambiguities and a command. `taken` has the
    term that named each attribute's value, and `lacking` those for goods that the shop has none of.
    """

    preferences: dict[str, Preference] = field(default_factory=dict)
    revisions: dict[str, Revision] = field(default_factory=dict)
    qualities: dict[str, Degree] = field(default_factory=dict)
    sought: list[Sought] = field(default_factory=list)
    taken: dict[str, Term] = field(default_factory=dict)
    needs: list[str] = field(default_factory=list)
    lacking: list[Term] = field(default_factory=list)
    skips: list[str] = field(default_factory=list)
    steps: dict[str, Direction] = field(default_factory=dict)
    ambiguities: list[Ambiguity] = field(default_factory=list)
    pointed: list[Phrase] = field(default_factory=list)
    raised: dict[str, Phrase] = field(default_factory=dict)
    unsettled: list[TextSpan] = field(default_factory=list)
    other_currency: bool = False


def sought_in(phrase: Phrase) -> list[Sought]:
    """Lists the terms to search for, if the phrase says no more than a search can."""
    amount, typed = phrase.head.amount, (term for term in phrase.terms if not term.sense.roles)
    terms = list(typed) or [phrase.head]
    bounded = phrase.until or phrase.bound not in (None, "exactly", "from")
    if phrase.part == "void" or bounded or (amount and amount.currencies):
        return []
    if not all(term.searchable for term in terms):
        return []
    refused = phrase.negation is not None
    return [
        Sought(term, refused, phrase.must, None if at else phrase.joint, phrase.is_withdrawn)
        for at, term in enumerate(terms)
    ]
