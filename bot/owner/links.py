"""Addresses that open the bot on a product or on some preferences, and their QR codes."""

from collections.abc import Callable
from io import BytesIO
from typing import NamedTuple

import segno

from engine.adviser import Adviser
from engine.catalog.text.tokens import words_of
from engine.dialogue.places import Card
from engine.dialogue.session import Moment, Session
from engine.language.links import product_payload, text_payload
from engine.language.message import Typed
from engine.language.understand.pointing import rows_titled
from engine.language.voice import Voice

MOST_PRODUCTS = 5
PIXELS_A_SQUARE = 24


# It returns the address that opens one channel on a payload or, given "", at the start.
LinkMaker = Callable[[str], str]
# By channel. Each messenger adds its own once it knows its address.
LinkMakers = dict[str, LinkMaker]


class Link(NamedTuple):
    """What a link opens, in words, and the payload that does so on every channel."""

    opens: str
    payload: str


def web_link(address: str, payload: str) -> str:
    return f"{address}/" + (payload and f"?start={payload}")


def phone_link(phone: str) -> str:
    """Returns the address that opens a WhatsApp chat with a number."""
    return f"https://wa.me/{phone}"


def links_for(adviser: Adviser, voice: Voice, text: str) -> list[Link]:
    """Makes links for a product's id, words of a title, or preferences; with no text, the bot's."""
    if not text:
        return [Link(voice.say("link-plain"), "")]
    found = _products(adviser, voice, text) or _preferences(adviser, voice, text)
    return [Link(*each) for each in found]


def qr_code(address: str) -> bytes:
    segno.make_qr(address, error="m").save(png := BytesIO(), "png", scale=PIXELS_A_SQUARE)
    return png.getvalue()


def _products(adviser: Adviser, voice: Voice, text: str) -> list[tuple[str, str]]:
    """Finds products, but none for words that a shopper would mean as a preference."""
    catalog = adviser.catalog
    if not (rows := catalog.rows_of(text).tolist()):
        now = _after(adviser, voice, text)
        if isinstance(now.place, Card):
            rows = catalog.rows_of(now.place.product).tolist()
        elif not now.query.preferences:
            titled = rows_titled(catalog, words_of(text))
            # Words that many products have are better opened as a search.
            rows = titled.tolist() if catalog.count(titled) <= MOST_PRODUCTS else []
    one_each = list({catalog.id_of(row): row for row in rows}.values())
    products = map(catalog.product, one_each[:MOST_PRODUCTS])
    return [(voice.title(product), product_payload(product.id)) for product in products]


def _preferences(adviser: Adviser, voice: Voice, text: str) -> list[tuple[str, str]]:
    """Makes a link and opens it, so that what it is said to open is true."""
    if (payload := text_payload(text)) is None:
        return []
    query = _after(adviser, voice, f"/start {payload}").query
    summary = voice.summary(query.preferences, query.sought, budget_last=True)
    return [(summary, payload)] if summary else []


def _after(adviser: Adviser, voice: Voice, text: str) -> Moment:
    return adviser.respond(Session(), Typed(text), voice.language.code).session.now
