"""The shop's replies over HTTP, by long polling."""

import asyncio
import re
import time

from aiohttp import web

from bot.channels.web.limits import refusal
from bot.channels.web.wire import message_as_json
from bot.conversation.replies import reply_message
from bot.requests.thread import Thread, ThreadLine
from bot.requests.threads import Threads
from bot.store.vault import Vault
from engine.dialogue import events
from engine.language.actions import encode
from engine.language.voice import Voice

# Within the time that proxies allow a quiet connection.
WAIT_SECONDS = 20.0
# The reply may be written by another replica, and a store cannot announce it.
LOOK_SECONDS = 1.0
MOST_HELD = 500


class ThreadPolls:
    def __init__(self, vault: Vault) -> None:
        self._threads = Threads(vault)
        self._held = 0

    async def answer(
        self, request: web.Request, person: str, voice: Voice, seen: int
    ) -> web.Response:
        """Returns the lines past `?after=`, once the shop has added one or the wait is over.

        `seen` is the number of the last line that any of the shopper's pages has shown.
        """
        if not re.fullmatch("[0-9]{1,16}", given := request.query.get("after", "0")):
            raise refusal(web.HTTPBadRequest(), "after: give the number of a line, or 0")
        thread = await self._awaited(request, self._threads.id_of(person), after := int(given))
        body: dict[str, object] = {"open": thread.is_open, "lines": [], "action": None}
        if replies := thread.replies_after(after):
            # The page sends this once it has shown them, and only then does the shop hear it.
            body["action"] = encode(events.SawReply(replies[-1].number, not thread.is_open), 0)
            body["unseen"] = any(line.number > seen and line.text for line in replies)
            news = (line for line in thread.lines if line.number > after)
            body["lines"] = [_line(voice, line) for line in news if line.owner or line.text]
        return web.json_response(body)

    async def _awaited(self, request: web.Request, thread_id: str, after: int) -> Thread:
        deadline = time.monotonic() + (WAIT_SECONDS if self._held < MOST_HELD else 0)
        self._held += 1
        try:
            while True:
                thread = await self._threads.read(thread_id)
                waits = request.transport and time.monotonic() < deadline
                if thread.replies_after(after) or not (thread.is_open and waits):
                    return thread
                await asyncio.sleep(LOOK_SECONDS)
        finally:
            self._held -= 1


def _line(voice: Voice, line: ThreadLine) -> dict[str, object]:
    if not line.owner:
        return {"number": line.number, "said": line.text}
    message = reply_message(voice, line, with_screen=False)
    return {"number": line.number, "message": message_as_json(message)}
