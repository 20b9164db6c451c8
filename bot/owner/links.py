"""/link: an address that opens the bot on a product or on some wishes, and its QR code."""

from io import BytesIO
from typing import NamedTuple

import segno

from bot.owner.chat.formatting import headed, notice, preferences_in_words
from engine.adviser import Adviser
from engine.catalog.titles import Titles
from engine.dialogue.places import Card
from engine.dialogue.session import Moment, Session
from engine.language.links import product_payload, text_payload
from engine.language.message import Message, Typed
from engine.language.voice import Voice

MOST_PRODUCTS = 5
MOST_TITLES_READ = 500
PIXELS_A_SQUARE = 24


class Link(NamedTuple):
    opens: str
    address: str


def links_for(adviser: Adviser, voice: Voice, bot_link: str, text: str) -> list[Link]:
    """`text` is a product's id, words of a title, or wishes. Empty, it gives the bot's own link."""
    if not text:
        return [Link(voice.say("link-plain"), bot_link)]
    found = _products(adviser, voice, text) or _wishes(adviser, voice, text)
    return [Link(opens, f"{bot_link}?start={payload}") for opens, payload in found]


def link_message(voice: Voice, links: list[Link], text: str) -> Message:
    if not links:
        return notice(voice, "link-not-understood" if text_payload(text) else "link-too-long")
    draft = headed(voice, voice.say("link-opens"))
    for link in links:
        draft.line(link.opens)
        draft.line(voice.isolated(link.address))
        draft.gap()
    if not text or links[1:]:
        draft.line(voice.say("link-how", command=voice.isolated("/link")))
    return draft.message()


def qr_code(link: Link) -> bytes:
    segno.make_qr(link.address, error="m").save(png := BytesIO(), "png", scale=PIXELS_A_SQUARE)
    return png.getvalue()


def _products(adviser: Adviser, voice: Voice, text: str) -> list[tuple[str, str]]:
    """Empty for words that a shopper's message would make a wish of, such as a brand."""
    catalog, words = adviser.catalog, Titles.words_of(text)
    titled = catalog.products.by_title.rows_with(words, MOST_TITLES_READ).tolist()
    whole = [row for row in titled if catalog.products.by_title.is_whole_title(words, row)]
    if not (rows := catalog.rows_of(text).tolist() or whole):
        now = _after(adviser, voice, text)
        if isinstance(now.place, Card):
            rows = catalog.rows_of(now.place.product).tolist()
        elif not now.query.preferences:
            rows = titled
    one_each = list({catalog.id_of(row): row for row in rows}.values())
    products = map(catalog.product, one_each[:MOST_PRODUCTS])
    return [(voice.title(product), product_payload(product.id)) for product in products]


def _wishes(adviser: Adviser, voice: Voice, text: str) -> list[tuple[str, str]]:
    """What the link is said to open is found by opening it."""
    if (payload := text_payload(text)) is None:
        return []
    wishes = _after(adviser, voice, f"/start {payload}").query.preferences
    return [(preferences_in_words(voice, wishes), payload)] if wishes else []


def _after(adviser: Adviser, voice: Voice, text: str) -> Moment:
    return adviser.respond(Session(), Typed(text), voice.language.code).session.now
