"""A shopper's Telegram app, and a bot running beside it."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from aiohttp.test_utils import TestServer

from bot.app.settings import Settings
from bot.app.telegram import serve_telegram, webhook_of
from bot.channels.web.routes import application
from engine.dialogue.venue import Venue
from tests.bot.processes import until

VENUE = Venue("telegram", knows_contact=True)
WEBHOOK_URL = "https://bot.shop.example/telegram"


def settings_for(telegram, **more):
    return Settings(telegram_bot_token=telegram.token, telegram_api_url=telegram.url, **more)


@asynccontextmanager
async def running(telegram, shop, vault, *, webhook=False, take_over=False, **more):
    """The bot in this process. With `webhook`, it is one of the replicas that Telegram posts to."""
    settings = settings_for(telegram, whichone_webhook_url=WEBHOOK_URL if webhook else None, **more)
    hook = webhook_of(settings)
    async with AsyncExitStack() as stack:
        if hook:
            hook.mount(routes := application(shop, vault, settings.web))
            url = str((await stack.enter_async_context(TestServer(routes))).make_url(""))
            telegram.courier.replicas.append(url)
            stack.callback(telegram.courier.replicas.remove, url)
        task = asyncio.create_task(serve_telegram(settings, shop, vault, hook, take_over=take_over))
        try:
            yield task
        finally:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task


class Phone:
    """`type` and `tap` return at once; `types` and `taps` wait for a reply and confirmation."""

    def __init__(self, telegram, user=5_000_000_001, language="en", chat=None):
        self.telegram, self.chat = telegram, chat or user
        self.user = {"id": user, "is_bot": False, "first_name": "Shopper"}
        if language:
            self.user["language_code"] = language

    @property
    def messages(self):
        return list(self.telegram.chats[self.chat].values())

    @property
    def text(self):
        return self.messages[-1]["text"]

    @property
    def rows(self):
        return self.messages[-1].get("reply_markup", {}).get("inline_keyboard", [])

    @property
    def buttons(self):
        return [button for row in self.rows for button in row]

    @property
    def actions(self):
        return [button["callback_data"] for button in self.buttons if "callback_data" in button]

    @property
    def toast(self):
        return self.telegram.taps[self._tap]

    def type(self, text=None, **fields):
        fields |= {"from": self.user} | ({} if text is None else {"text": text})
        self.written = self.telegram.new_message(self.chat, **fields)
        return self.telegram.pass_on("message", dict(self.written))

    def edit(self, message=None, seconds_later=20, **changes):
        """Edits a message, by default the last. With no changes, it is what a reaction sends."""
        message = message or self.written
        message.update(changes, edit_date=message["date"] + seconds_later)
        return self.telegram.pass_on("edited_message", dict(message))

    def tap(self, action, message=None):
        self._tap = str(len(self.telegram.taps))
        self.telegram.taps[self._tap] = None
        query = {"id": self._tap, "from": self.user, "chat_instance": "1", "data": action}
        return self.telegram.push(callback_query=query | {"message": message or self.messages[-1]})

    async def types(self, text=None, **fields):
        await self._answered(self.type(text, **fields))

    async def edits(self, message=None, **changes):
        await self._answered(self.edit(message, **changes))

    async def taps(self, action, message=None):
        await self._answered(self.tap(action, message))
        await until(lambda: self.toast is not None)

    async def _answered(self, update):
        replies = len(self.telegram.shown[self.chat])
        await until(lambda: len(self.telegram.shown[self.chat]) > replies)
        await self.confirmed(update)

    async def confirmed(self, update):
        await until(lambda: update not in self.telegram.unconfirmed)
