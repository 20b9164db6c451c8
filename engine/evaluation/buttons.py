"""These functions decide which of the answers on offer a simulated shopper taps."""

from collections.abc import Sequence

from engine.catalog.attribute import EMPTY
from engine.dialogue.screens import NeedsScreen
from engine.evaluation.shoppers import Shopper
from engine.retrieval.choices import Choice


def suiting(shopper: Shopper, name: str, offer: Sequence[Choice]) -> Choice | None:
    """Picks the narrowest answer that is true of the shopper's ideal."""
    tags = set(shopper.preferences[name].all_of)
    true = (
        choice
        for choice in offer
        if shopper.ideal_satisfies(name, choice.preference) and {*choice.preference.all_of} <= tags
    )
    return min(true, key=lambda choice: choice.count, default=None)


def nearest(shopper: Shopper, name: str, offer: Sequence[Choice]) -> Choice | None:
    """Picks the closest answer when none is true, such as June for July.

    There is none for a must, for unrelated values, or where every answer asks for something
    better than the shopper needs.
    """
    attribute, preference = shopper.view.attributes[name], shopper.preferences[name]
    code = attribute.codes[shopper.row]
    if code == EMPTY or preference.must or not preference.any_of:
        return None
    closeness = {choice: attribute.kind.similarity(choice.preference)[code] for choice in offer}
    return max((c for c in offer if closeness[c] > 0), key=closeness.__getitem__, default=None)


def suiting_need(shopper: Shopper, screen: NeedsScreen) -> str | None:
    """Picks the narrowest need that the shopper's ideal meets."""
    needs = shopper.catalog.needs
    true = (
        name
        for name in screen.needs
        if all(shopper.ideal_satisfies(*item) for item in needs[name].preferences.items())
    )
    return min(true, key=screen.needs.__getitem__, default=None)
