"""Neighbours that mean something together which neither means alone."""

from dataclasses import replace
from itertools import pairwise

from engine.language.understand.mentions import Mention


def apply_adjacency(mentions: list[Mention], department: str | None) -> None:
    for earlier, later in list(pairwise(mentions)):
        touching = later.joint == "space" and not later.wordy
        if _counts(earlier, "people") and _is_about(later, "children"):
            _add_children(mentions, earlier, later)
        elif later.joint == "space" and all(department in m.head.values for m in (earlier, later)):
            # A "ski jacket" is not skis or jackets, and which of the two it is goes by language.
            earlier.lost = later.lost = True
        elif touching and _is_plain_number(earlier) and later.head is later.label:
            # The number of "4k screen" belongs to that label, even though it cannot take it.
            earlier.lost = True
        elif touching and earlier.head.partial and _is_plain_number(later):
            # An "RTX 3060" that the shop lacks is not any RTX.
            earlier.lost = later.lost = department not in earlier.head.values
        elif touching and earlier.head is earlier.label and later.head.amount and not earlier.bound:
            later.beside_unknown = later.beside_unknown or "before"


def _add_children(mentions: list[Mention], adults: Mention, children: Mention) -> None:
    party, more = adults.head.amount, children.head.amount
    if party and more and not (adults.bound or adults.until or children.until):
        total = party.readings[0] + more.readings[0]
        adults.head = replace(adults.head, amount=replace(party, readings=(total,)))
        adults.span = (adults.span[0], children.span[1])
        mentions.remove(children)
    elif not children.negation:
        adults.lost = True


def _counts(mention: Mention, topic: str) -> bool:
    return mention.head.amount is not None and _is_about(mention, topic)


def _is_about(mention: Mention, topic: str) -> bool:
    return mention.label is not None and topic in mention.label.sense.topics


def _is_plain_number(mention: Mention) -> bool:
    amount = mention.head.amount
    return bool(amount and amount.is_bare and not (mention.label or mention.bound or mention.until))
