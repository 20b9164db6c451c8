"""Owners and shoppers who press buttons by their labels."""

import asyncio

from tests.bot.channels.telegram.phone import Phone
from tests.bot.processes import PATIENCE, until

OWNER = 7_000_000_007
SECRET = "a secret that is long enough"


async def eventually(check):
    async with asyncio.timeout(PATIENCE):
        while not await check():  # noqa: ASYNC110
            await asyncio.sleep(0.005)


class Person(Phone):
    def action(self, label):
        return next(b["callback_data"] for b in self.buttons if label in b["text"])

    async def presses(self, label):
        await self.taps(self.action(label))
        return self.text

    async def says(self, text=None, **fields):
        """The reply, past the welcome that an owner's first message brings."""
        before = len(self.messages)
        self.type(text, **fields)
        await until(lambda: len(self.messages) > before and not self._welcomed_just_now())
        return self.messages[-1].get("text") or self.messages[-1]["caption"]

    def _welcomed_just_now(self):
        return "/restore" in self.messages[-1].get("text", "")

    async def uploads(self, content, name="new.csv", **claims):
        data = content.encode() if isinstance(content, str) else content
        file_id = f"file-{len(self.telegram.files)}"
        self.telegram.files[file_id] = data
        about = {"file_id": file_id, "file_name": name, "file_size": len(data)}
        return await self.says(document=about | claims)

    async def asks_about(self, product, note=None):
        await self.says(f"/start p-{product}")
        await self.presses("Ask the shop")
        if note:
            await self.says(note)
        return await self.presses("Send")

    async def searches(self, words):
        query_id = f"search-{len(self.telegram.searches)}"
        self.telegram.searches[query_id] = None
        query = {"id": query_id, "from": self.user, "query": words, "offset": ""}
        self.telegram.push(inline_query=query)
        await until(lambda: self.telegram.searches[query_id] is not None)
        return self.telegram.searches[query_id]
