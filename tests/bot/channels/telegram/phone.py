"""A shopper's Telegram app, and a bot running beside it."""

import asyncio
from contextlib import asynccontextmanager, suppress

from bot.channels.telegram.service import serve_telegram
from tests.bot.processes import until


@asynccontextmanager
async def running(telegram, shop, vault):
    task = asyncio.create_task(serve_telegram(telegram.url, telegram.token, shop, vault))
    try:
        yield task
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task


class Phone:
    """`type` and `tap` return at once; `types` and `taps` wait until the bot has confirmed."""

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
        return self.telegram.push(message=self.telegram.new_message(self.chat, **fields))

    def tap(self, action, message=None):
        self._tap = str(len(self.telegram.taps))
        self.telegram.taps[self._tap] = None
        query = {"id": self._tap, "from": self.user, "chat_instance": "1", "data": action}
        return self.telegram.push(callback_query=query | {"message": message or self.messages[-1]})

    async def types(self, text=None, **fields):
        await self.confirmed(self.type(text, **fields))

    async def taps(self, action, message=None):
        await self.confirmed(self.tap(action, message))

    async def confirmed(self, update):
        await until(lambda: update not in self.telegram.unconfirmed)
