"""This screen shows what would be sent to the shop, for the shopper to agree to."""

from engine.dialogue import events
from engine.dialogue.screens import RequestScreen
from engine.language.message import Span
from engine.language.render.draft import Draft
from engine.language.render.question import headline


def write(draft: Draft, screen: RequestScreen) -> None:
    voice = draft.voice
    preferences = voice.summary(draft.query.preferences, draft.query.sought)
    draft.line(Span(voice.say("request-heading"), bold=True))
    if screen.product:
        draft.line(voice.say("request-product", product=headline(voice, screen.product)))
    draft.line(preferences and voice.say("request-wishes", wishes=preferences))
    contact = "request-phone" if draft.venue.knows_phone else "request-profile"
    draft.line(voice.say(contact) if draft.venue.knows_contact else "")
    note = " ".join(screen.note.split())
    draft.line(note and voice.say("request-note", text=voice.isolated(note)))
    draft.gap()
    if screen.note:
        draft.line(voice.say("request-change-note"))
    else:
        draft.line(voice.say("request-add-note" if screen.can_send else "request-add-contact"))
    draft.footer(draft.command("send", events.Send()) if screen.can_send else None)
