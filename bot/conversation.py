"""One turn on any channel: load the session, step, save, carry out the effects."""

import asyncio
import logging
import os
import time
from contextlib import suppress
from dataclasses import dataclass, replace

from bot import metrics, privacy
from bot.errands import Clerk, Errand
from bot.record import Owed, Record, unpacked
from bot.records import Records
from bot.shop import Shop
from bot.store.sealing import BrokenSeal, UnknownFormat
from bot.store.store import StoreUnavailable
from bot.store.vault import Vault
from engine.dialogue.session import Session
from engine.dialogue.venue import Venue
from engine.language.adviser import Turn
from engine.language.message import Incoming, Message, Pressed, Span

# Up to here, a turn with no words to read takes milliseconds, and a thread would only slow it.
SMALL_CATALOG = 2000
MOST_ERRANDS = 100

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Lease:
    """The sole right, for `seconds`, to send to a shopper. `holder` is a process, and never 0."""

    holder: int
    seconds: float


class Busy(Exception):
    """Another process holds a lease on this shopper."""


class Conversations:
    def __init__(
        self,
        shop: Shop,
        vault: Vault,
        channel: str,
        venue: Venue | None = None,
        clerk: Clerk | None = None,
    ) -> None:
        self._shop = shop
        self._records = Records(vault, channel)
        self._channel = channel
        self._venue = venue or Venue(channel)
        self._clerk = clerk

    async def turn(
        self,
        shopper: str,
        delivery: int,
        incoming: Incoming,
        language: str | None,
        lease: Lease | None = None,
    ) -> Message | None:
        """The reply, once the session is saved; None if it is no longer owed.

        However often a `delivery` comes, it changes the session once. Its reply is owed until the
        next delivery or, under a `lease`, until `settle`. Only StoreUnavailable and, under a lease,
        Busy are raised: any other fault is answered with an apology.
        """
        try:
            with metrics.TURN_SECONDS.labels(self._channel).time():
                return await self._turn(shopper, delivery, incoming, language, lease)
        except (StoreUnavailable, Busy):
            raise
        except UnknownFormat:
            log.error("A session written by a newer Whichone was left untouched. Upgrade this one.")
        except BrokenSeal:
            log.error("A session that was altered in the store was left untouched.")
        except Exception:
            log.exception("A turn failed.", extra={"channel": self._channel})
        metrics.TURNS.labels(self._channel, "failed").inc()
        return Message(((Span(self._shop.adviser.say("trouble", language)),),))

    async def current(self, shopper: str, language: str | None) -> Message:
        """The screen that the shopper is on. Nothing is stored."""
        _, record = await self._records.read(shopper)
        return await self._screen(record.session, language)

    async def settle(self, shopper: str, delivery: int) -> None:
        """Record that a reply was sent, or never can be, and end its lease."""
        with suppress(UnknownFormat, BrokenSeal):  # The reply was an apology, with no lease.
            await self._records.change(shopper, lambda record: record.settled(delivery))

    async def _turn(
        self,
        shopper: str,
        delivery: int,
        incoming: Incoming,
        language: str | None,
        lease: Lease | None,
    ) -> Message | None:
        reply: Message | None
        keepsake = None
        while True:
            entry, found = await self._records.read(shopper)
            repeated, owed = delivery in found.deliveries, found.owing(delivery)
            if repeated and owed is None:
                record, reply = found, None
                break
            if lease and any(
                o.holder != lease.holder and o.until > time.time() for o in found.owed
            ):
                raise Busy
            if owed:
                record, reply = found, await self._again(found, owed, incoming, language)
            else:
                turn = await self._respond(found.session, incoming, language)
                record, reply = self._after(found, shopper, delivery, incoming, turn), turn.message
                keepsake = turn.session.keepsake() or found.session.keepsake()
            if lease:
                record = record.held(delivery, lease.holder, time.time() + lease.seconds)
            if record == found or await self._records.replace(entry, record):
                break
        metrics.TURNS.labels(self._channel, "repeated" if repeated else "taken").inc()
        # An earlier attempt may have died anywhere after its write, so a repeat does it all.
        if repeated or keepsake or privacy.command_in(incoming) == privacy.FORGET:
            await self._records.renew_keepsake(shopper)
        await self._run_errands(shopper, record.errands)
        return reply

    async def _respond(self, session: Session, incoming: Incoming, language: str | None) -> Turn:
        arguments = self._shop.adviser, session, incoming, language, self._venue
        no_words = isinstance(incoming, Pressed) or incoming.text == "/start"
        if no_words and self._shop.reading.rows <= SMALL_CATALOG:
            return privacy.respond(*arguments)
        return await asyncio.to_thread(privacy.respond, *arguments)

    def _after(
        self, record: Record, shopper: str, delivery: int, incoming: Incoming, turn: Turn
    ) -> Record:
        record = record.after(delivery, turn.session)
        if self._clerk and turn.effects:
            errand = Errand(os.urandom(8), self._clerk.note(shopper, turn.effects))
            record = replace(record, errands=(*record.errands, errand)[-MOST_ERRANDS:])
        return record.wiped() if privacy.command_in(incoming) == privacy.FORGET else record

    async def _again(
        self, record: Record, owed: Owed, incoming: Incoming, language: str | None
    ) -> Message:
        turn = await self._respond(unpacked(owed.before), incoming, language)
        if turn.session == record.session or privacy.command_in(incoming):
            return turn.message
        # A later turn or a new catalog has put that reply's buttons out of date.
        return await self._screen(record.session, language)

    async def _screen(self, session: Session, language: str | None) -> Message:
        return await asyncio.to_thread(self._shop.adviser.current, session, language, self._venue)

    async def _run_errands(self, shopper: str, errands: tuple[Errand, ...]) -> None:
        if not (self._clerk and errands):
            return
        try:
            for errand in errands:
                await self._clerk.carry_out(errand)
        except StoreUnavailable:
            raise
        except Exception:  # The turn stands, and the next one tries again.
            log.exception("An errand failed.")
            return

        def without_them(record: Record) -> Record:
            return replace(record, errands=tuple(e for e in record.errands if e not in errands))

        await self._records.change(shopper, without_them)
