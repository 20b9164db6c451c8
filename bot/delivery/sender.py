"""Sending through a platform, within its limits and its time."""

import asyncio
import logging
from dataclasses import replace
from functools import partial

from bot import metrics
from bot.conversation.aid import Recording
from bot.delivery.layout import laid_out, with_toast_as_text
from bot.delivery.platform import Blocked, Drop, Fatal, Platform, PlatformError, Wait
from bot.delivery.retrying import retrying
from bot.delivery.update import Destination, VoiceNote
from bot.shop.shop import Shop
from engine.language.message import Message

# A tap expires within seconds, so its answer is not worth a long wait.
TAP_ATTEMPTS = 6

log = logging.getLogger(__name__)


class Sender:
    def __init__(self, platform: Platform, shop: Shop) -> None:
        self._platform = platform
        self._shop = shop

    async def send(self, to: Destination, message: Message) -> None:
        """Makes one attempt, short enough for a lease to cover."""
        platform = self._platform
        to = to if platform.limits.can_edit and not message.anew else replace(to, editable=None)
        message = message if to.tap else with_toast_as_text(message)
        more = self._shop.adviser.say("more-buttons", message.language)
        try:
            async with asyncio.timeout(platform.call_seconds):
                await platform.send(to, laid_out(message, platform.limits, more))
        except TimeoutError:
            metrics.call_errors(platform.name).labels("reply", "timeout").inc()
            raise Wait("Timed out") from None

    async def reply(self, to: Destination, message: Message) -> None:
        """Makes one attempt, and returns if the message is sent or can never be."""
        try:
            await self.send(to, message)
        except Blocked:
            metrics.UPDATES_DROPPED.labels("blocked").inc()
        except Drop as error:
            metrics.UPDATES_DROPPED.labels("refused").inc()
            log.warning("A reply was refused: %s", error)

    async def tell(self, to: Destination, message: Message, attempts: int) -> None:
        """Sends a message that no record owes, so it is given up after some attempts."""
        try:
            await retrying(partial(self.reply, to, message), attempts)
        except Wait as error:
            log.warning("A message was given up: %s", error)

    def recording(self, note: VoiceNote) -> Recording:
        """Offers a voice note to a turn, which fetches it only if it is to be transcribed."""

        async def fetch() -> bytes | None:
            try:
                async with asyncio.timeout(self._platform.call_seconds):
                    return await retrying(partial(self._platform.download_voice, note), 2)
            except (PlatformError, Fatal, TimeoutError) as error:  # If fatal, so is the reply.
                log.warning("A voice note could not be downloaded: %s", type(error).__name__)
                return None

        return Recording(note.seconds, note.size, note.media_type, fetch)

    async def answer_tap(self, to: Destination, toast: str | None = None) -> None:
        try:
            if to.tap:
                await retrying(partial(self._platform.answer_tap, to.tap, toast), TAP_ATTEMPTS)
        except (PlatformError, Fatal) as error:
            log.debug("A tap could not be answered: %s", error)
