"""The clerk that takes a channel's counts to the totals, and its requests to the outbox."""

import logging
import time

import msgpack

from bot.analytics.totals import Posting, Totals
from bot.conversation.pending import Contact, Errand
from bot.owner.chat.formatting import preferences_in_words
from bot.requests.queue import Letter, Outbox
from bot.shop.shop import Shop
from bot.store.sealing import BrokenSeal, UnknownFormat
from bot.store.vault import Vault
from engine.dialogue.effects import Count, Effect, Measure, Request
from engine.dialogue.venue import Venue
from engine.language.render.question import headline
from engine.language.voice import cut
from engine.retrieval.demand import demand_as_json

VERSION = 1
LONGEST_DETAIL = 1000

log = logging.getLogger(__name__)


class ShopClerk:
    def __init__(self, shop: Shop, vault: Vault, venue: Venue) -> None:
        self._shop = shop
        self._venue = venue
        self._totals = Totals(vault)
        self._outbox = Outbox(vault)

    async def objection(self, shopper: str, effects: tuple[Effect, ...]) -> str | None:
        if not any(isinstance(effect, Request) for effect in effects):
            return None
        anonymous = not self._venue.knows_contact
        return await self._outbox.objection(self._person(shopper), anonymous=anonymous)

    def note(self, shopper: str, effects: tuple[Effect, ...], contact: Contact | None) -> bytes:
        counts = [
            (e.measure.value, self._venue.channel if e.measure is Measure.STARTED else e.subject)
            for e in effects
            if isinstance(e, Count)
        ]
        letters = [self._letter(shopper, e, contact) for e in effects if isinstance(e, Request)]
        return _content(self._totals.posting(counts) if counts else None, letters, None)

    def note_forgetting(self, shopper: str) -> bytes:
        return _content(None, [], (self._person(shopper), time.time()))

    async def carry_out(self, errand: Errand) -> None:
        if errand.content[0] != VERSION:
            raise UnknownFormat
        posting, letters, forgetting = msgpack.unpackb(errand.content[1:])
        for letter in map(Letter.model_validate_json, letters):
            await self._outbox.add(letter.model_copy(update={"receipt": errand.receipt.hex()}))
        if forgetting:
            await self._outbox.withdraw(*forgetting)
        try:
            if posting:
                await self._totals.add(errand.receipt, Posting(*posting))
        except (UnknownFormat, BrokenSeal):  # Left undone, it would hold up later requests.
            log.error("Totals that were altered, or written by a newer Whichone, were left alone.")

    def _person(self, shopper: str) -> str:
        """In Telegram a shopper is `chat:user`, and one user is one person in every chat."""
        return f"{self._venue.channel}:{shopper.rpartition(':')[2]}"

    def _letter(self, shopper: str, request: Request, contact: Contact | None) -> str:
        voice, product, wishes = self._shop.adviser.voice(), request.product, request.query
        query = demand_as_json(voice.catalog, wishes.preferences)
        return Letter(
            written=time.time(),
            person=self._person(shopper),
            contact=contact,
            product=headline(voice, product),
            product_id=cut(product.id, LONGEST_DETAIL // 10),
            link=product.link if len(product.link) <= LONGEST_DETAIL else "",
            query=query if len(query) <= LONGEST_DETAIL else "{}",
            wishes=cut(preferences_in_words(voice, wishes.preferences), LONGEST_DETAIL),
            note=request.note,
        ).model_dump_json()


def _content(
    posting: Posting | None, letters: list[str], forgetting: tuple[str, float] | None
) -> bytes:
    return bytes([VERSION]) + bytes(msgpack.packb((posting, letters, forgetting)))
