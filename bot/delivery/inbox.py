"""Updates that were confirmed to Telegram before they were answered.

They are one value in the store, with a shelf for each process that has any. A process renews its
shelf while it lives; one that is not renewed goes to whichever process looks next.
"""

import asyncio
import math
import time
from dataclasses import dataclass, field
from typing import Literal

from pydantic import BaseModel, ValidationError

from bot.channels.telegram.parsing import Arrival
from bot.conversation.privacy import DELIVERY_LIFETIME
from bot.conversation.turns import Lease
from bot.errors import SetupError
from bot.store.sealing import BrokenSeal, UnknownFormat
from bot.store.store import StoreUnavailable
from bot.store.vault import Entry, Vault

SECTION = "telegram-inbox"


@dataclass(frozen=True)
class Shelf:
    until: float = 0
    arrivals: list[Arrival] = field(default_factory=list)


class Shelves(BaseModel):
    format: Literal[1] = 1
    by_holder: dict[int, Shelf] = {}


class Inbox:
    def __init__(self, vault: Vault, lease: Lease) -> None:
        self._vault = vault
        self._lease = lease
        self._taken: list[Arrival] = []
        self._oldest_elsewhere: dict[int, float] = {}
        self._one_at_a_time = asyncio.Lock()
        self._looked = self._failed = 0.0

    async def has_earlier(self, arrival: Arrival) -> bool:
        """Whether another process has an earlier update from this chat.

        Arrivals that come together share one look at the store, and its failure.
        """
        asked = time.time()
        async with self._one_at_a_time:
            if asked < self._failed <= time.time():
                raise StoreUnavailable
            if self._looked <= arrival.received:
                await self._look()
        return self._oldest_elsewhere.get(arrival.destination.chat, math.inf) < arrival.received

    async def keep(self, arrivals: list[Arrival], *, leaving: bool = False) -> list[Arrival]:
        """Make these the contents of this process's shelf. Returns what it has taken over besides.

        A process that is `leaving` takes nothing over, and its shelf is free at once.
        """
        async with self._one_at_a_time:
            while not await self._shelved(arrivals, leaving):
                pass
        taken, self._taken = self._taken, []
        return taken

    async def _shelved(self, arrivals: list[Arrival], leaving: bool) -> bool:
        entry, own, others = await self._look()
        now = time.time()
        lapsed = [holder for holder, shelf in others.items() if shelf.until <= now and not leaving]
        found = [arrival for holder in lapsed for arrival in others.pop(holder).arrivals]
        # Remembered, since a write that seems to fail may have moved them to this shelf.
        self._taken = list(dict.fromkeys(self._taken + found))
        fresh = not arrivals or own.until - now > self._lease.seconds / 2
        if own.arrivals == arrivals and fresh and not (self._taken or leaving):
            return True
        shelf = Shelf(0 if leaving else now + self._lease.seconds, arrivals + self._taken)
        shelves = others | ({self._lease.holder: shelf} if shelf.arrivals else {})
        value = Shelves(by_holder=shelves).model_dump_json().encode() if shelves else None
        return await self._vault.replace(entry, value, DELIVERY_LIFETIME)

    async def _look(self) -> tuple[Entry, Shelf, dict[int, Shelf]]:
        started = time.time()
        try:
            entry = await self._vault.read(SECTION)
            others = Shelves.model_validate_json(entry.value or "{}").by_holder
        except StoreUnavailable:
            self._failed = time.time()
            raise
        except (ValidationError, UnknownFormat):
            raise SetupError("A newer Whichone wrote this store. Upgrade this one.") from None
        except BrokenSeal:
            raise SetupError(
                f"The key ending in :{SECTION} was altered in the store. Delete it there."
            ) from None
        own = others.pop(self._lease.holder, Shelf())
        waiting = [arrival for shelf in others.values() for arrival in shelf.arrivals]
        waiting.sort(key=lambda arrival: -arrival.received)
        self._oldest_elsewhere = {a.destination.chat: a.received for a in waiting}
        self._looked = started
        return entry, own, others
