"""Delivering a reply: an edit after a tap, a new message otherwise."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import combinations, islice

from telegram import Bot
from telegram.error import BadRequest, Forbidden, InvalidToken, TelegramError, TimedOut

from bot import metrics
from bot.channels.telegram.formatting import Post, addresses, post_of, toast_of
from bot.channels.telegram.parsing import Destination
from bot.delivery.retrying import is_refusal, retrying
from engine.language.message import Message

# A tap expires within seconds, so its answer is not worth a long wait.
TAP_ATTEMPTS = 6
MOST_GUESSES = 12

log = logging.getLogger(__name__)


class Sender:
    def __init__(self, bot: Bot, seconds: float) -> None:
        self._bot = bot
        self._seconds = seconds

    async def answer_tap(self, to: Destination, message: Message | None) -> None:
        if to.tap is None:
            return
        answer = {"callback_query_id": to.tap, "text": toast_of(message) if message else None}
        try:
            call = partial(self._bot.do_api_request, "answerCallbackQuery", answer)
            await retrying(call, TAP_ATTEMPTS)
        except TelegramError as error:
            log.debug("A tap could not be answered: %s", error)

    async def show(self, to: Destination, message: Message) -> None:
        """One attempt, of `seconds` at most. It returns if the reply is sent or can never be."""
        try:
            async with asyncio.timeout(self._seconds):
                if not (to.editable and await self._edited(to, message)):
                    await _sparing_addresses(partial(self._send, to), to, message)
        except TimeoutError:
            metrics.TELEGRAM_ERRORS.labels("reply", "timeout").inc()
            raise TimedOut from None
        except Forbidden:
            metrics.UPDATES_DROPPED.labels("blocked").inc()
        except TelegramError as error:
            if isinstance(error, InvalidToken) or not is_refusal(error):
                raise
            metrics.UPDATES_DROPPED.labels("refused").inc()
            log.warning("Telegram would not take a reply: %s", error)

    async def _edited(self, to: Destination, message: Message) -> bool:
        try:
            await _sparing_addresses(partial(self._edit, to), to, message)
        except BadRequest as refusal:
            return "not modified" in refusal.message.lower()
        return True

    async def _edit(self, to: Destination, post: Post) -> None:
        place = {"chat_id": to.chat, "message_id": to.editable}
        await self._bot.do_api_request("editMessageText", post | place)

    async def _send(self, to: Destination, post: Post) -> None:
        place = {"chat_id": to.chat, "message_thread_id": to.topic}
        await self._bot.do_api_request("sendMessage", post | place)


async def _sparing_addresses(
    send: Callable[[Post], Awaitable[None]], to: Destination, message: Message
) -> None:
    """One address that Telegram dislikes fails the whole message, and it need not say which."""
    suspects = addresses(message)
    fewest_first = (c for size in range(3) for c in combinations(suspects, size))
    omissions = [*islice(fewest_first, MOST_GUESSES), tuple(suspects)]
    *earlier, last = dict.fromkeys(omissions)
    for without in earlier:
        try:
            return await send(post_of(message, without, to.addressee))
        except BadRequest as refusal:
            if not any(word in refusal.message.lower() for word in ("url", "webpage", "markup")):
                raise
    return await send(post_of(message, last, to.addressee))
