"""Buttons' labels as WhatsApp's short titles, with the rest in a row's description."""

import re
from collections.abc import Sequence

from bot.channels.whatsapp.markup import literal
from bot.printable import ELLIPSIS, clipped, utf16_length
from engine.language.message import Button
from engine.language.render.draft import RIGHT_TO_LEFT_MARK
from engine.language.render.shortening import told_apart
from engine.language.typography import DOT, END_ISOLATE, ISOLATE

LONGEST_BUTTON = 20
LONGEST_ROW = 24
LONGEST_DESCRIPTION = 72

# A listed product's number, after any box to tick.
_NUMBER = re.compile(r"\W*\d+\. ")
_NO_MARKS = str.maketrans("", "", RIGHT_TO_LEFT_MARK + ISOLATE + END_ISOLATE)


def titles_of(buttons: Sequence[Button]) -> list[str] | None:
    """Returns the labels if each fits a button whole and no two are alike."""
    titles = [_unmarked_to_fit(literal(button.label), LONGEST_BUTTON) for button in buttons]
    fit = all(utf16_length(title) <= LONGEST_BUTTON for title in titles)
    return titles if fit and len(set(titles)) == len(titles) else None


def rows_of(buttons: Sequence[Button]) -> list[dict[str, str]]:
    labels = [literal(button.label.removesuffix(DOT + button.count)) for button in buttons]
    labels = [_unmarked_to_fit(label, LONGEST_ROW) for label in labels]
    rows = []
    for button, label, title in zip(buttons, labels, _row_titles(labels), strict=True):
        # A listed product has its whole name in the text, and here its price matters more.
        whole = "" if title == label or button.lines else label
        details = _description(whole, literal(button.count), *literal(button.detail).split(DOT))
        row = {"id": button.action or "", "title": title}
        rows.append(row | ({"description": details} if details else {}))
    return rows


def _row_titles(labels: Sequence[str]) -> list[str]:
    """Shortens the names behind any numbers, which would otherwise pass for their difference."""
    numbers = [found[0] if (found := _NUMBER.match(label)) else "" for label in labels]
    names = [label.removeprefix(number) for label, number in zip(labels, numbers, strict=True)]
    rooms = [LONGEST_ROW - len(number) for number in numbers]
    shortened = {room: told_apart(names, room) for room in set(rooms)}
    titles = (numbers[place] + shortened[room][place] for place, room in enumerate(rooms))
    # A name may have lost words once already, to fit a button.
    return [clipped(title.replace(ELLIPSIS * 2, ELLIPSIS), LONGEST_ROW) for title in titles]


def _description(*facts: str) -> str:
    """Joins as many whole facts as fit. Only a first one that is too long by itself is cut."""
    kept = list(filter(None, facts))
    while len(kept) > 1 and utf16_length(DOT.join(kept)) > LONGEST_DESCRIPTION:
        kept.pop()
    text = DOT.join(kept)
    return text and clipped(_unmarked_to_fit(text, LONGEST_DESCRIPTION), LONGEST_DESCRIPTION)


def _unmarked_to_fit(label: str, longest: int) -> str:
    """Gives up the unseen marks of direction where a label has no room for them."""
    plain = label.translate(_NO_MARKS).strip()
    return label if plain and utf16_length(label) <= longest else plain or ELLIPSIS
