"""A shopper's WhatsApp, and a bot running beside it."""

import asyncio
import time
from contextlib import asynccontextmanager, suppress

from aiohttp.test_utils import TestServer

from bot.app.settings import Settings
from bot.app.whatsapp import serve_whatsapp
from bot.channels.web.routes import application
from bot.channels.whatsapp.webhook import WhatsAppWebhook
from tests.bot.processes import until


@asynccontextmanager
async def running(meta, shop, vault, links=None, **more):
    """The bot in this process, as one of the replicas that Meta posts to. Yields its address."""
    settings = Settings(**meta.settings | more)
    (webhook := WhatsAppWebhook(settings.whatsapp)).mount(routes := application(shop, vault))
    async with TestServer(routes) as server:
        links = {} if links is None else links
        task = asyncio.create_task(serve_whatsapp(settings, shop, vault, webhook, links))
        await until(lambda: webhook._receiver or task.done())
        meta.replicas.append(url := str(server.make_url("")))
        try:
            yield url
        finally:
            meta.replicas.remove(url)
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task


def text_of(sent):
    return sent["text"]["body"] if sent["type"] == "text" else sent["interactive"]["body"]["text"]


def options_of(sent):
    """The buttons or rows of a message, each with an id, a title and perhaps a description."""
    action = sent.get("interactive", {}).get("action", {})
    rows = [row for section in action.get("sections", ()) for row in section["rows"]]
    return rows or [button["reply"] for button in action.get("buttons", ())]


class WhatsAppPhone:
    """`type` and `tap` return at once; `types`, `taps` and `presses` wait for the reply."""

    def __init__(self, meta, number=1, *, hidden=False, name="Shopper"):
        self.meta, self.name, self.chat = meta, name, f"BR.{number:020}"
        self.number = None if hidden else f"55119{number:08}"
        meta.users |= {self.chat: self.chat, self.number: self.chat}

    @property
    def messages(self):
        return self.meta.chats[self.chat]

    @property
    def text(self):
        return text_of(self.messages[-1])

    @property
    def options(self):
        return {option["title"]: option for option in options_of(self.messages[-1])}

    @property
    def actions(self):
        return [option["id"] for option in options_of(self.messages[-1])]

    @property
    def picture(self):
        return self.messages[-1]["interactive"].get("header", {}).get("image", {}).get("link")

    def value(self, kind, content, **more):
        self.meta.last_heard[self.chat] = now = time.time()
        contact = {"profile": {"name": self.name}, "user_id": self.chat}
        message = {"id": f"wamid.HBgL{next(self.meta.ids)}==", "timestamp": str(int(now))}
        message |= {"from_user_id": self.chat, "type": kind, kind: content} | more
        if self.number:
            contact["wa_id"] = message["from"] = self.number
        return {"contacts": [contact], "messages": [message]}

    def send(self, kind, content, **more):
        return self.meta.push(self.value(kind, content, **more))

    def type(self, text):
        return self.send("text", {"body": text})

    def tap(self, action, kind="list_reply"):
        return self.send("interactive", {"type": kind, kind: {"id": action, "title": "-"}})

    async def sends(self, kind, content):
        return await self._answered(self.send(kind, content))

    async def types(self, text):
        return await self._answered(self.type(text))

    async def taps(self, action):
        is_list = self.messages[-1].get("interactive", {}).get("type") == "list"
        return await self._answered(self.tap(action, "list_reply" if is_list else "button_reply"))

    async def presses(self, label):
        return await self.taps(next(o["id"] for title, o in self.options.items() if label in title))

    async def _answered(self, value):
        before = len(self.messages)
        await until(lambda: len(self.messages) > before and value not in self.meta.unconfirmed)
        return self.text
