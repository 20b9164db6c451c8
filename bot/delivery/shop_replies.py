"""Sending the shop's lines of each thread, in order, to one platform's shoppers."""

import logging
from contextlib import suppress
from functools import partial

from bot.conversation.replies import note_shown, note_unseen, reply_message
from bot.conversation.repository import Repository
from bot.delivery.platform import Drop, Fatal, Platform, TooLate, Wait
from bot.delivery.retrying import until_stored
from bot.delivery.sender import Sender
from bot.delivery.thread_lease import ThreadLease
from bot.delivery.update import Destination, Undelivered, Update
from bot.requests.thread import Thread, ThreadLine
from bot.requests.thread_index import Refusal, ThreadProgress
from bot.requests.threads import Threads
from bot.shop.shop import Shop
from bot.store.clock import CLOCK
from bot.store.rounds import in_rounds
from bot.store.vault import UNREADABLE, Vault
from engine.dialogue.session import Session

ROUND_SECONDS = 1.0
RETRY_SECONDS = 5.0
_LINE = "line"

log = logging.getLogger(__name__)


class ShopReplies:
    def __init__(self, platform: Platform, shop: Shop, vault: Vault, lease_seconds: float) -> None:
        self._platform = platform
        self._shop = shop
        self._sender = Sender(platform, shop)
        self._threads = Threads(vault)
        self._lease = ThreadLease(self._threads, lease_seconds)
        self._records = Repository(vault, platform.name)

    async def run(self) -> None:
        complaint = "The shop's replies could not be sent. They are kept."
        await in_rounds(self._round, ROUND_SECONDS, complaint, Fatal)

    async def handle(self, update: Update) -> bool:
        """Takes a platform's word that a line which it had accepted was not delivered."""
        failure = update.incoming
        if not (isinstance(failure, Undelivered) and failure.tag.startswith(_LINE)):
            return False
        _, number, was_talking = failure.tag.split()
        thread_id = self._threads.id_of(f"{self._platform.name}:{update.user}")
        refusal: Refusal = "too-late" if failure.cause == "too-late" else "refused"
        with suppress(*UNREADABLE):
            await note_unseen(
                self._records, update.shopper, int(number), was_talking=was_talking == "True"
            )
            await self._threads.progress(thread_id, lambda p: p.note_refusal(int(number), refusal))
        return True

    async def _round(self) -> None:
        for thread_id, known in (await self._threads.index()).oldest_first():
            if known.owes_shopper(self._platform.name):
                with suppress(*UNREADABLE):  # One such thread or session must not stop the rest.
                    await self._send_next(thread_id, known.last_reply)

    async def _send_next(self, thread_id: str, last: int) -> None:
        thread = await self._threads.read(thread_id)
        session = (await self._records.read(_shopper(thread))).session
        language = thread.contact.language if thread.contact else None
        voice = self._shop.adviser.voice_for(session, language)
        if (progress := await self._lease.claim(thread_id)) is None:
            return
        number, pause = last, 0.0
        refusal: Refusal | None = None
        if not progress.owes_shopper(self._platform.name):  # Another replica came first.
            number = 0
        elif replies := thread.replies_after(progress.shopper_has):
            line, number = replies[0], replies[0].number
            try:
                message = reply_message(voice, line, with_screen=True)
                await self._sender.send(_destination(thread, line, session), message)
            except Drop as error:
                refusal = "too-late" if isinstance(error, TooLate) else "refused"
            except Wait as wait:
                log.warning("A reply from the shop will be tried again: %s", wait)
                number, pause = 0, max(RETRY_SECONDS, wait.seconds)
            else:  # Only now, so that the shop hears nothing before the shopper is told it will.
                await until_stored(partial(note_shown, self._records, _shopper(thread), line))

        def record(progress: ThreadProgress) -> None:
            progress.shopper_has = max(progress.shopper_has, number)
            if not progress.is_paused:
                progress.shopper_not_before = CLOCK.now() + pause
            if refusal:
                progress.note_refusal(number, refusal)
            elif number:
                progress.verdict_at = CLOCK.now() + self._platform.limits.verdict_seconds

        await self._lease.release(thread_id, record)


def _shopper(thread: Thread) -> str:
    return f"{thread.user}:{thread.user}"


def _destination(thread: Thread, line: ThreadLine, session: Session) -> Destination:
    phone = thread.contact.phone if thread.contact else ""
    return Destination(
        thread.user, phone=phone, tag=f"{_LINE} {line.number} {session.thread.talking}"
    )
