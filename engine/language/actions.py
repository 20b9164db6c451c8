"""This module encodes events as the short strings that buttons carry, and decodes them.

An action is `turn|verb|arguments`. It names attributes, values and products by key, never by
position, so it means the same after the catalog changes. What comes back is untrusted.
"""

from functools import lru_cache
from zlib import crc32

from engine.catalog.attribute import Attribute
from engine.catalog.catalog import Catalog
from engine.catalog.keys import digest
from engine.catalog.kinds import Number
from engine.catalog.preference import Preference, Value
from engine.dialogue import events, places
from engine.dialogue.events import Event
from engine.dialogue.remarks import Remark, Topic
from engine.retrieval.critiques import Direction

MOST_BYTES = 64
# Turns wrap round, which keeps actions short however long a session lives.
TURNS = 1000
ATTRIBUTE_KEY_LENGTH = 6
# This prefix to a button's action asks for the present screen's buttons from that one on.
MORE = "more|"
# This action asks for the present screen once more, without its picture.
AGAIN = "again"
OLD = events.Stay(Remark(Topic.OLD_BUTTON))

_BARE: dict[str, Event] = {
    "start": events.Start(),
    "several": events.Several(),
    "done": events.Done(),
    "why": events.Why(),
    "back": events.Back(),
    "choose": events.Choose(),
    "results": events.Go(places.Results()),
    "answers": events.Go(places.AnswerList()),
    "compare": events.Compare(),
    "send": events.Send(),
    "leave": events.Leave(),
    "end": events.End(),
    "restore": events.Restore(),
    "languages": events.Go(places.Languages()),
}
_VERBS = {event: verb for verb, event in _BARE.items()}
# These mean the same whenever they are pressed, so their buttons never go out of date.
_NEVER_STALE = {"buy", "card", "read", "speak", "saved", "leave", "end", "replied", "ended"}
_DIRECTIONS: dict[str, Direction] = {"m": "more", "l": "less", "o": "other"}


def encode(event: Event, turn: int) -> str:
    action = "|".join((str(turn % TURNS), *_parts(event)))
    if len(action.encode()) > MOST_BYTES:
        raise ValueError(f"{action!r} does not fit in a button")
    return action


def first_turn(seed: str) -> int:
    """Picks a turn to begin at, so that the buttons of a deleted session do not pass for new."""
    return 1 + crc32(seed.encode()) % (TURNS - 1)


def decode(catalog: Catalog, action: str, turn: int) -> Event:
    stamp, _, rest = action.partition("|")
    verb, _, arguments = rest.partition("|")
    if len(action) > MOST_BYTES or (stamp != str(turn % TURNS) and verb not in _NEVER_STALE):
        return OLD
    try:
        return _BARE.get(verb) or _event(catalog, verb, arguments)
    except (KeyError, ValueError):
        return OLD


def _parts(event: Event) -> tuple[str, ...]:
    match event:
        case events.Prefer(preferences):
            [(name, preference)] = preferences.items()
            key = _attribute_key(name)
            if preference.is_range:
                return "in", key, _value_key(preference.low), _value_key(preference.high)
            [value] = preference.values
            return "has" if preference.all_of else "is", key, _value_key(value)
        case events.Tick(name, value, on):
            return "tick" if on else "untick", _attribute_key(name), _value_key(value)
        case events.TickProduct(key, on):
            return "with" if on else "without", key
        case events.Skip(name):
            return "skip", _attribute_key(name)
        case events.Go(places.Question(name)):
            return "change", _attribute_key(name)
        case events.Go(places.Card(key, reading)):
            return "read" if reading else "card", key
        case events.Go(places.Requesting(key)):
            return "ask", key
        case events.SawReply(number, ends):
            return "ended" if ends else "replied", str(number)
        case events.Go(places.ProductList(kind, key)):
            return kind, key
        case events.PickNeed(name):
            return "need", name and digest(name)
        case events.Mean(name):
            return "mean", name and _attribute_key(name)
        case events.Insist(name, must):
            return "must" if must else "prefer", _attribute_key(name)
        case events.Steer(steps, key):
            return "steer", ",".join(way[0] + _attribute_key(n) for n, way in steps.items()), key
        case events.Buy(product=key):
            return "buy", key
        case events.Reject(key):
            return "reject", key
        case events.Save(key, on):
            return "save" if on else "unsave", key
        case events.Page(number):
            return "page", str(number)
        case events.DropWord(key):
            return "drop", key
        case events.Relax(key):
            return "relax", key
        case events.Speak(language):
            return "speak", language
    return (_VERBS[event],)


