"""One turn on any channel: load the session, step, save."""

import asyncio
import logging
from datetime import timedelta

from bot.record import Record
from bot.shop import Shop
from bot.store.sealing import BrokenSeal, UnknownFormat
from bot.store.store import StoreUnavailable
from bot.store.vault import Entry, Vault
from engine.dialogue.venue import Venue
from engine.language.adviser import Adviser
from engine.language.message import Incoming, Message, Span

SESSION_LIFETIME = timedelta(days=30)
KEEPSAKE_LIFETIME = timedelta(days=365)

log = logging.getLogger(__name__)


class Conversations:
    def __init__(self, shop: Shop, vault: Vault, channel: str, venue: Venue | None = None) -> None:
        self._venue = venue or Venue(channel)
        self._shop = shop
        self._vault = vault
        self._channel = channel
        self._keepsakes = f"{channel}-keepsake"

    async def turn(
        self, shopper: str, delivery: int, incoming: Incoming, language: str | None
    ) -> Message | None:
        """The reply, once the session is saved; None if a later reply has overtaken it.

        However often a `delivery` comes, it changes the session once. Only StoreUnavailable is
        raised: any other fault leaves the session as it was and is answered with an apology.
        """
        try:
            return await self._turn(shopper, delivery, incoming, language)
        except StoreUnavailable:
            raise
        except UnknownFormat:
            log.error("A session written by a newer Whichone was left untouched. Upgrade this one.")
        except BrokenSeal:
            log.error("A session that was altered in the store was left untouched.")
        except Exception:
            log.exception("A turn failed; its session is unchanged.")
        return Message(((Span(self._shop.adviser.say("trouble", language)),),))

    async def current(self, shopper: str, language: str | None) -> Message:
        """The present screen, with no turn taken and nothing stored."""
        _, record = await self._read(shopper)
        adviser = self._shop.adviser
        return await asyncio.to_thread(adviser.current, record.session, language, self._venue)

    async def _turn(
        self, shopper: str, delivery: int, incoming: Incoming, language: str | None
    ) -> Message | None:
        while True:
            entry, record = await self._read(shopper)
            adviser = self._shop.adviser
            if delivery in record.deliveries[:-1]:
                return None
            if delivery in record.deliveries:  # Saved, but perhaps never answered.
                reply = await asyncio.to_thread(
                    _again, adviser, record, incoming, language, self._venue
                )
                break
            session, reply, _ = await asyncio.to_thread(
                adviser.respond, record.session, incoming, language, self._venue
            )
            record = record.after(delivery, session)
            if await self._vault.replace(entry, record.dump(), SESSION_LIFETIME):
                break
        if record.session.keepsake() or record.before.keepsake():
            await self._renew_keepsake(shopper)
        return reply

    async def _read(self, shopper: str) -> tuple[Entry, Record]:
        entry = await self._vault.read(self._channel, shopper)
        value = entry.value or (await self._vault.read(self._keepsakes, shopper)).value
        return entry, Record() if value is None else Record.load(value)

    async def _renew_keepsake(self, shopper: str) -> None:
        while True:
            entry = await self._vault.read(self._keepsakes, shopper)
            # Read again, and after the keepsake, so that a slow turn cannot undo a later one.
            _, record = await self._read(shopper)
            keepsake = record.session.keepsake()
            value = None if keepsake is None else Record(keepsake).dump()
            if await self._vault.replace(entry, value, KEEPSAKE_LIFETIME):
                return


def _again(
    adviser: Adviser, record: Record, incoming: Incoming, language: str | None, venue: Venue
) -> Message:
    session, reply, _ = adviser.respond(record.before, incoming, language, venue)
    # They differ only if the catalog has changed since.
    return reply if session == record.session else adviser.current(record.session, language, venue)
