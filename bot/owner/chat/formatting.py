"""The pieces that messages to an owner are made of."""

from collections.abc import Sequence

from engine.dialogue.venue import NOWHERE
from engine.language.message import Button, Message, Span
from engine.language.render.draft import Draft
from engine.language.voice import Voice
from engine.retrieval.query import Query

# A shopper's actions begin with a number, so the two kinds never meet.
ACTION_PREFIX = "owner|"
LONGEST_LIST = 350


def headed(voice: Voice, heading: str) -> Draft:
    draft = Draft(voice, 0, Query(), NOWHERE, can_go_back=False)
    draft.line(Span(heading, bold=True))
    return draft


def section(draft: Draft, heading: str, lines: Sequence[str]) -> None:
    if lines:
        draft.gap()
        draft.line(Span(heading, bold=True))
    for line in lines:
        draft.line(f"• {line}")


def notice(voice: Voice, message_id: str, **arguments: str | int) -> Message:
    draft = Draft(voice, 0, Query(), NOWHERE, can_go_back=False)
    draft.line(voice.say(message_id, **arguments))
    return draft.message()


def button(label: str, *action: str | int) -> Button:
    return Button(label, ACTION_PREFIX + "|".join(map(str, action)))


def some_of(voice: Voice, names: Sequence[str]) -> str:
    """Lists as many names as fit in a few lines, and says how many more there are."""
    shown: list[str] = []
    for name in names:
        if shown and sum(map(len, shown)) + 2 * len(shown) + len(name) > LONGEST_LIST:
            shown.append(voice.say("more-values", count=len(names) - len(shown)))
            break
        shown.append(name)
    return voice.say("comma").join(shown)
