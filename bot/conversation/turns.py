"""One turn on any channel: load the session, step, save, carry out the effects."""

import asyncio
import logging
import os
import time
from contextlib import suppress
from dataclasses import dataclass, replace

from bot import metrics
from bot.conversation import privacy
from bot.conversation.pending import Clerk, Contact, Errand
from bot.conversation.record import Owed, Record, unpacked
from bot.conversation.repository import Records
from bot.shop.shop import Shop
from bot.store.sealing import BrokenSeal, UnknownFormat
from bot.store.store import StoreUnavailable
from bot.store.vault import Vault
from engine.adviser import Turn
from engine.dialogue.session import Session
from engine.dialogue.venue import Venue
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
        # Errands that are done, and will leave the record in the write that `settle` makes anyway.
        self._carried_out: dict[str, tuple[Errand, ...]] = {}

    async def turn(
        self,
        shopper: str,
        delivery: int,
        incoming: Incoming,
        language: str | None,
        lease: Lease | None = None,
        contact: Contact | None = None,
    ) -> Message | None:
        """The reply, once the session is saved; None if it is no longer owed.

        However often a `delivery` comes, it changes the session once. Its reply is owed until the
        next delivery or, under a `lease`, until `settle`. Only StoreUnavailable and, under a lease,
        Busy are raised: any other fault is answered with an apology.
        """
        try:
            with metrics.TURN_SECONDS.labels(self._channel).time():
                return await self._turn(shopper, delivery, incoming, language, lease, contact)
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
        done = self._carried_out.get(shopper, ())
        with suppress(UnknownFormat, BrokenSeal):  # The reply was an apology, with no lease.
            await self._records.change(shopper, lambda r: r.settled(delivery).without(done))
        self._carried_out.pop(shopper, None)

    async def _turn(
        self,
        shopper: str,
        delivery: int,
        incoming: Incoming,
        language: str | None,
        lease: Lease | None,
        contact: Contact | None,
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
                if self._clerk and (why := await self._clerk.objection(shopper, turn.effects)):
                    turn = await self._refused(found.session, language, why)
                record = self._after(found, shopper, delivery, incoming, turn, contact)
                reply = turn.message
                keepsake = turn.session.profile() or found.session.profile()
            if lease:
                record = record.held(delivery, lease.holder, time.time() + lease.seconds)
            if record == found or await self._records.replace(entry, record):
                break
        metrics.TURNS.labels(self._channel, "repeated" if repeated else "taken").inc()
        # An earlier attempt may have died anywhere after its write, so a repeat does it all.
        if repeated or keepsake or privacy.command_in(incoming) == privacy.FORGET:
            await self._records.renew_keepsake(shopper)
        self._carried_out.pop(shopper, None)
        if done := await self._run_errands(record.errands):
            if lease and reply:
                self._carried_out[shopper] = done
            else:
                await self._records.change(shopper, lambda record: record.without(done))
        return reply

    async def _respond(self, session: Session, incoming: Incoming, language: str | None) -> Turn:
        arguments = self._shop.adviser, session, incoming, language, self._venue
        no_words = isinstance(incoming, Pressed) or incoming.text == "/start"
        if no_words and self._shop.reading.rows <= SMALL_CATALOG:
            return privacy.respond(*arguments)
        return await asyncio.to_thread(privacy.respond, *arguments)

    async def _refused(self, session: Session, language: str | None, message_id: str) -> Turn:
        screen = await self._screen(session, language)
        reason = self._shop.adviser.voice(session.language, language).say(message_id)
        lines = (Span(reason, bold=True),), (), *screen.lines
        return Turn(session, replace(screen, lines=lines), ())

    def _after(
        self,
        record: Record,
        shopper: str,
        delivery: int,
        incoming: Incoming,
        turn: Turn,
        contact: Contact | None,
    ) -> Record:
        record, clerk = record.after(delivery, turn.session), self._clerk
        forgets = privacy.command_in(incoming) == privacy.FORGET
        if clerk and (forgets or turn.effects):
            content = (
                clerk.note_forgetting(shopper)
                if forgets
                else clerk.note(shopper, turn.effects, contact)
            )
            errands = *record.errands, Errand(os.urandom(8), content)
            record = replace(record, errands=errands[-MOST_ERRANDS:])
        return record.wiped() if forgets else record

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

    async def _run_errands(self, errands: tuple[Errand, ...]) -> tuple[Errand, ...]:
        """Returns those that may leave the record."""
        if self._clerk is None:
            return ()
        try:
            for errand in errands:
                await self._clerk.carry_out(errand)
        except StoreUnavailable:
            raise
        except Exception:  # The turn stands, and the next one tries again.
            log.exception("An errand failed.")
            return ()
        return errands
