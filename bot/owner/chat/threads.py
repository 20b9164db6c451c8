"""A thread in an owner's chat: each line as a message, and replying to one or ending it."""

from dataclasses import replace

from bot.conversation.replies import quote
from bot.delivery.update import Addressee, Update
from bot.owner.chat.formatting import button, headed, notice
from bot.owner.links import phone_link
from bot.owner.owners import Owner
from bot.owner.threads import TAG_LENGTH, NotAdded, OwnerThreads
from bot.printable import clipped, one_line
from bot.requests.request import Contact
from bot.requests.thread import Thread, ThreadLine
from bot.requests.thread_index import Refusal
from engine.language.message import Message, Typed
from engine.language.render.draft import Draft
from engine.language.typography import DOT
from engine.language.understand.typed import LONGEST_TEXT
from engine.language.voice import Voice

LONGEST_NAME = 40
_REFUSALS = {
    NotAdded.GONE: "owner-thread-gone",
    NotAdded.ENDED: "owner-thread-over",
    NotAdded.BAD_LENGTH: "owner-answer-text-only",
}


def tag(voice: Voice, thread_id: str) -> str:
    return voice.isolated(f"#{thread_id[:TAG_LENGTH]}")


def addressee_of(person: str, contact: Contact | None, reader: Owner) -> Addressee | None:
    """Names a shopper so that a tap opens their chat, if they are on the reader's platform."""
    return Addressee(contact.user, contact.name) if contact and reader.shares(person) else None


def add_contact(draft: Draft, person: str, contact: Contact | None, reader: Owner) -> None:
    """Says who a shopper on another platform is, and how to reach them there."""
    if contact and not reader.shares(person):
        voice, name = draft.voice, clipped(one_line(contact.name), LONGEST_NAME)
        channel = voice.say("connect-channel", name=person.partition(":")[0])
        parts = channel, name, contact.username, contact.phone and phone_link(contact.phone)
        draft.line(DOT.join(map(voice.isolated, filter(None, parts))))


def add_buttons(draft: Draft, thread_id: str, contact: Contact | None) -> None:
    """Adds Answer and End. `contact` is that of a shopper on the reader's platform."""
    # A reply to a message brings its buttons back. 0.1.0 reads the last two parts of this one.
    reach = (contact.user, contact.language) if contact else ("", "")
    draft.row(button(draft.voice.say("owner-answer"), "answer", thread_id, *reach))
    draft.row(button(draft.voice.say("thread-end"), "end", thread_id))


def line_message(
    voice: Voice, thread: Thread, line: ThreadLine, reader: Owner, refusal: Refusal | None
) -> Message:
    """Words a line for the owner `reader`. Their own comes back as word of what became of it."""
    own = line.owner == reader.id and not line.in_dashboard
    is_here = reader.shares(thread.person)
    failure = "owner-answer-too-late" if refusal == "too-late" else "owner-answer-undelivered"
    failure = "owner-answer-refused" if is_here else failure
    if line.in_dashboard:
        heading = f"owner-thread-dashboard-{line.kind}"
    elif line.kind == "end":
        heading = "owner-thread-closed" if line.owner else "owner-thread-left"
    elif own and refusal:
        heading = failure
    elif own:
        heading = "owner-answer-sent" if thread.contact else "owner-answer-posted"
    else:
        heading = "owner-thread-colleague" if line.owner else "owner-thread-shopper"
    name = voice.isolated(clipped(one_line(line.name), LONGEST_NAME) or line.owner)
    draft = headed(voice, f"{tag(voice, thread.id)} · {voice.say(heading, name=name)}")
    add_contact(draft, thread.person, thread.contact, reader)
    if not own:
        quote(draft, line.text)
    if refusal and not own and line.kind != "end":
        draft.line(voice.say(failure))
    if line.kind != "end":
        add_buttons(draft, thread.id, thread.contact if is_here else None)
    return draft.message()


async def answer(threads: OwnerThreads, update: Update, voice: Voice) -> Message | None:
    """Takes a reply to a thread's message. Only a refusal is said here: the relay says the rest."""
    *_, thread_id, user, language = update.answering.split("|")
    said = update.incoming
    text = said.text if isinstance(said, Typed) and not update.attached else ""
    if thread_id == "answer":  # A button of 0.1.0's, which names no thread.
        outcome = await threads.reply_to(Contact(user, "", "", language), text, update.delivery)
    else:
        outcome = await threads.reply(thread_id, text, update.delivery)
    return refusal(voice, outcome)


def refusal(voice: Voice, outcome: ThreadLine | NotAdded) -> Message | None:
    if isinstance(outcome, ThreadLine):
        return None
    return replace(notice(voice, _REFUSALS[outcome], limit=LONGEST_TEXT), anew=True)
