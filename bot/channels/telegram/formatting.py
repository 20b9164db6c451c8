"""A message in Telegram's terms and within its limits.

Styles travel as entities beside the text, so no text is ever parsed as markup.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import combinations, islice
from typing import Any

from bot.delivery.addresses import web_address
from bot.delivery.layout import Limits
from bot.delivery.update import Addressee
from bot.printable import ELLIPSIS, clipped, one_line, printable, utf16_length
from engine.language.message import Button, Message, Span

LONGEST_TEXT = 4096
LONGEST_TOAST = 200
LONGEST_CAPTION = 1024
MOST_ENTITIES = 100
MOST_GUESSES = 12
LIMITS = Limits(most_buttons=100, widest_row=8, longest_label=64, can_edit=True)

# The Bot API's own JSON: building the library's objects took longer than sending them.
Post = dict[str, Any]


def post_of(
    message: Message, without: Collection[str] = (), addressee: Addressee | None = None
) -> Post:
    """Formats a message, leaving out the addresses in `without` and any that Telegram refuses."""

    def usable(address: str | None) -> str | None:
        return None if address is None or address in without else web_address(address)

    keys = (
        [_key(b, usable(b.url)) for b in row if b.action or usable(b.url)]
        for row in message.buttons
    )
    rows = [row for row in keys if row]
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


def posts_of(message: Message, addressee: Addressee | None) -> Iterator[Post]:
    """Yields the whole post, then versions with fewer addresses, and last one with none.

    One address that Telegram dislikes fails the whole message, and it need not say which.
    """
    suspects = addresses(message)
    fewest_first = (c for size in range(3) for c in combinations(suspects, size))
    for without in dict.fromkeys([*islice(fewest_first, MOST_GUESSES), tuple(suspects)]):
        yield post_of(message, without, addressee)


def addresses(message: Message) -> list[str]:
    found = [message.picture, *(button.url for row in message.buttons for button in row)]
    return [address for address in dict.fromkeys(found) if address and web_address(address)]


def within(text: str, limit: int) -> str:
    return clipped(printable(text), limit)


def _addressed(message: Message, addressee: Addressee) -> tuple[str, list[dict[str, Any]]]:
    # The sign gives the link something to cover when a name is all invisible characters.
    name = clipped(f"👤 {one_line(addressee.name)}".strip(), LIMITS.longest_label)
    text, entities = _styled_text(replace(message, lines=((Span(name),), *message.lines)))
    user = {"id": int(addressee.user), "is_bot": False, "first_name": name}
    mention = {"type": "text_mention", "offset": 0, "length": utf16_length(name), "user": user}
    return text, [mention, *entities]


def _styled_text(message: Message) -> tuple[str, list[dict[str, Any]]]:
    text = within(message.text, LONGEST_TEXT)
    if not text.strip():
        return ELLIPSIS, []
    end = utf16_length(text)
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
            length = utf16_length(printable(span.text))
            if span.bold:
                yield "bold", start, length
            if span.italic:
                yield "italic", start, length
            start += length
        start += len("\n")


def _key(button: Button, address: str | None) -> dict[str, str | None]:
    target = {"callback_data": button.action} if button.action else {"url": address}
    return {"text": button.label, **target}
