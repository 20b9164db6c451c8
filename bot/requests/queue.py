"""Shoppers' requests, from when they are confirmed until every owner has them."""

from collections.abc import Collection
from datetime import timedelta
from itertools import filterfalse
from typing import NamedTuple

from pydantic import Field

from bot.requests.request import ShopRequest
from bot.store.clock import CLOCK
from bot.store.formats import StoredModel, Versioned
from bot.store.lease import Lease
from bot.store.vault import Vault

# The `privacy-` messages in locales/ promise this.
REQUEST_LIFETIME = timedelta(days=30)
MOST_WAITING = 200
MOST_RECEIPTS = 500
MOST_A_DAY_FROM_A_SHOPPER = 5
# A new web session costs nothing, so the limit for each shopper alone would stop no flood.
MOST_AN_HOUR_FROM_THE_WEB = 30
# Stands among the owners who have a request, once it is in the hands of the dashboard's inbox.
IN_THE_DASHBOARD = "dashboard"
_HOUR, _DAY = timedelta(hours=1), timedelta(days=1)


class Receipt(NamedTuple):
    written: float
    anonymous: bool


class Waiting(Versioned):
    """The stored queue. Until `until`, only `holder` may send. Receipts outlive their requests."""

    requests: list[ShopRequest] = Field(default_factory=list, alias="letters")
    receipts: dict[str, Receipt] = Field(default_factory=dict)
    holder: int = 0
    until: float = 0

    def for_owner(self, owner: str) -> list[ShopRequest]:
        return [request for request in self.requests if owner not in request.delivered_to]

    @property
    def unseen(self) -> int:
        return sum(not request.delivered_to for request in self.requests)


class Allowance(Versioned):
    """When one shopper sent their latest requests. /forget leaves it, or it would limit nobody."""

    written: list[float] = Field(default_factory=list)


class RequestQueue:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self._waiting = StoredModel(vault.slot("requests"), Waiting, REQUEST_LIFETIME)

    async def read(self) -> Waiting:
        return await self._waiting.read()

    async def objection(self, person: str, *, anonymous: bool) -> str | None:
        """Returns the id of the message that says why a request cannot be taken now, if so."""
        waiting = await self.read()
        own = (await self._allowance(person).read()).written
        if sum(_is_within(_DAY, at) for at in own) >= MOST_A_DAY_FROM_A_SHOPPER:
            return "request-enough"
        recent = (r for r in waiting.receipts.values() if _is_within(_HOUR, r.written))
        crowded = anonymous and sum(r.anonymous for r in recent) >= MOST_AN_HOUR_FROM_THE_WEB
        return "request-later" if crowded or waiting.unseen >= MOST_WAITING else None

    async def add(self, request: ShopRequest) -> None:
        def count(allowance: Allowance) -> None:
            times = sorted({*filterfalse(CLOCK.is_future, allowance.written), request.written})
            allowance.written = times[-MOST_A_DAY_FROM_A_SHOPPER:]

        def put(waiting: Waiting) -> None:
            if request.receipt in waiting.receipts:
                return
            waiting.receipts[request.receipt] = Receipt(request.written, request.contact is None)
            waiting.receipts = dict(list(waiting.receipts.items())[-MOST_RECEIPTS:])
            waiting.requests.append(request)
            # An owner who stays away must not fill the queue against those who read it.
            seen = [earlier for earlier in waiting.requests if earlier.delivered_to]
            if seen and len(waiting.requests) > MOST_WAITING:
                waiting.requests.remove(seen[0])

        await self._waiting.change(put)
        await self._allowance(request.person).change(count)

    async def withdraw(self, person: str, before: float) -> None:
        """Deletes the requests that a person wrote before this time."""

        def take_out(waiting: Waiting) -> None:
            waiting.requests = [
                r
                for r in waiting.requests
                if r.person != person or CLOCK.is_since(before, r.written)
            ]

        await self._waiting.change(take_out)

    async def claim(self, owner: str, lease: Lease) -> ShopRequest | None:
        """Takes the lease and returns the owner's oldest request, unless another process sends."""

        def take(waiting: Waiting) -> ShopRequest | None:
            requests = waiting.for_owner(owner)
            if not requests or (waiting.holder != lease.holder and lease.runs(waiting.until)):
                return None
            waiting.holder, waiting.until = lease.holder, lease.end()
            return requests[0]

        return await self._waiting.change(take)

    async def release(self, lease: Lease, delivered: tuple[str, str] | None) -> None:
        """Ends the lease. `delivered` is a receipt, and the owner who now has that request."""

        def record(waiting: Waiting) -> None:
            if waiting.holder == lease.holder:
                waiting.until = 0
            for request in waiting.requests:
                if delivered and request.receipt == delivered[0]:
                    request.note_delivery(delivered[1])

        await self._waiting.change(record)

    async def note_in_dashboard(self, receipts: Collection[str]) -> None:
        """Counts these requests as seen, so that they no longer keep new ones out."""

        def record(waiting: Waiting) -> None:
            for request in waiting.requests:
                if request.receipt in receipts:
                    request.note_delivery(IN_THE_DASHBOARD)

        await self._waiting.change(record)

    async def clear_out(self, owners: Collection[str]) -> int:
        """Deletes what every owner has, and what is too old. Returns how many nobody got."""

        def clear(waiting: Waiting) -> int:
            unseen, oldest = waiting.unseen, CLOCK.trusted() - REQUEST_LIFETIME.total_seconds()
            for request in waiting.requests:
                request.written = CLOCK.not_future(request.written)
            waiting.requests = [
                r
                for r in waiting.requests
                if r.written > oldest and not (owners and {*owners} <= {*r.delivered_to})
            ]
            return unseen - waiting.unseen

        return await self._waiting.change(clear)

    def _allowance(self, person: str) -> StoredModel[Allowance]:
        return StoredModel(self._vault.slot("request-allowance", person), Allowance, _DAY)


def _is_within(span: timedelta, written: float) -> bool:
    return CLOCK.is_since(CLOCK.now() - span.total_seconds(), written)
