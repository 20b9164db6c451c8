"""One arrival, from the conversation to the reply, however it reached us."""

import asyncio
import logging

from telegram.error import InvalidToken

from bot.channels.telegram.arrival import Arrival
from bot.channels.telegram.retrying import pauses
from bot.channels.telegram.sender import Sender
from bot.conversation import Conversations
from bot.store.store import StoreUnavailable
from engine.language.message import Message

log = logging.getLogger(__name__)


class Channel:
    def __init__(self, conversations: Conversations, sender: Sender) -> None:
        self._conversations = conversations
        self._sender = sender

    async def handle(self, arrival: Arrival) -> None:
        """Returns when the update may be confirmed. It waits out a store that is away."""
        reply = await self._reply(arrival)
        try:
            await self._sender.deliver(arrival.destination, reply)
        except InvalidToken:
            raise
        except Exception:  # Left unconfirmed, it would come back and fail for ever.
            log.exception("A reply could not be sent.")

    async def _reply(self, arrival: Arrival) -> Message | None:
        waits = pauses()
        while True:
            try:
                return await self._conversations.turn(
                    arrival.shopper, arrival.delivery, arrival.incoming, arrival.language
                )
            except StoreUnavailable as error:
                log.warning("A shopper is waiting. %s", error)
                await asyncio.sleep(next(waits))
