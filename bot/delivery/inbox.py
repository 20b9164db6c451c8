"""Updates that were confirmed to their platform before they were answered.

They are one value in the store, with a leased batch for each process that has any. A process renews
its batch while it lives; one that is not renewed goes to whichever process looks next.
"""

import math
from functools import partial

from pydantic import Field

from bot.conversation.privacy import DELIVERY_LIFETIME
from bot.delivery.update import Update
from bot.store.batcher import Batcher
from bot.store.formats import Json, Versioned
from bot.store.lease import Lease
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
        self._looks = Batcher(self._look)
        self._parsed: dict[bytes | None, Batches] = {}

    async def has_earlier(self, update: Update) -> bool:
        """Says whether another process has, or is handing over, an earlier update from this chat.

        Updates that come together share one look at the store, and its failure.
        """
        return await self._looks.submit(update)

    async def keep(self, updates: list[Update], *, leaving: bool = False) -> list[Update]:
        """Makes these this process's batch, and returns what it has taken over besides.

        A process that is `leaving` takes nothing over, and its batch is free at once.
        """
        await self._slot.change(partial(self._with, updates, leaving), DELIVERY_LIFETIME)
        taken, self._taken = self._taken, []
        return taken

    async def _look(self, updates: list[Update]) -> list[bool]:
        _, others = self._split(await self._slot.read())
        waiting = self._taken + [update for batch in others.values() for update in batch.updates]
        waiting.sort(key=lambda update: -update.received)
        oldest = {update.destination.chat: update.received for update in waiting}
        return [oldest.get(u.destination.chat, math.inf) < u.received for u in updates]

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
        kept = Batches(by_holder=batches)
        new = kept.dump() if batches else None
        self._parsed = {data: self._parsed[data], new: kept}
        return new

    def _split(self, data: bytes | None) -> tuple[LeasedBatch, dict[int, LeasedBatch]]:
        """Parts this process's batch from the others."""
        if data not in self._parsed:  # It is mostly what was last read or written.
            self._parsed = {data: Batches.load(data)}
        others = dict(self._parsed[data].by_holder)
        return others.pop(self._lease.holder, LeasedBatch()), others
