"""Updates that were confirmed to their platform before they were answered.

They are one value in the store, with a leased batch for each process that has any. A process renews
its batch while it lives; one that is not renewed goes to whichever process looks next.
"""

import asyncio
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from pydantic import Field

from bot.conversation.privacy import DELIVERY_LIFETIME
from bot.delivery.update import Update
from bot.store.clock import CLOCK
from bot.store.formats import Json, Versioned
from bot.store.lease import Lease
from bot.store.store import StoreUnavailable
from bot.store.vault import Vault


class LeasedBatch(Json):
    until: float = 0
    updates: list[Update] = Field(default_factory=list, alias="arrivals")


class Batches(Versioned):
    by_holder: dict[int, LeasedBatch] = Field(default_factory=dict)


class Inbox:
    def __init__(self, vault: Vault, channel: str, lease: Lease) -> None:
        self._slot = vault.slot(f"{channel}-inbox")
        self._lease = lease
        self._taken: list[Update] = []
        self._oldest_elsewhere: dict[str, float] = {}
        self._one_at_a_time = asyncio.Lock()
        self._looked = self._failed = 0.0

    async def has_earlier(self, update: Update) -> bool:
        """Says whether another process has an earlier update from this chat.

        Updates that come together share one look at the store, and its failure.
        """
        asked = time.time()
        async with self._one_at_a_time:
            if asked < self._failed <= time.time():
                raise StoreUnavailable
            if self._looked <= update.received:
                with self._looking():
                    self._split(await self._slot.read())
        return self._oldest_elsewhere.get(update.destination.chat, math.inf) < update.received

    async def keep(self, updates: list[Update], *, leaving: bool = False) -> list[Update]:
        """Makes these this process's batch, and returns what it has taken over besides.

        A process that is `leaving` takes nothing over, and its batch is free at once.
        """
        async with self._one_at_a_time:
            with self._looking():
                await self._slot.change(partial(self._with, updates, leaving), DELIVERY_LIFETIME)
        taken, self._taken = self._taken, []
        return taken

    def _with(self, updates: list[Update], leaving: bool, data: bytes | None) -> bytes | None:
        own, others = self._split(data)
        lapsed = [
            h for h, batch in others.items() if not (leaving or self._lease.runs(batch.until))
        ]
        found = [update for holder in lapsed for update in others.pop(holder).updates]
        # Remembered, since a write that seems to fail may have moved them to this batch.
        self._taken = list(dict.fromkeys(self._taken + found))
        fresh = not updates or self._lease.runs(own.until - self._lease.seconds / 2)
        if own.updates == updates and fresh and not (self._taken or leaving):
            return data
        until = 0 if leaving else self._lease.end()
        own = LeasedBatch(until=until, updates=updates + self._taken)
        batches = others | ({self._lease.holder: own} if own.updates else {})
        return Batches(by_holder=batches).dump() if batches else None

    def _split(self, data: bytes | None) -> tuple[LeasedBatch, dict[int, LeasedBatch]]:
        """Parts this process's batch from the others, and notes each chat's oldest in those."""
        others = Batches.load(data).by_holder
        own = others.pop(self._lease.holder, LeasedBatch())
        waiting = [update for batch in others.values() for update in batch.updates]
        waiting.sort(key=lambda update: -update.received)
        self._oldest_elsewhere = {update.destination.chat: update.received for update in waiting}
        return own, others

    @contextmanager
    def _looking(self) -> Iterator[None]:
        started = CLOCK.now()
        try:
            yield
        except StoreUnavailable:
            self._failed = time.time()
            raise
        self._looked = started
