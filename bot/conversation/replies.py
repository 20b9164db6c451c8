"""The shop's replies as the shopper reads them, on any channel."""

from dataclasses import replace

from bot.conversation.record import Record
from bot.conversation.repository import Repository
from bot.printable import one_line
from bot.requests.thread import ThreadLine
from engine.dialogue import events
from engine.dialogue.threads import after_reply
from engine.dialogue.venue import NOWHERE
from engine.language.message import Message, Span
from engine.language.render import thread
from engine.language.render.draft import Draft
from engine.language.typography import END_ISOLATE
from engine.language.voice import Voice
from engine.retrieval.query import Query

QUOTE_MARK = "│ "


def quote(draft: Draft, text: str) -> None:
    """Adds a person's words with a mark on each line, so that none can pass for the bot's."""
    for line in filter(None, map(one_line, text.replace(END_ISOLATE, "").splitlines())):
        draft.line(QUOTE_MARK + draft.voice.isolated(line))


def reply_message(voice: Voice, line: ThreadLine, *, with_screen: bool) -> Message:
    """Words an owner's line. `with_screen` adds who hears the next message, and the ways out."""
    draft = Draft(voice, 0, Query(), NOWHERE, can_go_back=False)
    if line.kind == "end":
        draft.line(voice.say("thread-ended-by-shop", command=voice.isolated("/human")))
        return draft.message()
    draft.line(Span(voice.say("thread-reply"), bold=True))
    quote(draft, line.text)
    if with_screen:
        draft.gap()
        thread.write(draft)
    return draft.message()


async def note_shown(records: Repository, shopper: str, line: ThreadLine) -> None:
    """Makes the session follow a line that was sent unasked. Its buttons stay good."""

    def follow(record: Record) -> Record:
        state = after_reply(record.session.thread, events.SawReply(line.number, line.kind == "end"))
        return replace(record, packed=replace(record.session, thread=state).dump())

    await records.change(shopper, follow)


async def note_unseen(records: Repository, shopper: str, number: int, *, was_talking: bool) -> None:
    """Takes back `note_shown` for a line that failed, or forestalls it."""

    def take_back(record: Record) -> Record:
        state = record.session.thread
        if state.seen > number or not record.packed:
            return record
        # If the line turned their typing to the shop, they never saw it say so.
        talking = state.talking and (was_talking or state.seen < number)
        state = replace(state, seen=number, talking=talking)
        return replace(record, packed=replace(record.session, thread=state).dump())

    await records.change(shopper, take_back)
