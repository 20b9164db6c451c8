"""Long polling. Telegram confirms by offset, so it stops at the oldest update that is not safe."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from telegram import Bot
from telegram.error import Conflict

from bot.channels.telegram.errors import called
from bot.channels.telegram.parsing import update_of
from bot.channels.telegram.wire import WANTED_UPDATES, RawUpdate
from bot.delivery.platform import Admit, Fatal, PlatformError
from bot.delivery.retrying import pauses

POLL_SECONDS = 25
# A poll brings every unconfirmed update again, at once, so it waits this long for them to be safe.
BUSY_POLL_SECONDS = 0.6
LAST_POLL_SECONDS = 2

log = logging.getLogger(__name__)


class Poller:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._unconfirmed: dict[int, asyncio.Event] = {}
        self._offset: int | None = None

    async def run(self, admit: Admit) -> None:
        while True:
            for update in await self._poll():
                if update["update_id"] not in self._unconfirmed:
                    safe = await admit(update_of(update, self._bot.username))
                    self._unconfirmed[update["update_id"]] = safe
            with suppress(TimeoutError):
                async with asyncio.timeout(BUSY_POLL_SECONDS):
                    for safe in self._unconfirmed.values():
                        await safe.wait()
            self._advance()

    async def confirm(self) -> None:
        """Tells Telegram what has become safe since `run` was cancelled."""
        self._advance()
        if self._offset is not None:
            with suppress(PlatformError, Fatal):
                await self._get_updates(wait=0, patience=LAST_POLL_SECONDS)

    async def _poll(self) -> list[RawUpdate]:
        waits = pauses()
        while True:
            try:
                updates = await self._get_updates(POLL_SECONDS, self._bot.request.read_timeout or 0)
            except PlatformError as error:
                log.warning(_trouble(error))
                await asyncio.sleep(max(next(waits), error.seconds))
            else:
                # Sent once only: after an idle week, ids may start again from a lower number.
                self._offset = None
                return updates

    async def _get_updates(self, wait: int, patience: float) -> list[RawUpdate]:
        # Not Bot.get_updates, which fails the whole batch, for ever, on one update it cannot parse.
        request = {"offset": self._offset, "timeout": wait, "allowed_updates": WANTED_UPDATES}
        poll = partial(self._bot.do_api_request, "getUpdates", request)
        updates: list[RawUpdate] = await called(partial(poll, read_timeout=wait + patience))
        return updates

    def _advance(self) -> None:
        for update_id, safe in list(self._unconfirmed.items()):
            if not safe.is_set():
                return
            del self._unconfirmed[update_id]
            self._offset = update_id + 1


def _trouble(error: PlatformError) -> str:
    if not isinstance(error.__cause__, Conflict):
        return f"Telegram cannot be reached ({error}). Trying again."
    if "webhook" in str(error).lower():
        return (
            "Another program has set a webhook for this bot, and gets its messages. Stop it, "
            "then start this one again with --take-over."
        )
    return (
        "Another program is polling with this bot's token, and takes some messages. Stop it. "
        "To run several replicas, set WHICHONE_WEBHOOK_URL."
    )
