"""Each thing that can be edited as a text, which a form shows and sends back.

A flag is "yes" or "no", a list of words has commas, and anything larger is JSON. An empty text
takes the edit away, and with it any need or synonym.
"""

import json
import re

from pydantic import JsonValue

from bot.owner.editing.refusals import EditRefused
from bot.owner.editing.trials import EditedShop
from bot.printable import one_line
from engine.ingest.edits import EditPath, stated
from engine.language.render.question import LONGEST_QUESTION, question_about
from engine.language.typography import END_ISOLATE, ISOLATE
from engine.language.voice import LONGEST_VALUE

YES, NO = "yes", "no"
MOST_WORDS = 50
_IN_JSON = ("order", "featured", "needs")


def text_at(shop: EditedShop, path: EditPath) -> str:
    """Returns what holds now: the owner's words, or else those that Whichone uses."""
    match path:
        case ("name", language):
            return _plain(shop.adviser.voice(language).translated(shop.catalog.shop.name))
        case ("show", name):
            return _flag(name not in shop.loaded.private)
        case ("questions", name, "label" | "question" | "values" | "must" | "ask", *_) if (
            name in shop.catalog.attributes
        ):
            return _plain(_of_attribute(shop, name, path[2:]))
    return as_text(path, stated(shop.loaded.said, path))


def as_text(path: EditPath, setting: JsonValue) -> str:
    if path[0] in _IN_JSON:
        return json.dumps(setting, sort_keys=True) if setting else ""
    if isinstance(setting, bool):
        return _flag(setting)
    return _plain(", ".join(map(str, setting)) if isinstance(setting, list) else str(setting or ""))


def as_setting(path: EditPath, text: str) -> JsonValue:
    """Turns a text into what a catalog.toml would have. None stands for no edit."""
    match path:
        case ("needs", *_) if not text:
            return False
        case (key, *_) if key in _IN_JSON:
            return json.loads(text) if text else []
        case ("show", _) | ("questions", _, "must" | "ask"):
            return text == YES
        case ("questions", _, "also_called" | "synonyms", *_):
            return [*words_in(text)]
        case ("synonyms", _):
            return text or False
        case ("color",) if text:
            if not re.fullmatch("#?[0-9a-fA-F]{6}", text):
                raise EditRefused("color")
            return f"#{text[-6:].lower()}"
        case ("questions", _, "question", _):
            return within(text, LONGEST_QUESTION) or None
    return within(text, LONGEST_VALUE) or None


def words_in(text: str) -> list[str]:
    parts = (within(one_line(part), LONGEST_VALUE) for part in re.split("[,،;\n]", text))
    if len(words := list(dict.fromkeys(filter(None, parts)))) > MOST_WORDS:
        raise EditRefused("too-many", limit=MOST_WORDS)
    return words


def within(text: str, limit: int) -> str:
    if len(text) > limit:
        raise EditRefused("too-long", text=text[:20] + "…", limit=limit)
    return text


def _of_attribute(shop: EditedShop, name: str, part: EditPath) -> str:
    attribute, voice = shop.catalog.attributes[name], shop.adviser.voice(part[-1])
    match part:
        case ("label", _):
            return voice.label(name)
        case ("question", _):
            return question_about(voice, name)
        case ("values", value, _):
            return voice.value(name, value)
    return _flag(attribute.must if part == ("must",) else shop.catalog.is_asked(name))


def _flag(is_on: bool) -> str:
    return YES if is_on else NO


def _plain(text: str) -> str:
    return one_line(text.replace(ISOLATE, "").replace(END_ISOLATE, ""))
