"""What reaches from one phrase to its neighbours.

- A unit, a "must" or a negation runs along a list: "8 or 16 GB", "no Ford or Kia".
- A negation that may or may not reach the next thing voids it: "not fond of Ford".
- Some pairs mean what neither means alone: "2 adults and 4 kids", "ski jacket", "RTX 3060".
"""

from dataclasses import replace
from functools import partial
from itertools import pairwise

from engine.language.understand.phrases import Phrase, Phrases, applied, changed, joined

_LISTING = ("or", "and", "comma")


def across_phrases(phrases: Phrases, department: str | None) -> Phrases:
    rules = (_party, partial(_compound, department), _closing_range, _shared_measure)
    return applied((*rules, _must_on, _negation_back, _negation_on), phrases)


def _party(phrases: Phrases, at: int) -> Phrases | None:
    adults, children = phrases[at - 1], phrases[at]
    party, more = adults.head.amount, children.head.amount
    if not (at and party and _is_about(adults, "people") and _is_about(children, "children")):
        return None
    if more and not (adults.bound or adults.until or children.until):
        total = replace(party, readings=(party.readings[0] + more.readings[0],))
        return joined(phrases, at - 1, at, head=replace(adults.head, amount=total))
    return None if children.negation else changed(phrases, at - 1, part="void")


def _is_about(phrase: Phrase, topic: str) -> bool:
    return topic in (phrase.label or phrase.head).sense.topics


def _compound(department: str | None, phrases: Phrases, at: int) -> Phrases | None:
    """Takes from the columns what only looks like theirs. It may still be searched for."""
    earlier, later = phrases[at - 1], phrases[at]
    if not at or later.joint != "space" or "void" in (earlier.part, later.part):
        return None
    if all(department in phrase.head.values for phrase in (earlier, later)):
        # A "ski jacket" is not skis or jackets, and which of the two it is goes by language.
        return changed(phrases, at - 1, at, part="word")
    if later.wordy:
        return None
    if earlier.is_plain_number and later.part == "label":
        # The number of "2k screen" belongs to that label, even though it cannot take it.
        return changed(phrases, at - 1, part="word")
    # An "RTX 3060" that the shop lacks is not any RTX, and numbers in a run are a phone number.
    model = (
        earlier.head.partial and earlier.part != "name" and department not in earlier.head.values
    )
    if later.is_plain_number and (model or earlier.is_plain_number):
        return changed(phrases, at - 1, at, part="word")
    if earlier.part == "label" and not (earlier.bound or earlier.head.searchable):
        return changed(phrases, at, beside_unknown=later.beside_unknown or "before")
    return None


def _closing_range(phrases: Phrases, at: int) -> Phrases | None:
    """Joins "from May until September" where "until" comes last, as in Turkish."""
    earlier, later = phrases[at - 1], phrases[at]
    closes = at and later.bound == "at_most" and later.joint == "space" and not earlier.bound
    if closes and earlier.part == "value" and earlier.is_alike(later):
        return joined(phrases, at - 1, at, until=later.head, bound="from")
    return None


def _shared_measure(phrases: Phrases, at: int) -> Phrases | None:
    """Shares a unit and a label among alternatives: in "8 or 16 GB" both are exact gigabytes."""
    if at and phrases[at].joint == "or" and _is_exact(phrases[at - 1]):
        return None
    end = at + 1
    while end < len(phrases) and phrases[end].joint == "or" and _is_exact(phrases[end]):
        end += 1
    run = phrases[at:end]
    labels = {phrase.label.labels: phrase.label for phrase in run if phrase.label}
    if len(run) < 2 or not _is_exact(run[0]) or len(labels) > 1:
        return None
    heads = [phrase.head for phrase in reversed(run)]
    model = next((head for head in heads if head.amount and not head.amount.is_bare), heads[0])
    shared = []
    for phrase in run:
        head, own = phrase.head, phrase.head.amount
        if own and model.amount and own.is_bare:
            scaled = own.multiplier > 1 or head.start > model.start
            times = own.multiplier if scaled else model.amount.multiplier
            amount = replace(model.amount, readings=own.readings, multiplier=times)
            head = replace(head, amount=amount, labels=model.labels)
        label, negation = next(iter(labels.values()), None), run[0].negation
        shared.append(replace(phrase, head=head, bound="exactly", label=label, negation=negation))
    return (*phrases[:at], *shared, *phrases[end:])


def _is_exact(phrase: Phrase) -> bool:
    return phrase.part == "amount" and not phrase.until and phrase.bound in (None, "exactly")


def _must_on(phrases: Phrases, at: int) -> Phrases | None:
    listed = at and phrases[at].joint == "or" and phrases[at - 1].must
    return changed(phrases, at, must=True) if listed else None


def _negation_back(phrases: Phrases, at: int) -> Phrases | None:
    """Applies a negation to the whole list before it: "Ford or Kia, no"."""
    negation, start = phrases[at].negation, at
    if negation is None or negation.start < phrases[at].head.start:
        return None
    while (
        start and phrases[start].joint in _LISTING and phrases[start].is_alike(phrases[start - 1])
    ):
        start -= 1
    return changed(phrases, *range(start, at), negation=negation)


def _negation_on(phrases: Phrases, at: int) -> Phrases | None:
    earlier, later, negation = phrases[at - 1], phrases[at], phrases[at - 1].negation
    if not at or later.negation or later.head.amount or earlier.head.amount:
        return None
    alike = earlier.is_alike(later)
    in_a_row = later.joint == "space" and later.part != "word"
    listed = later.joint == "or" or (alike and (later.joint == "and" or in_a_row))
    if earlier.part == "void" and listed:
        return changed(phrases, at, part="void")
    if not negation or negation.start > earlier.head.start:
        return None
    if listed:
        return changed(phrases, at, negation=negation)
    if alike and later.joint == "comma" and not later.wordy and not later.must:
        if negation.has("without") or _ends_as_a_list(phrases[at:]):
            return changed(phrases, at, negation=negation)
        # "Not semi, det" corrects itself, and "no Ford, Kia" does not.
        return changed(phrases, at, part="doubt") if later.part == "value" else None
    if later.joint != "space" or not _may_reach(earlier, later):
        return None
    return changed(changed(phrases, at, negation=negation), at - 1, at, part="void")


def _may_reach(earlier: Phrase, later: Phrase) -> bool:
    """Tells whether a negation may be meant for the thing after the one that it is joined to."""
    if earlier.part in ("value", "flag", "name", "quality"):
        # "I don't want a Japanese sedan" refuses the two together, which a query cannot hold.
        return later.part == "value" and earlier.wordy and not later.wordy
    if earlier.has("without"):
        return False
    # The word may be a verb, as in "I don't trust Ford", but hardly in "no leather sofa".
    describes = earlier.part == "word" and (earlier.has("no") or later.part == "word")
    return later.wordy or not describes


def _ends_as_a_list(phrases: Phrases) -> bool:
    for earlier, later in pairwise(phrases):
        if not earlier.is_alike(later) or later.joint != "comma":
            return earlier.is_alike(later) and later.joint in ("or", "and")
    return False
