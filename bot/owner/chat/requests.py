"""A request as its owner reads it, and the owner's answer as the shopper does."""

import time
from datetime import UTC, datetime

from babel.dates import format_datetime

from bot.owner.chat.formatting import button, headed
from bot.printable import one_line
from bot.requests.request import ShopRequest
from engine.language.message import Message, Span
from engine.language.voice import Voice
from engine.retrieval.demand import demand_from_json

LATE_SECONDS = 600


def request_message(voice: Voice, request: ShopRequest) -> Message:
    contact = request.contact
    draft = headed(voice, voice.say("owner-request" if contact else "owner-request-web"))
    query = demand_from_json(voice.catalog, request.query)
    preferences = voice.summary(query, budget_last=True) if query else request.preferences
    product = f"{request.product} ({voice.say('untitled', id=voice.isolated(request.product_id))})"
    draft.line(voice.say("request-product", product=product))
    draft.line(preferences and voice.say("owner-request-wishes", wishes=preferences))
    # On one line, so that a shopper cannot write what looks like a line of the bot's.
    note = voice.isolated(one_line(request.note))
    draft.line(note and voice.say("owner-request-note", text=note))
    if time.time() - request.written > LATE_SECONDS:
        written = datetime.fromtimestamp(request.written, UTC)
        when = format_datetime(written, "short", locale=voice.language.locale)
        draft.line(voice.say("owner-request-late", when=voice.isolated(f"{when} UTC")))
    draft.line(voice.isolated(request.link))
    draft.gap()
    if contact:
        draft.line(voice.isolated(contact.username and f"@{contact.username}"))
        draft.line(Span(voice.say("owner-request-how"), italic=True))
        # A reply to this message brings the button back with it, so nothing need be stored.
        draft.row(button(voice.say("owner-answer"), "answer", contact.user, contact.language))
    else:
        draft.line(Span(voice.say("owner-request-how-web"), italic=True))
    return draft.message()


def answer_message(voice: Voice, text: str) -> Message:
    draft = headed(voice, voice.say("shop-answers"))
    draft.line(text)
    draft.gap()
    draft.line(Span(voice.say("shop-answers-how", button=voice.say("ask-the-shop")), italic=True))
    return draft.message()
