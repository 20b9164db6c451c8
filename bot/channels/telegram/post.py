"""A message in Telegram's terms and within its limits.

Styles travel as entities beside the text, so no text is ever parsed as markup.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from urllib.parse import urlsplit

from telegram import InlineKeyboardButton, InlineKeyboardMarkup, LinkPreviewOptions, MessageEntity

from bot.printable import one_line, printable
from engine.language.message import Button, Message

LONGEST_TEXT = 4096
LONGEST_TOAST = 200
LONGEST_LABEL = 64
LONGEST_ADDRESS = 2048
MOST_ENTITIES = 100
MOST_BUTTONS = 100
WIDEST_ROW = 8
ELLIPSIS = "…"


@dataclass(frozen=True)
class Post:
    text: str
    entities: tuple[MessageEntity, ...]
    keyboard: InlineKeyboardMarkup | None
    preview: LinkPreviewOptions


def post_of(message: Message, without: Collection[str] = ()) -> Post:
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
    preview = (
        LinkPreviewOptions(url=picture, prefer_large_media=True, show_above_text=True)
        if picture
        else LinkPreviewOptions(is_disabled=True)
    )
    return Post(*_styled_text(message), InlineKeyboardMarkup(rows) if rows else None, preview)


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


def _styled_text(message: Message) -> tuple[str, tuple[MessageEntity, ...]]:
    text = cut(printable(message.text), LONGEST_TEXT)
    if not text.strip():
        return ELLIPSIS, ()
    end = _units(text)
    entities = [
        MessageEntity(style, start, min(length, end - start))
        for style, start, length in _styles(message)
        if length and start < end - (text[-1] == ELLIPSIS)
    ]
    return text, tuple(entities[:MOST_ENTITIES])


def _styles(message: Message) -> Iterator[tuple[str, int, int]]:
    start = 0
    for line in message.lines:
        for span in line:
            length = _units(printable(span.text))
            if span.bold:
                yield MessageEntity.BOLD, start, length
            if span.italic:
                yield MessageEntity.ITALIC, start, length
            start += length
        start += len("\n")


def _key(button: Button, address: str | None) -> InlineKeyboardButton:
    label = cut(one_line(button.label), LONGEST_LABEL) or ELLIPSIS
    if button.action:
        return InlineKeyboardButton(label, callback_data=button.action)
    return InlineKeyboardButton(label, url=address)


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
