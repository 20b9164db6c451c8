"""The page's own words, in each language that the shop speaks."""

import re
from typing import TypedDict

from aiohttp import hdrs, web

from bot.conversation import privacy
from engine.adviser import Adviser
from engine.dialogue import events
from engine.language.actions import encode
from engine.language.proofreading import base_messages
from engine.language.understand.typed import COMMANDS
from engine.language.voice import cut

PREFIX = "web-"
LONGEST_NAME = 60
_ACCEPTED = re.compile(r"([a-z]{2,3})[\w-]*\s*(?:;\s*q=([01](?:\.\d*)?))?", re.ASCII)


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
    entries = request.headers.get(hdrs.ACCEPT_LANGUAGE, "").lower().split(",")
    accepted = [
        (w[1], float(w[2] or 1)) for entry in entries if (w := _ACCEPTED.match(entry.strip()))
    ]
    ranked = [code for code, weight in sorted(accepted, key=lambda entry: -entry[1]) if weight]
    return adviser.voice(request.query.get("lang"), *ranked).language.code
