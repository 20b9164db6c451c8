"""One update, from the conversation to the reply, however it reached us."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from bot import metrics
from bot.conversation.turns import Conversations, TurnInput
from bot.delivery.platform import Wait
from bot.delivery.retrying import pauses, store_pauses
from bot.delivery.sender import Sender
from bot.delivery.update import Declined, Destination, Searched, Update
from bot.shop.shop import Shop
from bot.store.clock import CLOCK
from bot.store.lease import Busy, Lease
from bot.store.store import StoreUnavailable
from engine.language.message import Message, Span

# A platform fetches a picture before it answers, so a slow host can fail a reply for ever.
FAILURES_WITH_PICTURE = 3
NOTICE_ATTEMPTS = 6
LAST_WRITE_SECONDS = 1

# It sees an update before the conversation does, and returns True if it has dealt with it.
UpdateHandler = Callable[[Update], Awaitable[bool]]

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Responder:
    shop: Shop
    conversations: Conversations
    sender: Sender
    lease: Lease
    handlers: Sequence[UpdateHandler]

    async def handle(self, update: Update) -> None:
        """Returns when nothing more is owed. After Busy or StoreUnavailable, call it again."""
        if isinstance(update.incoming, Declined):
            return await self._decline(update, update.incoming.notice)
        for handler in self.handlers:
            if await handler(update):
                return None
        if isinstance(update.incoming, Searched):
            return None
        to, incoming = update.destination, update.incoming
        said = TurnInput(update.shopper, update.delivery, incoming, update.language, update.contact)
        said = replace(said, in_group=to.addressee is not None)
        if update.voice:
            said = replace(said, recording=self.sender.recording(update.voice))
        if (reply := await self._reply(said)) is None:
            # The process that sent it may have died before it answered the tap.
            return await self.sender.answer_tap(to)
        tap = asyncio.create_task(self.sender.answer_tap(to, reply.toast))
        try:
            await self._send(said, to, reply)
            metrics.REPLY_SECONDS.observe(CLOCK.now() - update.received)
            await self._settle(said)
            return await tap
        finally:
            tap.cancel()

    async def _reply(self, said: TurnInput, pause: float = 0) -> Message | None:
        lease = Lease(self.lease.holder, self.lease.seconds + pause)
        return await self.conversations.turn(said, lease)

    async def _send(self, said: TurnInput, to: Destination, reply: Message | None) -> None:
        waits, failures = pauses(), 0
        while reply:
            if failures >= FAILURES_WITH_PICTURE:
                reply = replace(reply, picture=None)
            try:
                return await self.sender.reply(to, reply)
            except Wait as wait:
                failures += not wait.seconds
                pause = max(next(waits), wait.seconds)
                fields = {"update": said.delivery, "pause": pause}
                log.warning("A reply will be tried again: %s", wait, extra=fields)
            reply = await self._after_pause(said, pause)
        return None

    async def _after_pause(self, said: TurnInput, pause: float) -> Message | None:
        """Sleeps with the lease stretched over the pause, so that other processes keep it too."""
        try:
            reply = await self._reply(said, pause)
        except StoreUnavailable:
            await asyncio.sleep(pause)
            raise
        except asyncio.CancelledError:  # Stopping: the next run must still learn of the pause.
            with suppress(Busy, StoreUnavailable, TimeoutError):
                async with asyncio.timeout(LAST_WRITE_SECONDS):
                    await self._reply(said, pause)
            raise
        await asyncio.sleep(pause)
        return reply

    async def _settle(self, said: TurnInput) -> None:
        """Records the send, waiting for the store: starting again would send the reply twice."""
        for pause in store_pauses():
            with suppress(StoreUnavailable):
                await self.conversations.settle(said.shopper, said.delivery)
                return
            await asyncio.sleep(pause)

    async def _decline(self, update: Update, notice: str) -> None:
        text, to = self.shop.adviser.say(notice, update.language), update.destination
        if to.tap:
            await self.sender.answer_tap(to, text)
        else:
            await self.sender.tell(to, Message(((Span(text),),)), NOTICE_ATTEMPTS)
