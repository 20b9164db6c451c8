"""A message laid out within a platform's limits."""

from dataclasses import dataclass, replace

from bot.delivery.throttle import Rate
from bot.printable import ELLIPSIS, clipped, one_line
from engine.language.actions import MORE
from engine.language.message import Button, Message, Span


@dataclass(frozen=True)
class Limits:
    """`most_buttons` counts those that send an action. `pace` is of messages to one person.

    A platform that has taken a message may still report, within `verdict_seconds`, that it failed.
    """

    most_buttons: int
    widest_row: int
    longest_label: int
    can_edit: bool
    pace: Rate | None = None
    verdict_seconds: float = 0


def laid_out(message: Message, limits: Limits, more: str) -> Message:
    """Shortens labels, wraps rows that are too wide, and leaves what does not fit to `more`."""
    rows: list[tuple[Button, ...]] = []
    for row in paged(message, limits.most_buttons, more).buttons:
        labelled, width = tuple(_labelled(b, limits.longest_label) for b in row), limits.widest_row
        rows += (labelled[start : start + width] for start in range(0, len(row), width))
    return replace(message, buttons=tuple(rows))


def with_toast_as_text(message: Message) -> Message:
    """Puts a passing remark above the text, for where there is no tap to show it on."""
    remark = ((Span(message.toast, italic=True),), ()) if message.toast else ()
    return replace(message, lines=(*remark, *message.lines))


def paged(message: Message, room: int, more: str) -> Message:
    """Keeps the actions that are due and fit, in their places, and adds a button for the rest."""
    if not message.resumes_at and sum(map(len, message.buttons)) <= room:
        return message
    due = by_rank(message)
    actions = [button.action for button in due]
    due = due[actions.index(message.resumes_at) :] if message.resumes_at else due
    kept = due if len(due) <= room else due[: room - 1]
    rows = [tuple(b for b in row if b in kept or not b.action) for row in message.buttons]
    if rest := due[len(kept) :]:
        rows.append((Button(more, f"{MORE}{rest[0].action}", aside=True, rank=rest[-1].rank),))
    return replace(message, buttons=tuple(filter(None, rows)))


def by_rank(message: Message) -> list[Button]:
    """Lists one button for each action, in the order that they are given room."""
    first: dict[str, Button] = {}
    for button in sorted((b for row in message.buttons for b in row), key=lambda b: b.rank):
        if button.action:
            first.setdefault(button.action, button)
    return list(first.values())


def _labelled(button: Button, longest: int) -> Button:
    label = clipped(one_line(button.label), longest) or ELLIPSIS
    return button if label == button.label else replace(button, label=label)
