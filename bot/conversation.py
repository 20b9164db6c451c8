"""One turn on any channel: load the session, step, save."""

import asyncio
import logging
from datetime import timedelta

from bot.record import Record
from bot.shop import Shop
from bot.store.sealing import BrokenSeal, UnknownFormat
from bot.store.store import StoreUnavailable
from bot.store.vault import Vault
from engine.language.adviser import Adviser
from engine.language.message import Incoming, Message, Span

SESSION_LIFETIME = timedelta(days=30)

log = logging.getLogger(__name__)


class Conversations:
    def __init__(self, shop: Shop, vault: Vault, channel: str) -> None:
        self._shop = shop
        self._vault = vault
        self._channel = channel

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

    async def _turn(
        self, shopper: str, delivery: int, incoming: Incoming, language: str | None
    ) -> Message | None:
        while True:
            entry = await self._vault.read(self._channel, shopper)
            record = Record() if entry.value is None else Record.load(entry.value)
            adviser = self._shop.adviser
            if delivery in record.deliveries[:-1]:
                return None
            if delivery in record.deliveries:  # Saved, but perhaps never answered.
                return await asyncio.to_thread(_again, adviser, record, incoming, language)
            session, reply = await asyncio.to_thread(
                adviser.respond, record.session, incoming, language
            )
            saved = record.after(delivery, session).dump()
            if await self._vault.replace(entry, saved, SESSION_LIFETIME):
                return reply


def _again(adviser: Adviser, record: Record, incoming: Incoming, language: str | None) -> Message:
    session, reply = adviser.respond(record.before, incoming, language)
    # They differ only if the catalog has changed since.
    return reply if session == record.session else adviser.current(record.session, language)
