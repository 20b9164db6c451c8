"""What an owner can do with attributes: order their questions, and hide or show their columns."""

import json
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bot.owner.editing.editor import Editor
from bot.owner.editing.refusals import EditRefused
from bot.owner.editing.texts import NO, YES
from bot.owner.editing.trials import EditedShop
from bot.owner.hidden_reasons import ROUTINE_REASONS, reason_message
from engine.catalog.attribute import EMPTY, Attribute
from engine.catalog.catalog import Catalog
from engine.catalog.kinds import Number
from engine.catalog.kinds.ordered import Ordered
from engine.catalog.preference import Value
from engine.ingest.inference.hidden_cells import OUT_OF_SIGHT
from engine.ingest.inference.visibility import HIDDEN_BY_OWNER, in_roles

ORDER = ("order",)


class ShowableColumn(NamedTuple):
    """A hidden column. `reason` is the message that says why it is hidden."""

    name: str
    reason: str
    examples: Sequence[str]


def in_asking_order(catalog: Catalog) -> list[str]:
    """Lists the questions. Where the owner has set no order, the weightier come first."""
    asked = (own for name, own in catalog.attributes.items() if catalog.is_asked(name))
    return [own.name for own in sorted(asked, key=lambda a: (catalog.turn_of(a), -a.weight))]


def values_of(attribute: Attribute) -> list[Value]:
    """Lists the values that products have: in their own order, or else the commonest first."""
    kind = attribute.kind
    if isinstance(kind, Number):
        return []
    numbers = kind.occurrences(attribute.codes[attribute.codes != EMPTY])[1]
    counts = np.bincount(numbers, minlength=len(kind.values))
    order = np.arange(len(counts)) if isinstance(kind, Ordered) else (-counts).argsort(stable=True)
    return [kind.values[number] for number in order if counts[number]]


def hidden_columns(shop: EditedShop) -> list[ShowableColumn]:
    """Lists the hidden columns that could be shown, with those that an owner hid first."""
    private, examples = shop.loaded.private, shop.loaded.examples
    names = (name for name in private if examples.get(name) and private[name] != OUT_OF_SIGHT)
    listed = sorted(
        names, key=lambda n: (private[n] != HIDDEN_BY_OWNER, private[n] in ROUTINE_REASONS)
    )
    return [ShowableColumn(n, reason_message(private[n]), examples[n]) for n in listed]


def can_hide(shop: EditedShop, name: str) -> bool:
    """Says no for the price, the department and a part of the title, on which all else depends."""
    settings = shop.loaded.settings
    if name == settings.description:
        return bool(name) and shop.loaded.said.description is None
    needed = {*in_roles(settings), settings.department}
    return name in shop.catalog.attributes and name not in needed


async def set_shown(editor: Editor, name: str, *, shown: bool) -> None:
    path = ("show", name)

    def decide(draft: EditedShop) -> dict[tuple[str, ...], str]:
        is_hidden = name in draft.loaded.private
        if not (is_hidden or shown or can_hide(draft, name)):
            raise EditRefused("column")
        return {path: YES if shown else NO}

    def check(edited: EditedShop) -> None:
        if path in edited.loaded.passed_over:
            raise EditRefused("column")

    await editor.change(decide, check)


async def move(editor: Editor, name: str, steps: int, seen: str) -> None:
    """Moves a question within the order that was `seen`, which becomes the owner's own."""
    catalog = (await editor.draft()).catalog
    names = [own for own in in_asking_order(catalog) if own != catalog.department]
    if name not in names:
        raise EditRefused("gone")
    place = min(max(names.index(name) + steps, 0), len(names) - 1)
    names.remove(name)
    names.insert(place, name)
    await editor.rewrite({ORDER: json.dumps(names)}, {ORDER: seen})
