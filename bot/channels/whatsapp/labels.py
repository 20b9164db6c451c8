"""Buttons' labels as WhatsApp's short titles, with the rest in a row's description."""

from collections.abc import Sequence

from bot.channels.whatsapp.markup import literal
from bot.printable import ELLIPSIS, clipped, utf16_length
from engine.language.message import Button
from engine.language.render.draft import RIGHT_TO_LEFT_MARK
from engine.language.render.shortening import told_apart
from engine.language.voice import DOT, END_ISOLATE, ISOLATE

LONGEST_BUTTON = 20
LONGEST_ROW = 24
LONGEST_DESCRIPTION = 72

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
    for button, label, short in zip(buttons, labels, told_apart(labels, LONGEST_ROW), strict=True):
        title = clipped(short, LONGEST_ROW)
        # A listed product has its whole name in the text, and here its price matters more.
        whole = "" if title == label or button.lines else label
        details = DOT.join(filter(None, (whole, literal(button.count), literal(button.detail))))
        row = {"id": button.action or "", "title": title}
        rows.append(
            row | ({"description": clipped(details, LONGEST_DESCRIPTION)} if details else {})
        )
    return rows


def _unmarked_to_fit(label: str, longest: int) -> str:
    """Gives up the unseen marks of direction where a label has no room for them."""
    plain = label.translate(_NO_MARKS).strip()
    return label if plain and utf16_length(label) <= longest else plain or ELLIPSIS
