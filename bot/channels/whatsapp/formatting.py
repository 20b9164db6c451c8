"""A screen as one WhatsApp message.

Up to three short buttons are shown as they are, and more as a list. Only buttons can go with a
picture, so a card has its first two and a third that brings the rest as a list.
"""

from collections.abc import Sequence
from typing import Any

from bot.channels.whatsapp.errors import PERSON_SECONDS
from bot.channels.whatsapp.labels import LONGEST_BUTTON, LONGEST_DESCRIPTION, rows_of, titles_of
from bot.channels.whatsapp.markup import marked_up
from bot.delivery.addresses import web_address
from bot.delivery.layout import Limits, by_rank, paged
from bot.delivery.throttle import Rate
from bot.printable import ELLIPSIS, clipped, utf16_length
from engine.language.message import Button, Line, Message, Span
from engine.language.voice import Voice

MOST_BUTTONS = 3
MOST_ROWS = 10
LONGEST_TEXT = 4096
LONGEST_BESIDE_BUTTONS = 1024
LONGEST_FOOTER = 60
LIMITS = Limits(
    most_buttons=MOST_ROWS,
    widest_row=1,
    longest_label=LONGEST_DESCRIPTION,
    can_edit=False,
    # Meta allows a burst of 45. The rest is for the shop's own replies.
    pace=Rate(burst=40, per_second=1 / PERSON_SECONDS),
    verdict_seconds=5,
)

Content = dict[str, Any]


def content_of(message: Message, voice: Voice) -> Content:
    """Formats a message that is within LIMITS."""
    lines, links, picture = message.lines, _links(message), web_address(message.picture)
    if message.resumes_at:
        unseen = lines[len(_beside_buttons(lines, links)) :] if picture else ()
        lines, links = (*unseen, (), (Span(voice.say("whatsapp-what-else")),)), ""
    elif picture and (content := _with_picture(message, picture, links, voice)):
        return content
    body, actions = _body(lines, links), _in_reading_order(message)
    if not actions:
        return {"type": "text", "text": {"body": body, "preview_url": False}}
    titles = titles_of(actions) if len(actions) <= MOST_BUTTONS else None
    if titles and utf16_length(body) <= LONGEST_BESIDE_BUTTONS:
        return _interactive("button", body, _buttons(actions, titles))
    opener = clipped(voice.say("whatsapp-choose"), LONGEST_BUTTON)
    action = {"button": opener, "sections": [{"rows": rows_of(actions)}]}
    hint = {"text": clipped(voice.say("whatsapp-hint"), LONGEST_FOOTER)}
    # In a thread, those words would go to the shop.
    return _interactive(
        "list", body, action, **{} if message.thread == "talking" else {"footer": hint}
    )


def _with_picture(message: Message, picture: str, links: str, voice: Voice) -> Content | None:
    """Returns None if the picture would cost a heading, and so the text before it too."""
    lines = _beside_buttons(message.lines, links)
    if not lines or any(span.bold for line in message.lines[len(lines) :] for span in line):
        return None
    is_cut = len(lines) < len(message.lines)
    # Text that is cut needs a button that brings the rest.
    most = min(MOST_BUTTONS, len(by_rank(message)) - is_cut)
    for room in range(most, 1, -1):
        actions = _in_reading_order(paged(message, room, voice.say("more-buttons")))
        if titles := titles_of(actions):
            shown = (*lines, (Span(ELLIPSIS),)) if is_cut else lines
            body = _body(shown, links)
            header = {"type": "image", "image": {"link": picture}}
            return _interactive("button", body, _buttons(actions, titles), header=header)
    return None


def _interactive(kind: str, body: str, action: Content, **parts: Content) -> Content:
    content = {"type": kind, "body": {"text": body}, "action": action, **parts}
    return {"type": "interactive", "interactive": content}


def _buttons(actions: Sequence[Button], titles: Sequence[str]) -> Content:
    replies = ({"id": b.action, "title": title} for b, title in zip(actions, titles, strict=True))
    return {"buttons": [{"type": "reply", "reply": reply} for reply in replies]}


def _in_reading_order(message: Message) -> list[Button]:
    buttons = [button for row in message.buttons for button in row]
    return sorted(by_rank(message), key=buttons.index)


def _links(message: Message) -> str:
    """Writes each link as a line, since a message with buttons can have no link among them."""
    links = ((b.label, web_address(b.url)) for row in message.buttons for b in row)
    return "".join(
        f"\n\n{marked_up((Span(name, bold=True),))}\n{url}" for name, url in links if url
    )


def _beside_buttons(lines: Sequence[Line], links: str) -> Sequence[Line]:
    """Returns as many of the first lines as leave room for the links and an ellipsis."""
    room = LONGEST_BESIDE_BUTTONS - utf16_length(links + ELLIPSIS)
    for count, line in enumerate(lines):
        if (room := room - utf16_length(marked_up(line)) - len("\n")) < 0:
            return lines[:count]
    return lines


def _body(lines: Sequence[Line], links: str) -> str:
    """Cuts the text to fit, and never a link."""
    text = "\n".join(map(marked_up, lines)).strip() or ELLIPSIS
    return clipped(text, LONGEST_TEXT - utf16_length(links)) + links
