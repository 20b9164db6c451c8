"""What a shopper types, as an event: a command, the paper's forms, or an answer."""

import re
from collections.abc import Iterable

from babel.numbers import parse_decimal

from engine.catalog.attribute import Attribute
from engine.catalog.keys import folded, product_key
from engine.catalog.kinds import Flag, Number
from engine.catalog.preference import Preference, Value
from engine.dialogue import events, places
from engine.dialogue.events import Event
from engine.dialogue.remarks import Remark, Topic
from engine.dialogue.session import Session
from engine.language.voice import Voice
from engine.retrieval.choices import or_better, wish_for
from engine.retrieval.query import MOST_VALUES

LONGEST_TEXT = 1000
COMMANDS: dict[str, Event] = {
    "start": events.Start(greeted=True),
    "help": events.Stay(Remark(Topic.HELP)),
    "language": events.Go(places.Languages()),
}
# A comma ends a wish only when another `name =` follows, so values may contain commas.
_NEXT_WISH = re.compile(r"[,;\n](?=[^,;\n=]+=)")


def understand(voice: Voice, session: Session, text: str) -> Event:
    text = text.strip()
    if not text:
        return events.Stay(Remark(Topic.NOT_TEXT))
    if len(text) > LONGEST_TEXT:
        return events.Stay(Remark(Topic.TOO_LONG))
    if text.startswith("/"):
        return COMMANDS.get(text.split()[0][1:].lower(), COMMANDS["help"])
    place = session.now.place
    attributes = voice.catalog.attributes
    asked = attributes.get(place.attribute) if isinstance(place, places.Question) else None
    if asked and (values := _values(voice, asked, text.removeprefix("="))):
        single = or_better(voice.catalog, asked, values[0])
        return events.Answer({asked.name: wish_for(asked, values) if values[1:] else single})
    if "=" in text[1:]:
        return _query(voice, text)
    fallback = Topic.GREETING if session.now.place is None else Topic.NOT_UNDERSTOOD
    return _about_product(voice, session, text) or events.Stay(Remark(fallback, text))


def _query(voice: Voice, text: str) -> Event:
    preferences: dict[str, Preference] = {}
    for wish in _NEXT_WISH.split(text):
        name, _, value_text = (part.strip() for part in wish.partition("="))
        attribute = _attribute_named(voice, name)
        if attribute is None:
            return events.Stay(Remark(Topic.UNKNOWN_ATTRIBUTE, name))
        if not (values := _values(voice, attribute, value_text)):
            return events.Stay(Remark(Topic.UNKNOWN_VALUE, value_text, attribute.name))
        preferences[attribute.name] = wish_for(attribute, values)
    return events.Answer(preferences)


def _about_product(voice: Voice, session: Session, text: str) -> Event | None:
    word, _, name = text.partition(" ")
    verb = next(
        (v for v in ("why", "same", "like") if folded(word) in voice.language.words[v]), None
    )
    if verb is None or not (name := name.strip().lstrip("#")):
        return events.Why() if verb == "why" else None
    key = product_named(voice, session, name)
    if key is None:
        return events.Stay(Remark(Topic.UNKNOWN_PRODUCT, name))
    if verb == "why":
        return events.Go(places.Card(key))
    return events.Go(places.ProductList("same" if verb == "same" else "like", key))


def product_named(voice: Voice, session: Session, name: str) -> str | None:
    """By its id, or by its number on the screen where shoppers see titles and not ids."""
    products, listed = voice.catalog.products, session.now.network
    number = products.find(name)
    on_screen = name.isdecimal() and 1 <= int(name) <= len(listed)
    if on_screen and (number is None or (len(products.titles) and name not in listed)):
        return listed[int(name) - 1]
    return None if number is None else product_key(products.ids[number])


def _attribute_named(voice: Voice, name: str) -> Attribute | None:
    for attribute in voice.catalog.attributes.values():
        if folded(name) in map(folded, (attribute.name, *attribute.label.values())):
            return attribute
    return None


def _values(voice: Voice, attribute: Attribute, text: str) -> tuple[Value, ...]:
    found: Iterable[Value | None] = [_value(voice, attribute, text)]
    if None in found and not isinstance(attribute.kind, Number):
        found = [_value(voice, attribute, part) for part in text.split(",")[:MOST_VALUES]]
    values = tuple(value for value in found if value is not None)
    usable = None not in found and attribute.kind.accepts(wish_for(attribute, values))
    return values if usable else ()


def _value(voice: Voice, attribute: Attribute, text: str) -> Value | None:
    if isinstance(attribute.kind, Flag):
        words = voice.language.words
        return next((key == "yes" for key in ("yes", "no") if folded(text) in words[key]), None)
    if isinstance(attribute.kind, Number):
        try:
            return float(parse_decimal(text.strip(), voice.language.locale))
        except ValueError:
            return None
    for value, labels in attribute.value_labels.items():
        if folded(text) in map(folded, labels.values()):
            return value
    return attribute.kind.value_named(text)
