"""One arrival, from the conversation to the reply, however it reached us."""

import asyncio
import logging
import time
from contextlib import suppress
from dataclasses import replace
from functools import partial

from telegram import Bot
from telegram.error import InvalidToken, RetryAfter, TelegramError

from bot import metrics
from bot.channels.telegram.inline import answer_search
from bot.channels.telegram.parsing import Arrival, Declined, Searched
from bot.channels.telegram.sender import Sender
from bot.conversation.turns import Busy, Conversations, Lease
from bot.delivery.retrying import pause_after, pauses, retrying, store_pauses
from bot.owner.chat.router import Desk
from bot.shop.shop import Shop
from bot.store.store import StoreUnavailable
from engine.language.message import Incoming, Message, Span

# Telegram fetches a picture before it answers, so a slow host can fail a reply for ever.
FAILURES_WITH_PICTURE = 3
NOTICE_ATTEMPTS = 6
LAST_WRITE_SECONDS = 1

log = logging.getLogger(__name__)


class Channel:
    def __init__(
        self,
        bot: Bot,
        shop: Shop,
        conversations: Conversations,
        sender: Sender,
        desk: Desk,
        lease: Lease,
    ) -> None:
        self._bot = bot
        self._desk = desk
        self._shop = shop
        self._conversations = conversations
        self._sender = sender
        self._lease = lease

    async def handle(self, arrival: Arrival) -> None:
        """Returns when nothing more is owed. After Busy or StoreUnavailable, call it again."""
        if isinstance(arrival.incoming, Declined):
            await self._decline(arrival, arrival.incoming.notice)
            return
        if isinstance(arrival.incoming, Searched):
            await answer_search(self._bot, self._shop, arrival, arrival.incoming)
            return
        if await self._desk.took(arrival):
            return
        reply = await self._reply(arrival, arrival.incoming)
        if reply is None:  # The process that sent it may have died before it answered the tap.
            await self._sender.answer_tap(arrival.destination, None)
            return
        tap = asyncio.create_task(self._sender.answer_tap(arrival.destination, reply))
        try:
            await self._send(arrival, arrival.incoming, reply)
            metrics.REPLY_SECONDS.observe(time.time() - arrival.received)
            await self._settle(arrival)
            await tap
        finally:
            tap.cancel()

    async def _reply(
        self, arrival: Arrival, incoming: Incoming, pause: float = 0
    ) -> Message | None:
        lease = Lease(self._lease.holder, self._lease.seconds + pause)
        return await self._conversations.turn(
            arrival.shopper, arrival.delivery, incoming, arrival.language, lease, arrival.contact
        )

    async def _send(self, arrival: Arrival, incoming: Incoming, reply: Message | None) -> None:
        waits, failures = pauses(), 0
        while reply:
            if failures >= FAILURES_WITH_PICTURE:
                reply = replace(reply, picture=None)
            try:
                await self._sender.show(arrival.destination, reply)
                return
            except InvalidToken:  # The update stays owed, for a run with the right token.
                raise
            except TelegramError as error:
                failures += not isinstance(error, RetryAfter)
                pause = pause_after(error, next(waits))
                fields = {"update": arrival.delivery, "pause": pause}
                log.warning("A reply will be tried again: %s", error, extra=fields)
            reply = await self._after_pause(arrival, incoming, pause)

    async def _after_pause(
        self, arrival: Arrival, incoming: Incoming, pause: float
    ) -> Message | None:
        """The lease is stretched over the pause, so that other processes keep it too."""
        try:
            reply = await self._reply(arrival, incoming, pause)
        except StoreUnavailable:
            await asyncio.sleep(pause)
            raise
        except asyncio.CancelledError:  # Stopping: the next run must still learn of the pause.
            with suppress(Busy, StoreUnavailable, TimeoutError):
                async with asyncio.timeout(LAST_WRITE_SECONDS):
                    await self._reply(arrival, incoming, pause)
            raise
        await asyncio.sleep(pause)
        return reply

    async def _settle(self, arrival: Arrival) -> None:
        """Starting again from the turn would send the reply twice, so this waits for the store."""
        for pause in store_pauses():
            with suppress(StoreUnavailable):
                await self._conversations.settle(arrival.shopper, arrival.delivery)
                return
            await asyncio.sleep(pause)

    async def _decline(self, arrival: Arrival, notice: str) -> None:
        text, to = self._shop.adviser.say(notice, arrival.language), arrival.destination
        message = Message(((Span(text),),), toast=text)
        if to.tap:
            await self._sender.answer_tap(to, message)
            return
        with suppress(TelegramError):
            await retrying(partial(self._sender.show, to, message), NOTICE_ATTEMPTS)
