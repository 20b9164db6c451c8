"""Shoppers' requests, from when they are confirmed until every owner has them."""

import time
from collections.abc import Collection
from datetime import timedelta
from typing import Literal, NamedTuple

from pydantic import BaseModel

from bot.conversation.pending import Contact
from bot.conversation.privacy import REQUEST_LIFETIME
from bot.store.stored_model import Kept
from bot.store.vault import Vault

MOST_WAITING = 200
MOST_RECEIPTS = 500
MOST_A_DAY_FROM_A_SHOPPER = 5
# A new web session costs nothing, so the limit for each shopper alone would stop no flood.
MOST_AN_HOUR_FROM_THE_WEB = 30

_HOUR, _DAY = timedelta(hours=1), timedelta(days=1)


class Letter(BaseModel):
    """One request. It must outlast the catalog, so it has words as well as a query in JSON."""

    receipt: str = ""
    written: float
    person: str
    contact: Contact | None
    product: str
    product_id: str
    link: str
    query: str
    wishes: str
    note: str
    delivered_to: list[int] = []


class Receipt(NamedTuple):
    written: float
    anonymous: bool


class Pile(BaseModel):
    """Until the time `until`, only `holder` may send. `receipts` outlive their letters."""

    format: Literal[1] = 1
    letters: list[Letter] = []
    receipts: dict[str, Receipt] = {}
    holder: int = 0
    until: float = 0

    def waiting_for(self, owner: int) -> list[Letter]:
        return [letter for letter in self.letters if owner not in letter.delivered_to]

    @property
    def unseen(self) -> int:
        return sum(not letter.delivered_to for letter in self.letters)


class Allowance(BaseModel):
    """When one shopper sent their latest requests. /forget leaves it, or it would limit nobody."""

    format: Literal[1] = 1
    written: list[float] = []


class Outbox:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self._pile = Kept(vault, Pile, "requests", lifetime=REQUEST_LIFETIME)

    async def read(self) -> Pile:
        return await self._pile.read()

    async def objection(self, person: str, *, anonymous: bool) -> str | None:
        """The message that says why a request cannot be taken now."""
        now, pile = time.time(), await self._pile.read()
        own = (await self._allowance(person).read()).written
        if sum(now - at < _DAY.total_seconds() for at in own) >= MOST_A_DAY_FROM_A_SHOPPER:
            return "request-enough"
        recent = (r for r in pile.receipts.values() if now - r.written < _HOUR.total_seconds())
        crowded = anonymous and sum(r.anonymous for r in recent) >= MOST_AN_HOUR_FROM_THE_WEB
        return "request-later" if crowded or pile.unseen >= MOST_WAITING else None

    async def add(self, letter: Letter) -> None:
        def count(allowance: Allowance) -> None:
            times = sorted({*allowance.written, letter.written})
            allowance.written = times[-MOST_A_DAY_FROM_A_SHOPPER:]

        def put(pile: Pile) -> None:
            if letter.receipt in pile.receipts:
                return
            pile.receipts[letter.receipt] = Receipt(letter.written, letter.contact is None)
            pile.receipts = dict(list(pile.receipts.items())[-MOST_RECEIPTS:])
            pile.letters.append(letter)
            # An owner who stays away must not fill the pile against those who read it.
            seen = [waiting for waiting in pile.letters if waiting.delivered_to]
            if seen and len(pile.letters) > MOST_WAITING:
                pile.letters.remove(seen[0])

        await self._pile.change(put)
        await self._allowance(letter.person).change(count)

    async def withdraw(self, person: str, before: float) -> None:
        def take_out(pile: Pile) -> None:
            pile.letters = [
                letter
                for letter in pile.letters
                if letter.person != person or letter.written > before
            ]

        await self._pile.change(take_out)

    async def claim(self, owner: int, holder: int, seconds: float) -> Letter | None:
        """The owner's oldest letter, unless another process is sending."""

        def lease(pile: Pile) -> Letter | None:
            waiting = pile.waiting_for(owner)
            if not waiting or (pile.holder != holder and pile.until > time.time()):
                return None
            pile.holder, pile.until = holder, time.time() + seconds
            return waiting[0]

        return await self._pile.change(lease)

    async def release(self, holder: int, delivered: tuple[str, int] | None) -> None:
        """`delivered` is a receipt, and the owner who now has that letter."""

        def record(pile: Pile) -> None:
            if pile.holder == holder:
                pile.until = 0
            for letter in pile.letters:
                if delivered and letter.receipt == delivered[0]:
                    letter.delivered_to = sorted({*letter.delivered_to, delivered[1]})

        await self._pile.change(record)

    async def clear_out(self, owners: Collection[int]) -> int:
        """Deletes what every owner has, and what is too old. Returns how many nobody got."""

        def clear(pile: Pile) -> int:
            unseen, oldest = pile.unseen, time.time() - REQUEST_LIFETIME.total_seconds()
            pile.letters = [
                letter
                for letter in pile.letters
                if letter.written > oldest and not (owners and {*owners} <= {*letter.delivered_to})
            ]
            return unseen - pile.unseen

        return await self._pile.change(clear)

    def _allowance(self, person: str) -> Kept[Allowance]:
        return Kept(self._vault, Allowance, "request-allowance", person, _DAY)
