"""Telegram as a platform: signing in, taking updates, and sending messages and files."""

import logging
from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from telegram import Bot, BotCommandScopeChat

from bot.channels.telegram.errors import (
    NOT_MODIFIED,
    Migrated,
    called,
    may_blame_content,
    webhook_in_the_way,
)
from bot.channels.telegram.files import LARGEST_DOWNLOAD, TRANSFER_SECONDS, fetch_file
from bot.channels.telegram.formatting import (
    LIMITS,
    LONGEST_CAPTION,
    LONGEST_TOAST,
    Post,
    posts_of,
    within,
)
from bot.channels.telegram.menus import menu_of, publish_menus
from bot.channels.telegram.polling import Poller
from bot.channels.telegram.webhook import Webhook
from bot.delivery.platform import Admit, Blocked, Drop, PlatformError
from bot.delivery.retrying import retrying
from bot.delivery.tasks import until_one_ends
from bot.delivery.update import Destination, Document, VoiceNote
from bot.shop.shop import Shop
from engine.language.message import Message

SIGN_IN_ATTEMPTS = 5
FILE_ATTEMPTS = 4

log = logging.getLogger(__name__)


class TelegramPlatform:
    name = "telegram"
    limits = LIMITS
    largest_download = LARGEST_DOWNLOAD

    def __init__(self, bot: Bot, shop: Shop, webhook: Webhook | None = None) -> None:
        self.call_seconds = bot.request.read_timeout or 0.0
        self._bot = bot
        self._shop = shop
        self._webhook = webhook
        self._poller = Poller(bot)

    async def sign_in(self, *, take_over: bool) -> None:
        bot = self._bot
        await called(bot.get_me, SIGN_IN_ATTEMPTS)
        if not self._webhook and (
            url := (await called(bot.get_webhook_info, SIGN_IN_ATTEMPTS)).url
        ):
            if not take_over:
                raise webhook_in_the_way(url)
            await called(partial(bot.delete_webhook, drop_pending_updates=False), SIGN_IN_ATTEMPTS)
        mode = "webhook" if self._webhook else "polling"
        log.info("Telegram is on: %s", bot.link, extra={"mode": mode})

    async def receive(self, admit: Admit) -> None:
        updates = (
            self._webhook.serve(self._bot, admit) if self._webhook else self._poller.run(admit)
        )
        await until_one_ends(updates, publish_menus(self._bot, self._shop))

    async def confirm(self) -> None:
        await self._poller.confirm()

    async def send(self, to: Destination, message: Message) -> None:
        try:
            await self._edit_or_send(to, message)
        except Migrated as moved:  # The old chat's messages do not move with it.
            await self._edit_or_send(Destination(moved.chat, addressee=to.addressee), message)

    async def download_voice(self, note: VoiceNote) -> bytes:
        return await fetch_file(self._bot, note.file_id)

    async def answer_tap(self, tap: str, toast: str | None) -> None:
        answer = {"callback_query_id": tap, "text": within(toast, LONGEST_TOAST) if toast else None}
        await called(partial(self._bot.do_api_request, "answerCallbackQuery", answer))

    def link(self, payload: str = "") -> str:
        return self._bot.link + (payload and f"?start={payload}")

    async def set_menu(self, chat: str, language: str, first: Mapping[str, str]) -> None:
        menu = menu_of(self._shop.adviser, language, first)
        await called(partial(self._bot.set_my_commands, menu, BotCommandScopeChat(int(chat))))

    async def download(self, chat: str, document: Document) -> bytes:
        with suppress(PlatformError):
            await called(partial(self._bot.send_chat_action, int(chat), "typing"))
        return await retrying(partial(fetch_file, self._bot, document.file_id), FILE_ATTEMPTS)

    async def send_file(self, chat: str, name: str, data: bytes, caption: str) -> None:
        send = partial(self._bot.send_document, int(chat), data, within(caption, LONGEST_CAPTION))
        await called(partial(send, filename=name, read_timeout=TRANSFER_SECONDS), FILE_ATTEMPTS)

    async def send_picture(self, chat: str, png: bytes, caption: str) -> None:
        send = partial(self._bot.send_photo, int(chat), png, within(caption, LONGEST_CAPTION))
        await called(send, FILE_ATTEMPTS)

    async def _edit_or_send(self, to: Destination, message: Message) -> None:
        """Edits the message that was tapped or, if there is none or that fails, sends a new one."""
        if to.editable:
            try:
                place = {"message_id": int(to.editable)}
                return await self._post("editMessageText", place, to, message)
            except (Blocked, Migrated):
                raise
            except Drop as refusal:
                if NOT_MODIFIED in str(refusal).lower():
                    return None
        place = {"message_thread_id": int(to.topic)} if to.topic else {}
        return await self._post("sendMessage", place, to, message)

    async def _post(self, method: str, place: Post, to: Destination, message: Message) -> None:
        """Posts a message, leaving out more of its addresses each time that Telegram refuses it."""
        for post in posts_of(message, to.addressee):
            try:
                request = post | place | {"chat_id": int(to.chat)}
                await called(partial(self._bot.do_api_request, method, request))
                return
            except Drop as refusal:
                if not may_blame_content(refusal):
                    raise
                last = refusal
        raise last
