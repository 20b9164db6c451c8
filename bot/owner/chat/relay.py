"""Sending threads' lines through one platform, in order, to its shoppers and its owners."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from bot.conversation.replies import note_shown, reply_message
from bot.conversation.repository import Repository
from bot.delivery.platform import Drop, Wait
from bot.delivery.retrying import store_pauses
from bot.delivery.update import Addressee, Destination
from bot.owner.chat.context import OwnerChat
from bot.owner.chat.threads import line_message
from bot.owner.owners import Owner
from bot.requests.thread_index import ThreadIndex, ThreadProgress
from bot.requests.threads import Threads
from bot.store.clock import CLOCK
from bot.store.lease import Lease
from bot.store.store import StoreUnavailable
from bot.store.vault import UNREADABLE
from engine.language.message import Message
from engine.language.voice import Voice

RETRY_SECONDS = 5.0

# It makes one attempt to send an owner a message about a shopper, and says whether that worked.
ToOwner = Callable[[Message, Addressee | None], Awaitable[bool]]

log = logging.getLogger(__name__)


class Relay:
    """Each send is made under the thread's lease, and recorded in the write that ends it."""

    def __init__(self, chat: OwnerChat, lease: Lease) -> None:
        self._chat = chat
        self._lease = lease
        self._threads = Threads(chat.vault)
        self._records = Repository(chat.vault, chat.platform.name)
        self._every_owner = [owner.id for owner in chat.owners]

    async def to_shoppers(self, index: ThreadIndex) -> None:
        """Sends each shopper who is owed any the next of the shop's lines."""
        for thread_id, known in index.oldest_first():
            if known.owes_shopper(self._chat.platform.name):
                with suppress(*UNREADABLE):  # One such thread or session must not stop the rest.
                    await self._to_shopper(thread_id, known.last_reply)

    async def to_owner(self, index: ThreadIndex, owner: Owner, voice: Voice, send: ToOwner) -> None:
        """Sends an owner one line, from the thread that has waited longest."""
        for thread_id, known in index.oldest_first():
            if known.sent_to(owner.id) < known.last:
                with suppress(*UNREADABLE):
                    if await self._to_owner(thread_id, known.last, owner.id, voice, send):
                        return

    async def _to_shopper(self, thread_id: str, last: int) -> None:
        thread = await self._threads.read(thread_id)
        language = thread.contact.language if thread.contact else None
        voice = await self._chat.voice(thread.user, language)
        if (progress := await self._threads.progress(thread_id, self._claim)) is None:
            return
        number, refused, pause = last, False, 0.0
        if not progress.owes_shopper(self._chat.platform.name):  # Another replica came first.
            number = 0
        elif replies := thread.replies_after(progress.shopper_has):
            number, message = replies[0].number, reply_message(voice, replies[0], with_screen=True)
            try:
                await self._chat.sender.send(Destination(thread.user), message)
            except Drop:
                refused = True
            except Wait as wait:
                log.warning("A reply from the shop will be tried again: %s", wait)
                number, pause = 0, max(RETRY_SECONDS, wait.seconds)
            else:  # Only now, so that the shop hears nothing before the shopper is told it will.
                shopper = f"{thread.user}:{thread.user}"
                await _stored(partial(note_shown, self._records, shopper, replies[0]))

        def record(progress: ThreadProgress) -> None:
            progress.note_shopper(number, refused=refused)
            if not progress.is_paused:
                progress.shopper_not_before = CLOCK.now() + pause

        await self._release(thread_id, record)

    async def _to_owner(
        self, thread_id: str, last: int, owner: str, voice: Voice, send: ToOwner
    ) -> bool:
        """Says whether it tried to send. Requests are passed over: their queue has sent them."""
        thread = await self._threads.read(thread_id)
        if (progress := await self._threads.progress(thread_id, self._claim)) is None:
            return False
        owed = (line for line in thread.lines if progress.sent_to(owner) < line.number <= last)
        line = next((line for line in owed if line.kind != "request"), None)
        contact, number, tried = thread.contact, 0 if line else last, False
        # An owner's own line waits until it is known whether the shopper got it.
        is_own = line and (line.owner == owner or line.in_dashboard)
        if line and not (is_own and contact and progress.shopper_has < line.number):
            refused = line.number in progress.refused
            message = line_message(voice, thread, line, owner, refused=refused)
            shopper = Addressee(contact.user, contact.name) if contact else None
            here = thread.channel == self._chat.platform.name
            number = line.number if await send(message, shopper if here else None) else 0
            tried = True
        await self._release(thread_id, lambda p: p.note_owner(owner, number, self._every_owner))
        return tried

    def _claim(self, progress: ThreadProgress) -> ThreadProgress | None:
        if progress.is_leased_against(self._lease):
            return None
        progress.holder, progress.until = self._lease.holder, self._lease.end()
        return progress

    async def _release(self, thread_id: str, record: Callable[[ThreadProgress], None]) -> None:
        def release(progress: ThreadProgress) -> None:
            record(progress)
            if progress.holder == self._lease.holder:
                progress.until = 0

        await _stored(partial(self._threads.progress, thread_id, release))


async def _stored(write: Callable[[], Awaitable[None]]) -> None:
    """Waits for the store to take a write: starting again would send the line twice."""
    for pause in store_pauses():
        with suppress(StoreUnavailable):
            await write()
            return
        await asyncio.sleep(pause)
