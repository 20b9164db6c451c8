"""Delivering a reply: an edit after a tap, a new message otherwise."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import combinations, islice

from telegram import Bot
from telegram.error import BadRequest, Forbidden, InvalidToken, TelegramError

from bot.channels.telegram.arrival import Destination
from bot.channels.telegram.post import Post, addresses, post_of, toast_of
from bot.channels.telegram.retrying import retrying
from engine.language.message import Message

# A tap expires within seconds, so its answer is not worth a long wait.
TAP_ATTEMPTS = 3
MOST_GUESSES = 12

log = logging.getLogger(__name__)


class Sender:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    async def deliver(self, to: Destination, message: Message | None) -> None:
        """Returns once the reply is sent or can never be. With no message, a tap is answered."""
        await asyncio.gather(self._answer_tap(to, message), self._show(to, message))

    async def _answer_tap(self, to: Destination, message: Message | None) -> None:
        if to.tap is None:
            return
        toast = toast_of(message) if message else None
        answer = partial(self._bot.answer_callback_query, to.tap, toast)
        try:
            await retrying(answer, TAP_ATTEMPTS)
        except TelegramError as error:
            log.debug("A tap could not be answered: %s", error)

    async def _show(self, to: Destination, message: Message | None) -> None:
        if message is None:
            return
        try:
            if not (to.editable and await self._edited(to, message)):
                await _sparing_addresses(partial(self._send, to), message)
        except Forbidden:
            log.debug("A shopper has blocked the bot.")
        except InvalidToken:  # The update stays unconfirmed, for a run with the right token.
            raise
        except TelegramError as error:
            log.warning("Telegram would not take a reply: %s", error)

    async def _edited(self, to: Destination, message: Message) -> bool:
        try:
            await _sparing_addresses(partial(self._edit, to), message)
        except BadRequest as refusal:
            return "not modified" in refusal.message.lower()
        return True

    async def _edit(self, to: Destination, post: Post) -> None:
        await self._bot.edit_message_text(
            post.text,
            to.chat,
            to.editable,
            entities=post.entities,
            reply_markup=post.keyboard,
            link_preview_options=post.preview,
        )

    async def _send(self, to: Destination, post: Post) -> None:
        await self._bot.send_message(
            to.chat,
            post.text,
            entities=post.entities,
            reply_markup=post.keyboard,
            link_preview_options=post.preview,
            message_thread_id=to.topic,
        )


async def _sparing_addresses(send: Callable[[Post], Awaitable[None]], message: Message) -> None:
    """One address that Telegram dislikes fails the whole message, and it need not say which."""
    suspects = addresses(message)
    fewest_first = (c for size in range(3) for c in combinations(suspects, size))
    omissions = [*islice(fewest_first, MOST_GUESSES), tuple(suspects)]
    *earlier, last = dict.fromkeys(omissions)
    for without in earlier:
        try:
            return await retrying(partial(send, post_of(message, without)))
        except BadRequest as refusal:
            if not any(word in refusal.message.lower() for word in ("url", "webpage", "markup")):
                raise
    return await retrying(partial(send, post_of(message, last)))
