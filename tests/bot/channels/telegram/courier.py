"""The Bot API double's side of a webhook."""

import asyncio
from collections import defaultdict, deque
from contextlib import asynccontextmanager, suppress
from itertools import count

import aiohttp
from yarl import URL


def queue_of(update):
    """Messages and taps travel apart, so one shopper's may be at two replicas at once."""
    if tap := update.get("callback_query"):
        return "tap", tap["from"]["id"]
    if search := update.get("inline_query"):
        return "search", search["from"]["id"]
    message = update.get("message") or update.get("edited_message", {})
    return "message", message.get("chat", {}).get("id")


class Courier:
    """Posts each queue's updates in order, to `replicas` in turn, until it gets a 2xx."""

    def __init__(self, telegram):
        self.telegram, self.replicas, self.secret = telegram, [], None
        self._queues, self._tasks, self._turns = defaultdict(deque), set(), count()

    @asynccontextmanager
    async def running(self):
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as self._client:
            try:
                yield
            finally:
                for task in self._tasks:
                    task.cancel()
                await asyncio.gather(*self._tasks, return_exceptions=True)

    def begin(self, secret, connections):
        first, self.secret = self.secret is None, secret
        if first:
            self._connections = asyncio.Semaphore(connections)
            for update in self.telegram.unconfirmed:
                self.carry(update)

    def carry(self, update):
        if self.secret is not None:
            queue = self._queues[name := queue_of(update)]
            queue.append(update)
            if len(queue) == 1:
                self._start(self._empty(name))

    def duplicate(self, update):
        """Outside its queue, as when an earlier attempt is still on its way."""
        self._start(self.post(update))

    async def post(self, update, replica=None):
        """The status, or None if there was no answer."""
        with suppress(aiohttp.ClientError):
            replica = replica or self.replicas[next(self._turns) % len(self.replicas)]
            address = URL(replica).with_path(URL(self.telegram.webhook).path)
            headers = {"X-Telegram-Bot-Api-Secret-Token": self.secret}
            async with self._client.post(address, json=update, headers=headers) as response:
                return response.status

    def _start(self, work):
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    async def _empty(self, name):
        queue = self._queues[name]
        while queue:
            async with self._connections:
                status = await self.post(queue[0]) if self.replicas else None
            if status and status // 100 == 2:
                self.telegram.unconfirmed.remove(queue.popleft())
            else:
                await asyncio.sleep(0.1)
        del self._queues[name]
