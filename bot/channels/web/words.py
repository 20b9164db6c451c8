"""The page's own words, in each language that the shop speaks."""

from typing import TypedDict

from aiohttp import hdrs, web

from bot.conversation import privacy
from bot.languages import accepted_languages
from engine.adviser import Adviser
from engine.dialogue import events
from engine.language.actions import encode
from engine.language.proofreading import base_messages
from engine.language.typography import cut
from engine.language.understand.typed import COMMANDS

PREFIX = "web-"
LONGEST_NAME = 60


class Wording(TypedDict):
    name: str
    action: str
    direction: str
    shop: str
    commands: list[tuple[str, str]]
    words: dict[str, str]


def wording(adviser: Adviser, code: str) -> Wording:
    voice = adviser.voice(code)
    ids = (name for name in base_messages() if name.startswith(PREFIX))
    words = {name.removeprefix(PREFIX): voice.say(name) for name in ids}
    # The page has a menu of its own for the language.
    commands = [name for name in (*COMMANDS, *privacy.COMMANDS) if name != "language"]
    return {
        "name": voice.say("language-name"),
        "action": encode(events.Speak(code), turn=0),
        "direction": "rtl" if voice.right_to_left else "ltr",
        "shop": cut(voice.translated(adviser.catalog.shop.name), LONGEST_NAME),
        "commands": [(name, voice.say(f"command-{name}")) for name in commands],
        "words": words,
    }


def language_of(request: web.Request, adviser: Adviser) -> str:
    """Picks `?lang=`, else the browser's most wanted language spoken here, else the shop's."""
    accepted = accepted_languages(request.headers.get(hdrs.ACCEPT_LANGUAGE, ""))
    return adviser.voice(request.query.get("lang"), *accepted).language.code
