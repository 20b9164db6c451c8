"""Carrying out a turn's effects: counts go to the totals, and words for the shop to a thread.

Effects are saved in the same write as the session, and stay pending there until they are done.
So a turn that counts has its effects, and one that does not has none.
"""

import logging
import os
from collections.abc import Sequence

from bot.analytics.totals import Posting, Totals, zone_of
from bot.analytics.waiting_phrases import WaitingPhrases
from bot.conversation.record import PendingEffect
from bot.requests.queue import MOST_WAITING, RequestQueue
from bot.requests.request import Contact, ShopRequest
from bot.requests.threads import MOST_UNANSWERED, Threads
from bot.shop.shop import Shop
from bot.store.clock import CLOCK
from bot.store.formats import pack, unpack
from bot.store.vault import UNREADABLE, Vault
from engine.dialogue.effects import Count, Effect, Measure, Request, ToShop, Unlisted
from engine.dialogue.venue import Venue
from engine.language.render.question import headline
from engine.language.typography import cut
from engine.retrieval.demand_json import demand_as_json
from engine.retrieval.query import Query

VERSION = 1
LONGEST_DETAIL = 1000

log = logging.getLogger(__name__)


class EffectHandler:
    def __init__(self, shop: Shop, vault: Vault, venue: Venue) -> None:
        self._shop = shop
        self._venue = venue
        self._totals = Totals(vault)
        self._phrases = WaitingPhrases(vault)
        self._queue = RequestQueue(vault)
        self._threads = Threads(vault)

    async def objection(self, shopper: str, effects: Sequence[Effect]) -> str | None:
        """Returns the id of the message that refuses these effects, if they must be refused."""
        person = self.person(shopper)
        if any(isinstance(effect, ToShop) and not effect.ends for effect in effects):
            thread = await self._threads.read(self._threads.id_of(person))
            if thread.is_open:  # Otherwise the message opens one, as a request does.
                return "thread-enough" if thread.unanswered >= MOST_UNANSWERED else None
        elif not any(isinstance(effect, Request) for effect in effects):
            return None
        # With no messenger the queue is soon emptied, and it is in the inbox that requests wait.
        if not self._venue.takes_requests and (await self._threads.index()).waiting >= MOST_WAITING:
            return "request-later"
        return await self._queue.objection(person, anonymous=not self._venue.knows_contact)

    async def pending(
        self, shopper: str, delivery: str, effects: Sequence[Effect], contact: Contact | None
    ) -> PendingEffect | None:
        """Packs effects for the record. The turn may yet be thrown away, so none is carried out.

        Only an unlisted phrase is noted at once, since it must not be in the record while it waits.
        """
        counts = [effect for effect in effects if isinstance(effect, Count)]
        if unlisted := [effect for effect in effects if isinstance(effect, Unlisted)]:
            counts += await self._phrases.typed(self.person(shopper), delivery, unlisted)
        pairs = [(count.measure.value, self._subject(count)) for count in counts]
        posting = (
            self._totals.posting(pairs, zone_of(self._shop.adviser.catalog)) if pairs else None
        )
        for_shop = (effect for effect in effects if isinstance(effect, Request | ToShop))
        requests = [self._request(shopper, effect, contact) for effect in for_shop]
        return _packed(posting, requests, None) if posting or requests else None

    def forgetting(self, shopper: str) -> PendingEffect:
        """Packs the deletion of this shopper's thread, requests and marks on phrases so far."""
        return _packed(None, [], (self.person(shopper), CLOCK.now()))

    async def carry_out(self, effect: PendingEffect) -> None:
        """Does the work once, however often it is called: the receipt is stored with the result.

        The shopper is waiting, so this only writes to the store, and sending comes later.
        """
        posting, requests, forgetting = unpack(VERSION, effect.content)
        for request in map(ShopRequest.model_validate_json, requests):
            request.receipt = effect.receipt.hex()
            line = await self._threads.from_shopper(request)
            if line and line.kind == "request":
                request.kind, request.in_thread = line.kind, True
                await self._queue.add(request)
        if forgetting:
            await self._queue.withdraw(*forgetting)
            await self._threads.forget(*forgetting)
            await self._phrases.forget(forgetting[0])
        try:
            if posting:
                await self._totals.add(effect.receipt, Posting(*posting))
        except UNREADABLE:  # Left undone, it would hold up later requests.
            log.error("Totals that were altered, or written by a newer Whichone, were left alone.")

    def _subject(self, count: Count) -> str:
        """Adds the channel to the count of a conversation, and to its undoing."""
        undoes_start = count == Count(Measure.UNDONE, f"{Measure.STARTED}:")
        by_channel = count.measure is Measure.STARTED or undoes_start
        return count.subject + self._venue.channel * by_channel

    def person(self, shopper: str) -> str:
        # On a platform a shopper is `chat:user`, and one user is one person in every chat.
        return f"{self._venue.channel}:{shopper.rpartition(':')[2]}"

    def _request(self, shopper: str, effect: Request | ToShop, contact: Contact | None) -> str:
        asked = effect if isinstance(effect, Request) else Request(None, Query(), effect.text)
        voice, product = self._shop.adviser.voice(), asked.product
        query = demand_as_json(voice.catalog, preferences := asked.query.preferences)
        wishes = voice.summary(preferences, asked.query.sought, budget_last=True)
        request = ShopRequest(
            written=CLOCK.now(),
            person=self.person(shopper),
            contact=contact,
            product=headline(voice, product) if product else "",
            product_id=cut(product.id, LONGEST_DETAIL // 10) if product else "",
            link=product.link if product and len(product.link) <= LONGEST_DETAIL else "",
            query=query if len(query) <= LONGEST_DETAIL else "{}",
            preferences=cut(wishes, LONGEST_DETAIL),
            note=asked.note,
        )
        if isinstance(effect, ToShop):
            request.kind = "end" if effect.ends else "message"
        return request.model_dump_json()


def _packed(
    posting: Posting | None, requests: list[str], forgetting: tuple[str, float] | None
) -> PendingEffect:
    return PendingEffect(os.urandom(8), pack(VERSION, (posting, requests, forgetting)))
