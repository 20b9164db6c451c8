"""Carrying out a turn's effects: counts go to the totals, and requests to the request queue.

Effects are saved in the same write as the session, and stay pending there until they are done.
So a turn that counts has its effects, and one that does not has none.
"""

import logging
import os
import time
from collections.abc import Sequence

from bot.analytics.totals import Posting, Totals
from bot.conversation.record import PendingEffect
from bot.requests.queue import RequestQueue
from bot.requests.request import Contact, ShopRequest
from bot.shop.shop import Shop
from bot.store.formats import pack, unpack
from bot.store.vault import UNREADABLE, Vault
from engine.dialogue.effects import Count, Effect, Measure, Request
from engine.dialogue.venue import Venue
from engine.language.render.question import headline
from engine.language.voice import cut
from engine.retrieval.demand import demand_as_json

VERSION = 1
LONGEST_DETAIL = 1000

log = logging.getLogger(__name__)


class EffectHandler:
    def __init__(self, shop: Shop, vault: Vault, venue: Venue) -> None:
        self._shop = shop
        self._venue = venue
        self._totals = Totals(vault)
        self._queue = RequestQueue(vault)

    async def objection(self, shopper: str, effects: Sequence[Effect]) -> str | None:
        """Returns the id of the message that refuses these effects, if they must be refused."""
        if not any(isinstance(effect, Request) for effect in effects):
            return None
        anonymous = not self._venue.knows_contact
        return await self._queue.objection(self._person(shopper), anonymous=anonymous)

    def pending(
        self, shopper: str, effects: Sequence[Effect], contact: Contact | None
    ) -> PendingEffect | None:
        """Packs effects for the record. The turn may yet be thrown away, so nothing is done."""
        counts = [
            (e.measure.value, self._venue.channel if e.measure is Measure.STARTED else e.subject)
            for e in effects
            if isinstance(e, Count)
        ]
        posting = self._totals.posting(counts) if counts else None
        requests = [self._request(shopper, e, contact) for e in effects if isinstance(e, Request)]
        return _packed(posting, requests, None) if effects else None

    def forgetting(self, shopper: str) -> PendingEffect:
        """Packs the deletion of the requests that this shopper has sent so far."""
        return _packed(None, [], (self._person(shopper), time.time()))

    async def carry_out(self, effect: PendingEffect) -> None:
        """Does the work once, however often it is called: the receipt is stored with the result.

        The shopper is waiting, so this only writes to the store, and sending comes later.
        """
        posting, requests, forgetting = unpack(VERSION, effect.content)
        for request in map(ShopRequest.model_validate_json, requests):
            await self._queue.add(request.model_copy(update={"receipt": effect.receipt.hex()}))
        if forgetting:
            await self._queue.withdraw(*forgetting)
        try:
            if posting:
                await self._totals.add(effect.receipt, Posting(*posting))
        except UNREADABLE:  # Left undone, it would hold up later requests.
            log.error("Totals that were altered, or written by a newer Whichone, were left alone.")

    def _person(self, shopper: str) -> str:
        # On a platform a shopper is `chat:user`, and one user is one person in every chat.
        return f"{self._venue.channel}:{shopper.rpartition(':')[2]}"

    def _request(self, shopper: str, request: Request, contact: Contact | None) -> str:
        voice, product = self._shop.adviser.voice(), request.product
        query = demand_as_json(voice.catalog, preferences := request.query.preferences)
        return ShopRequest(
            written=time.time(),
            person=self._person(shopper),
            contact=contact,
            product=headline(voice, product),
            product_id=cut(product.id, LONGEST_DETAIL // 10),
            link=product.link if len(product.link) <= LONGEST_DETAIL else "",
            query=query if len(query) <= LONGEST_DETAIL else "{}",
            preferences=cut(voice.summary(preferences, budget_last=True), LONGEST_DETAIL),
            note=request.note,
        ).model_dump_json()


def _packed(
    posting: Posting | None, requests: list[str], forgetting: tuple[str, float] | None
) -> PendingEffect:
    return PendingEffect(os.urandom(8), pack(VERSION, (posting, requests, forgetting)))
