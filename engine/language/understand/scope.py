"""The scope of a negation, a unit or a turn of phrase: which mentions in a list it applies to."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from engine.language.understand.mentions import Mention
from engine.language.understand.terms import Term

# Among this many unknown words, and with no word of wanting, a value may be part of a story.
STORY = 2


def apply_scope(mentions: list[Mention], terms: Sequence[Term]) -> None:
    _doubt_a_story(mentions, terms)
    for earlier, later in list(pairwise(mentions)):
        ends_a_range = later.bound == "at_most" and later.joint == "space"
        if ends_a_range and earlier.is_alike(later) and not earlier.bound:
            # Turkish puts the "until" of "from May until September" last.
            earlier.until, earlier.bound = later.head, "from"
            earlier.span = (earlier.span[0], later.span[1])
            mentions.remove(later)
    for earlier, later in reversed(list(pairwise(mentions))):
        _share_measure(earlier, later)
    for at, (earlier, later) in enumerate(pairwise(mentions), 1):
        _share_measure(earlier, later)
        _carry_negation(earlier, later, mentions[at:])


def negate_back(mentions: Sequence[Mention], negation: Term) -> None:
    """Applies a negation to the whole list before it: "Ford or Kia, no"."""
    mentions[-1].negation = negation
    mentions[-1].extend_to(negation)
    for earlier, later in reversed(list(pairwise(mentions))):
        if not earlier.is_alike(later) or later.joint not in ("or", "and", "comma"):
            break
        earlier.negation = negation


def apply_clause_words(mentions: Sequence[Mention], terms: Sequence[Term], stray: int) -> None:
    """Applies words that change a whole clause: "doesn't matter", "too big", "I used to have"."""
    labels = [mention for mention in mentions if mention.head is mention.label]
    indifferent, aside, complaint = (
        any(term.has(role) for term in terms) for role in ("indifferent", "aside", "complaint")
    )
    for mention in mentions:
        mention.stray, amount = stray, mention.head.amount
        if indifferent and mention in labels:
            mention.bound, mention.negation, mention.lost = "any", None, False
        elif indifferent and not (labels or amount or mention.negation):
            mention.lost = True
        elif complaint:
            mention.lost |= mention not in labels and not (mention.negation or mention.head.title)
        elif aside:
            mention.lost |= amount is None or (amount.is_bare and not mention.bound)


def _doubt_a_story(mentions: Sequence[Mention], terms: Sequence[Term]) -> None:
    """Marks a lone mention as unsure in such as "my cousin lives in Ireland"."""
    named = [m for m in mentions if m.head.values or (m.head.amount and (m.label or m.bound))]
    if len(named) != 1 or any(term.has("want") for term in terms):
        return
    [only] = named
    article = only.head.amount and only.head.amount.readings == (1,) and only.head.key != "1"
    plain = only.head.values and not (only.label or only.negation)
    only.unsure |= bool(article and only.stray) or bool(plain and only.stray >= STORY)


def _share_measure(earlier: Mention, later: Mention) -> None:
    """Shares a unit between alternatives: in "8 or 16 GB" both are gigabytes, and exact."""
    first, second = earlier.head.amount, later.head.amount
    if not (first and second) or later.joint != "or" or earlier.until or later.until:
        return
    labels = {label.labels for label in (earlier.label, later.label) if label}
    if {earlier.bound, later.bound} - {None, "exactly"} or len(labels) > 1:
        return
    earlier.bound = later.bound = "exactly"
    earlier.label = later.label = earlier.label or later.label
    earlier.lost = later.lost = earlier.lost or later.lost
    later.negation = earlier.negation
    if first.is_bare:
        multiplier = second.multiplier if first.multiplier == 1 else first.multiplier
        amount = replace(second, readings=first.readings, multiplier=multiplier)
        earlier.head = replace(earlier.head, amount=amount, labels=later.head.labels)
    elif second.is_bare:
        amount = replace(first, readings=second.readings, multiplier=second.multiplier)
        later.head = replace(later.head, amount=amount)


def _carry_negation(earlier: Mention, later: Mention, rest: Sequence[Mention]) -> None:
    lone_label = later.head is later.label and later.joint == "space" and not later.bound
    if lone_label and earlier.head.amount and earlier.bound in ("more", "over"):
        # German ends with the verb: "mehr als 2000 darf er nicht kosten".
        earlier.negation = earlier.negation or later.negation or later.far_negation
    if later.negation or later.head.amount or earlier.head.amount:
        return
    alike = earlier.is_alike(later)
    listed = later.joint == "or" or (alike and later.joint in ("and", "space"))
    later.lost |= earlier.lost and listed
    if not (negation := earlier.negation) or negation.start > earlier.head.start:
        return
    if listed:
        later.negation = negation
    elif alike and later.joint == "comma" and not later.wordy and not later.must:
        if negation.has("without") or _ends_as_a_list(rest):
            later.negation = negation
        else:
            # "Not semi, det" corrects itself, and "no Ford, Kia" does not.
            later.unsure = True
    elif later.joint == "space" and later.head.values and earlier.wordy and not later.wordy:
        # "I don't want a Japanese sedan" refuses the two together, which a query cannot hold.
        earlier.lost = later.lost = True


def _ends_as_a_list(mentions: Sequence[Mention]) -> bool:
    for earlier, later in pairwise(mentions):
        if not earlier.is_alike(later) or later.joint != "comma":
            return earlier.is_alike(later) and later.joint in ("or", "and")
    return False
