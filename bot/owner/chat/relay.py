"""Sending threads' lines, in order, to the owners on one platform."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.delivery.thread_lease import ThreadLease
from bot.delivery.update import Addressee
from bot.owner.chat.context import OwnerChat
from bot.owner.chat.threads import addressee_of, line_message
from bot.owner.owners import Owner
from bot.requests.thread import Thread, ThreadLine
from bot.requests.thread_index import ThreadIndex, ThreadProgress
from bot.requests.threads import Threads
from bot.store.vault import UNREADABLE
from engine.language.message import Message
from engine.language.voice import Voice

# It makes one attempt to send an owner a message about a shopper, and says whether that worked.
ToOwner = Callable[[Message, Addressee | None], Awaitable[bool]]


class Relay:
    def __init__(self, chat: OwnerChat, lease_seconds: float) -> None:
        self._threads = Threads(chat.vault)
        self._lease = ThreadLease(self._threads, lease_seconds)
        self._every_owner = [owner.id for owner in chat.owners]

    async def to_owner(self, index: ThreadIndex, owner: Owner, voice: Voice, send: ToOwner) -> None:
        """Sends an owner one line, from the thread that has waited longest."""
        for thread_id, known in index.oldest_first():
            if known.sent_to(owner.id) < known.last:
                with suppress(*UNREADABLE):
                    if await self._send_next(thread_id, known.last, owner, voice, send):
                        return

    async def _send_next(
        self, thread_id: str, last: int, owner: Owner, voice: Voice, send: ToOwner
    ) -> bool:
        """Says whether it tried to send. Requests are passed over: their queue has sent them."""
        thread = await self._threads.read(thread_id)
        if (progress := await self._lease.claim(thread_id)) is None:
            return False
        owed = (line for line in thread.lines if progress.sent_to(owner.id) < line.number <= last)
        line = next((line for line in owed if line.kind != "request"), None)
        number, tried = 0, False
        if line is None:
            number = last
        elif not _awaits_fate(thread, line, owner, progress):
            message = line_message(voice, thread, line, owner, progress.refusals.get(line.number))
            tried = True
            if await send(message, addressee_of(thread.person, thread.contact, owner)):
                number = line.number

        def record(now: ThreadProgress) -> None:
            if now.refusals == progress.refusals:  # Otherwise the owner has to hear it again.
                now.note_owner(owner.id, number, self._every_owner)

        await self._lease.release(thread_id, record)
        return tried


def _awaits_fate(thread: Thread, line: ThreadLine, owner: Owner, progress: ThreadProgress) -> bool:
    """Tells whether the owner is to hear if the shopper got this line, which is not yet known."""
    is_own = line.owner == owner.id or line.in_dashboard
    return is_own and thread.contact is not None and progress.is_in_doubt(line.number)
