"""/privacy and /forget. They concern what is stored, of which the engine knows nothing."""

from datetime import timedelta

from engine.adviser import Adviser, Turn
from engine.catalog.text.tokens import key_of
from engine.dialogue.session import Session
from engine.dialogue.venue import Venue
from engine.language.message import Button, Incoming, Message, Pressed, Span, Typed
from engine.language.voice import Voice

# The `privacy-` messages in locales/ promise these.
SESSION_LIFETIME = timedelta(days=30)
PROFILE_LIFETIME = timedelta(days=365)
# As long as Telegram itself keeps an update.
DELIVERY_LIFETIME = timedelta(days=1)

FORGET = "forget"
COMMANDS = ("privacy", FORGET)
_CONTINUE = "continue"


def command_in(incoming: Incoming) -> str | None:
    words = incoming.text.lower().split(maxsplit=1) if isinstance(incoming, Typed) else []
    return next((command for command in COMMANDS if words[:1] == [f"/{command}"]), None)


def as_command(adviser: Adviser, incoming: Incoming) -> Incoming:
    """Turns a message that is only words for one of the two commands, in any language, into it."""
    if not isinstance(incoming, Typed) or command_in(incoming):
        return incoming
    command = adviser.locales.data_commands.get(key_of(incoming.text))
    return Typed(f"/{command}") if command else incoming


def respond(
    adviser: Adviser, session: Session, incoming: Incoming, language: str | None, venue: Venue
) -> Turn:
    """Answers the two commands, and leaves all else to the adviser."""
    if incoming == Pressed(_CONTINUE):
        return Turn(session, adviser.current(session, language, venue), ())
    if (command := command_in(incoming)) is None:
        return adviser.respond(session, incoming, language, venue)
    voice = adviser.voice_for(session, language)
    if command == FORGET:
        start = Button(voice.say("command-start"), _CONTINUE)
        # The web chat's page deletes its messages too. A platform's are out of our reach.
        details = "forgotten-on-the-web" if venue.channel == "web" else "forgotten-details"
        return Turn(Session(), _message(voice, "forgotten", [details], start, venue), ())
    topics = ["session", "question", "keepsake", "waiting"]
    topics += [*["edits"] * (venue.channel == "telegram"), "totals", "phrases"]
    topics += ["request", *["phone"] * venue.knows_phone, "request-held", "forget"]
    points = [f"privacy-{topic}" for topic in topics]
    points[-1:-1] = [f"privacy-{model}-model" for model in venue.models]
    onward = Button(voice.say("privacy-continue"), _CONTINUE)
    return Turn(session, _message(voice, "command-privacy", points, onward, venue), ())


def _message(
    voice: Voice, heading: str, points: list[str], button: Button, venue: Venue
) -> Message:
    in_words = voice.say("quoted", text=voice.say("command-forget"))
    forget = voice.isolated(f"/{FORGET}") if venue.has_menu else in_words
    lines = [(Span(voice.say(heading), bold=True),)]
    for point in points:
        lines += [(Span(""),), (Span(voice.say(point, forget=forget)),)]
    return Message(
        tuple(lines), ((button,),), right_to_left=voice.right_to_left, language=voice.language.code
    )
