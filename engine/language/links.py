"""Links lead out of the conversation, to buy, and into it, from an advert or a QR code."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from functools import cache
from importlib.resources import files
from urllib.parse import urlencode

import tomli

from engine.catalog.catalog import Catalog
from engine.catalog.keys import product_key
from engine.catalog.text.goods import MANY_LANGUAGES
from engine.dialogue.venue import Venue
from engine.language.understand.grammar import Grammar

# Telegram's rule for what follows `?start=`.
_PAYLOAD = re.compile(r"[A-Za-z0-9_-]{1,64}")
_PRODUCT, _CODED_PRODUCT, _CODED_TEXT = "p-", "k-", "q-"


def buy_link(catalog: Catalog, link: str, venue: Venue) -> str:
    """Adds our campaign to the shop's link, unless it names one. Nothing else in it changes."""
    address, hash_mark, fragment = link.partition("#")
    if not (catalog.shop.campaign and venue.channel) or re.search(r"[?&]utm_", address):
        return link
    campaign = urlencode({"utm_source": "whichone", "utm_medium": venue.channel})
    joint = "" if address.endswith(("?", "&")) else "&" if "?" in address else "?"
    return f"{address}{joint}{campaign}{hash_mark}{fragment}"


def is_payload(text: str) -> bool:
    return bool(_PAYLOAD.fullmatch(text))


def product_payload(product_id: str) -> str:
    plain = _PRODUCT + product_id
    return plain if is_payload(plain) else _coded(_CODED_PRODUCT, product_key(product_id))


def text_payload(text: str) -> str | None:
    """Encodes text for a link into the chat, or returns None if it is too long."""
    plain = "_".join(text.split())
    readable = "_" not in text and not plain.startswith((_PRODUCT, _CODED_PRODUCT, _CODED_TEXT))
    if readable and is_payload(plain):
        return plain
    coded = _coded(_CODED_TEXT, " ".join(text.split()))
    return coded if is_payload(coded) else None


def opened_by(payload: str) -> tuple[str, str]:
    """Decodes a payload into a product's key and a text, of which at most one is not empty."""
    prefix, rest = payload[:2], payload[2:]
    if prefix == _PRODUCT:
        return product_key(rest), ""
    if prefix not in (_CODED_PRODUCT, _CODED_TEXT):
        return "", payload.replace("_", " ")
    try:
        text = urlsafe_b64decode(rest + "===").decode()
    except ValueError:
        return "", ""
    return (product_key(text), "") if prefix == _CODED_PRODUCT else ("", text)


def may_be_a_code(payload: str, grammar: Grammar) -> bool:
    """Tells whether a payload could be an advert's own, such as `fb_17`, and no shopper's words."""
    if not payload.isascii() or " " in payload or payload.startswith(_CODED_TEXT):
        return False
    return any(
        not word.isalpha() or word in _campaign_words() or not grammar.commonness(word)
        for word in re.split("[_-]", payload.lower())
    )


@cache
def _campaign_words() -> frozenset[str]:
    listed = tomli.loads((files("locales") / MANY_LANGUAGES / "links.toml").read_text("utf-8"))
    return frozenset(listed["campaigns"].split())


def _coded(prefix: str, text: str) -> str:
    return prefix + urlsafe_b64encode(text.encode(errors="replace")).decode().rstrip("=")