def _event(catalog: Catalog, verb: str, arguments: str) -> Event:
    match verb:
        case "card" | "read":
            return events.Go(places.Card(arguments, reading=verb == "read"))
        case "matches" | "options" | "saved":
            return events.Go(places.ProductList(verb))
        case "same" | "like":
            return events.Go(places.ProductList(verb, arguments))
        case "page":
            return events.Page(int(arguments))
        case "drop":
            return events.DropWord(arguments)
        case "relax":
            return events.Relax(arguments)
        case "speak":
            return events.Speak(arguments)
        case "ask":
            return events.Go(places.Requesting(arguments))
        case "replied" | "ended":
            return events.SawReply(int(arguments), ends=verb == "ended")
        case "with" | "without":
            return events.TickProduct(arguments, on=verb == "with")
        case "buy":
            return events.Buy(product=arguments)
        case "reject":
            return events.Reject(arguments)
        case "save" | "unsave":
            return events.Save(arguments, on=verb == "save")
        case "need" | "mean" if not arguments:
            return events.PickNeed("") if verb == "need" else events.Mean("")
        case "need":
            return next((events.PickNeed(n) for n in catalog.needs if digest(n) == arguments), OLD)
        case "steer":
            steps, _, product = arguments.partition("|")
            ways = {_attribute(catalog, s[1:]).name: _DIRECTIONS[s[:1]] for s in steps.split(",")}
            return events.Steer(ways, product)
    key, *value_keys = arguments.split("|")
    attribute = _attribute(catalog, key)
    return _attribute_event(attribute, verb, [_value(attribute, key) for key in value_keys])


def _attribute_event(attribute: Attribute, verb: str, values: list[Value | None]) -> Event:
    name = attribute.name
    match verb, values:
        case "skip", []:
            return events.Skip(name)
        case "mean", []:
            return events.Mean(name)
        case "must" | "prefer", []:
            return events.Insist(name, must=verb == "must")
        case "change", []:
            return events.Go(places.Question(name, changing=True))
        case "tick" | "untick", [value] if value is not None:
            return events.Tick(name, value, on=verb == "tick")
        case "is", [value] if value is not None:
            preference = Preference(any_of=(value,))
        case "has", [value] if value is not None:
            preference = Preference(all_of=(value,))
        case "in", [low, high] if low is not None or high is not None:
            preference = Preference(low=low, high=high)
        case _:
            return OLD
    return events.Prefer({name: preference}) if attribute.kind.accepts(preference) else OLD


def _attribute(catalog: Catalog, key: str) -> Attribute:
    return {_attribute_key(name): attribute for name, attribute in catalog.attributes.items()}[key]


@lru_cache(1024)
def _attribute_key(name: str) -> str:
    return digest(name)[:ATTRIBUTE_KEY_LENGTH]


def _value_key(value: Value | None) -> str:
    if value is None:
        return ""
    return digest(str(value)) if isinstance(value, str | bool) else repr(value).removesuffix(".0")


def _value(attribute: Attribute, key: str) -> Value | None:
    if not key:
        return None
    value = float(key) if isinstance(attribute.kind, Number) else attribute.kind.value_digested(key)
    if value is None:
        raise ValueError(f"{attribute.name} no longer has this value")
    return value
