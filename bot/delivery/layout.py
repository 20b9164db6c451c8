"""A message laid out within a platform's limits."""

from dataclasses import dataclass, replace

from bot.printable import ELLIPSIS, clipped, one_line
from engine.language.message import Button, Message


@dataclass(frozen=True)
class Limits:
    most_buttons: int
    widest_row: int
    longest_label: int
    can_edit: bool


def laid_out(message: Message, limits: Limits) -> Message:
    """Shortens labels, wraps rows that are too wide, and drops the buttons past the last place."""
    rows: list[tuple[Button, ...]] = []
    room, width = limits.most_buttons, limits.widest_row
    for row in message.buttons:
        kept = tuple(_labelled(button, limits.longest_label) for button in row[:room])
        room -= len(kept)
        rows += (kept[start : start + width] for start in range(0, len(kept), width))
    return replace(message, buttons=tuple(rows))


def _labelled(button: Button, longest: int) -> Button:
    label = clipped(one_line(button.label), longest) or ELLIPSIS
    return button if label == button.label else replace(button, label=label)
