"""One update, from the conversation to the reply, however it reached us."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from bot import metrics
from bot.conversation.turn_input import TurnInput
from bot.conversation.turns import Conversations
from bot.delivery.platform import Wait
from bot.delivery.retrying import pauses, until_stored
from bot.delivery.sender import Sender
from bot.delivery.update import Declined, Destination, Undelivered, Update
from bot.shop.shop import Shop
from bot.store.clock import CLOCK
from bot.store.lease import Busy, Lease
from bot.store.store import StoreUnavailable
from engine.language.actions import AGAIN
from engine.language.message import Incoming, Message, Pressed, Span

# A platform fetches a picture before it answers, so a slow host can fail a reply for ever.
FAILURES_WITH_PICTURE = 3
NOTICE_ATTEMPTS = 6
LAST_WRITE_SECONDS = 1
_MENDABLE = ("picture", "passing")

# It sees an update before the conversation does, and returns True if it has dealt with it.
UpdateHandler = Callable[[Update], Awaitable[bool]]
# It sees an update before any handler, and returns what they get: None if that is nothing.
UpdateFilter = Callable[[Update], Awaitable[Update | None]]

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Responder:
    shop: Shop
    conversations: Conversations
    sender: Sender
    lease: Lease
    handlers: Sequence[UpdateHandler]
    filters: Sequence[UpdateFilter]

    async def handle(self, update: Update) -> None:
        """Returns when nothing more is owed. After Busy or StoreUnavailable, call it again."""
        for filtered in self.filters:
            if (passed := await filtered(update)) is None:
                return None
            update = passed
        if isinstance(update.incoming, Declined):
            return await self._decline(update, update.incoming.notice)
        for handler in self.handlers:
            if await handler(update):
                return None
        to, incoming = update.destination, update.incoming
        if isinstance(incoming, Undelivered) and incoming.cause in _MENDABLE and not incoming.tag:
            # The tag makes this the only second attempt.
            to, incoming = replace(to, tag=AGAIN), Pressed(AGAIN)
        if not isinstance(incoming, Incoming):
            return None
        said = TurnInput(
            update.shopper,
            update.delivery,
            incoming,
            update.language,
            update.contact,
            recording=self.sender.recording(update.voice) if update.voice else None,
            in_group=to.addressee is not None,
        )
        if (reply := await self._reply(said)) is None:
            # The process that sent it may have died before it answered the tap.
            return await self.sender.answer_tap(to)
        tap = asyncio.create_task(self.sender.answer_tap(to, reply.toast))
        try:
            await self._send(said, to, reply)
            metrics.REPLY_SECONDS.observe(CLOCK.now() - update.received)
            await until_stored(partial(self.conversations.settle, said.shopper, said.delivery))
            return await tap
        finally:
            tap.cancel()

    async def _reply(self, said: TurnInput, pause: float = 0) -> Message | None:
        lease = Lease(self.lease.holder, self.lease.seconds + pause)
        reply = await self.conversations.turn(said, lease)
        if reply and said.in_group:  # Screens invite typing, which a bot in a group does not hear.
            how = self.shop.adviser.say("reply-in-group", reply.language or said.language)
            return replace(reply, lines=(*reply.lines, (), (Span(how, italic=True),)))
        return reply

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

    async def _decline(self, update: Update, notice: str) -> None:
        text, to = self.shop.adviser.say(notice, update.language), update.destination
        if to.tap:
            await self.sender.answer_tap(to, text)
        else:
            await self.sender.tell(to, Message(((Span(text),),)), NOTICE_ATTEMPTS)
