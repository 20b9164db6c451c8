"""A message in Telegram's terms and within its limits.

Styles travel as entities beside the text, so no text is ever parsed as markup.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any
from urllib.parse import urlsplit

from bot.channels.telegram.parsing import Addressee
from bot.printable import one_line, printable
from engine.language.message import Button, Message, Span

LONGEST_TEXT = 4096
LONGEST_TOAST = 200
LONGEST_LABEL = 64
LONGEST_ADDRESS = 2048
MOST_ENTITIES = 100
MOST_BUTTONS = 100
WIDEST_ROW = 8
ELLIPSIS = "…"

# The Bot API's own JSON: building the library's objects took longer than sending them.
Post = dict[str, Any]


def post_of(
    message: Message, without: Collection[str] = (), addressee: Addressee | None = None
) -> Post:
    """`without` has addresses to leave out. Those that Telegram is sure to refuse always are."""

    def usable(address: str | None) -> str | None:
        return None if address is None or address in without else _web_address(address)

    rows, room = [], MOST_BUTTONS
    for row in message.buttons:
        keys = [_key(b, usable(b.url)) for b in row if b.action or usable(b.url)][:room]
        room -= len(keys)
        rows += [keys[start : start + WIDEST_ROW] for start in range(0, len(keys), WIDEST_ROW)]
    if message.right_to_left:  # Telegram lays a row out from the left in every language.
        rows = [row[::-1] for row in rows]
    # A photo message cannot be edited back into text; a text with a large preview can.
    picture = usable(message.picture)
    preview = {"url": picture, "prefer_large_media": True, "show_above_text": True}
    text, entities = _addressed(message, addressee) if addressee else _styled_text(message)
    return {
        "text": text,
        "entities": entities[:MOST_ENTITIES],
        "link_preview_options": preview if picture else {"is_disabled": True},
    } | ({"reply_markup": {"inline_keyboard": rows}} if rows else {})


def addresses(message: Message) -> list[str]:
    found = [message.picture, *(button.url for row in message.buttons for button in row)]
    return [address for address in dict.fromkeys(found) if address and _web_address(address)]


def toast_of(message: Message) -> str | None:
    return cut(printable(message.toast), LONGEST_TOAST) if message.toast else None


def cut(text: str, limit: int) -> str:
    """To `limit` UTF-16 units, which is within every way that Telegram counts."""
    if _units(text) <= limit:
        return text
    return text.encode("utf-16-le")[: 2 * (limit - 1)].decode("utf-16-le", "ignore") + ELLIPSIS


def _addressed(message: Message, addressee: Addressee) -> tuple[str, list[dict[str, Any]]]:
    # The sign gives the link something to cover when a name is all invisible characters.
    name = cut(f"👤 {one_line(addressee.name)}".strip(), LONGEST_LABEL)
    text, entities = _styled_text(replace(message, lines=((Span(name),), *message.lines)))
    user = {"id": addressee.user, "is_bot": False, "first_name": name}
    mention = {"type": "text_mention", "offset": 0, "length": _units(name), "user": user}
    return text, [mention, *entities]


def _styled_text(message: Message) -> tuple[str, list[dict[str, Any]]]:
    text = cut(printable(message.text), LONGEST_TEXT)
    if not text.strip():
        return ELLIPSIS, []
    end = _units(text)
    entities = [
        {"type": style, "offset": start, "length": min(length, end - start)}
        for style, start, length in _styles(message)
        if length and start < end - (text[-1] == ELLIPSIS)
    ]
    return text, entities


def _styles(message: Message) -> Iterator[tuple[str, int, int]]:
    start = 0
    for line in message.lines:
        for span in line:
            length = _units(printable(span.text))
            if span.bold:
                yield "bold", start, length
            if span.italic:
                yield "italic", start, length
            start += length
        start += len("\n")


def _key(button: Button, address: str | None) -> dict[str, str | None]:
    label = cut(one_line(button.label), LONGEST_LABEL) or ELLIPSIS
    if button.action:
        return {"text": label, "callback_data": button.action}
    return {"text": label, "url": address}


def _web_address(text: str) -> str | None:
    address = text.strip().replace(" ", "%20")
    try:
        parts = urlsplit(address)
        sound = parts.scheme in ("http", "https") and "." in (parts.hostname or "").strip(".")
        sound = sound and parts.port != 0
    except ValueError:
        return None
    return address if sound and address.isprintable() and len(address) <= LONGEST_ADDRESS else None


def _units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
