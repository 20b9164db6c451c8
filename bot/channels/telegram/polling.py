"""Long polling that confirms an update only once it is handled.

Telegram confirms by offset, so the offset stops at the oldest unfinished update. Up to 99 later
ones are handled meanwhile: shoppers side by side, and each shopper's in order.
"""

import asyncio
import logging
from contextlib import suppress

from telegram import Bot
from telegram.error import Conflict, InvalidToken, TelegramError

from bot.channels.telegram.arrival import WANTED_UPDATES, Arrival, RawUpdate, arrival_of
from bot.channels.telegram.channel import Channel
from bot.channels.telegram.retrying import pause_after, pauses
from bot.channels.telegram.transport import CALL_SECONDS

POLL_SECONDS = 25
# An unconfirmed update makes every poll return at once, so polls are spaced while there is one.
BUSY_POLL_SECONDS = 0.6
DRAIN_SECONDS = 5

log = logging.getLogger(__name__)


class Poller:
    def __init__(self, bot: Bot, channel: Channel) -> None:
        self._bot = bot
        self._channel = channel
        self._unconfirmed: dict[int, asyncio.Task[None]] = {}
        self._latest: dict[str, asyncio.Task[None]] = {}
        self._offset: int | None = None

    async def run(self) -> None:
        """Until cancelled; then what is in hand gets a few seconds to finish."""
        try:
            while True:
                for update in await self._poll():
                    if update["update_id"] not in self._unconfirmed:
                        self._unconfirmed[update["update_id"]] = self._start(update)
                await self._advance(list(self._unconfirmed.values())[:1], BUSY_POLL_SECONDS)
        except asyncio.CancelledError:
            await self._drain()
            raise
        finally:
            for task in self._unconfirmed.values():
                task.cancel()
            await asyncio.gather(*self._unconfirmed.values(), return_exceptions=True)

    async def _poll(self) -> list[RawUpdate]:
        waits = pauses()
        while True:
            try:
                updates = await self._get_updates(POLL_SECONDS, CALL_SECONDS)
            except InvalidToken:
                raise
            except TelegramError as error:
                log.warning(_trouble(error))
                await asyncio.sleep(pause_after(error, next(waits)))
            else:
                # Sent once only: after an idle week, ids may start again from a lower number.
                self._offset = None
                return updates

    async def _get_updates(self, wait: int, patience: float) -> list[RawUpdate]:
        # Not Bot.get_updates, which fails the whole batch, for ever, on one update it cannot
        # parse. Telegram ignores the case of the name; the library warns about its own spelling.
        request = {"offset": self._offset, "timeout": wait, "allowed_updates": WANTED_UPDATES}
        updates: list[RawUpdate] = await self._bot.do_api_request(
            "getupdates", request, read_timeout=wait + patience
        )
        return updates

    def _start(self, update: RawUpdate) -> asyncio.Task[None]:
        arrival = arrival_of(update, self._bot.username)
        if arrival is None:
            return asyncio.create_task(asyncio.sleep(0))
        task = asyncio.create_task(self._handle(arrival, self._latest.get(arrival.shopper)))
        self._latest[arrival.shopper] = task
        return task

    async def _handle(self, arrival: Arrival, earlier: asyncio.Task[None] | None) -> None:
        if earlier:
            await earlier
        await self._channel.handle(arrival)
        if self._latest[arrival.shopper] is asyncio.current_task():
            del self._latest[arrival.shopper]

    async def _advance(self, awaited: list[asyncio.Task[None]], patience: float) -> None:
        if awaited:
            await asyncio.wait(awaited, timeout=patience)
        for update_id, task in list(self._unconfirmed.items()):
            if not task.done():
                return
            task.result()
            del self._unconfirmed[update_id]
            self._offset = update_id + 1

    async def _drain(self) -> None:
        with suppress(TelegramError):
            await self._advance(list(self._unconfirmed.values()), DRAIN_SECONDS)
            if self._offset is not None:
                await self._get_updates(wait=0, patience=4)


def _trouble(error: TelegramError) -> str:
    if not isinstance(error, Conflict):
        return f"Telegram cannot be reached ({error}). Trying again."
    if "webhook" in error.message.lower():
        return "Another program has set a webhook for this bot, and gets its messages. Stop it."
    return "Another program is polling with this bot's token, and takes some messages. Stop it."
