"""A request as its owner reads it."""

from datetime import UTC, datetime

from babel.dates import format_datetime

from bot.owner.chat.formatting import headed
from bot.owner.chat.threads import add_buttons, add_contact, tag
from bot.owner.owners import Owner
from bot.printable import one_line
from bot.requests.request import ShopRequest
from bot.store.clock import CLOCK
from engine.language.message import Message, Span
from engine.language.voice import Voice
from engine.retrieval.demand_json import demand_from_json

LATE_SECONDS = 600


def request_message(voice: Voice, request: ShopRequest, reader: Owner, thread_id: str) -> Message:
    contact = request.contact if reader.shares(request.person) else None
    heading = voice.say("owner-request" if request.contact else "owner-request-web")
    draft = headed(voice, f"{tag(voice, thread_id)} · {heading}")
    query = demand_from_json(voice.catalog, request.query)
    preferences = voice.summary(query, budget_last=True) if query else request.preferences
    product = f"{request.product} ({voice.say('untitled', id=voice.isolated(request.product_id))})"
    draft.line(request.product and voice.say("request-product", product=product))
    draft.line(preferences and voice.say("owner-request-wishes", wishes=preferences))
    # On one line, so that a shopper cannot write what looks like a line of the bot's.
    note = voice.isolated(one_line(request.note))
    draft.line(note and voice.say("owner-request-note", text=note))
    if CLOCK.now() - request.written > LATE_SECONDS:
        written = datetime.fromtimestamp(request.written, UTC)
        when = format_datetime(written, "short", locale=voice.language.locale)
        draft.line(voice.say("owner-request-late", when=voice.isolated(f"{when} UTC")))
    draft.line(voice.isolated(request.link))
    draft.gap()
    draft.line(voice.isolated(f"@{contact.username}") if contact and contact.username else "")
    add_contact(draft, request.person, request.contact, reader)
    elsewhere = "owner-request-how-whatsapp" if request.contact else "owner-request-how-web"
    how = "owner-request-how" if contact else elsewhere
    draft.line(Span(voice.say(how), italic=True))
    add_buttons(draft, thread_id, contact)
    return draft.message()
