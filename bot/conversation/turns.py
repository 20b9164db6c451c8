"""One turn on any channel: load the session, step, save, carry out the effects."""

import asyncio
import logging
from contextlib import nullcontext, suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot import metrics
from bot.conversation import privacy
from bot.conversation.advising import Advising
from bot.conversation.aid import ModelAid, as_first_taken, dump_aid
from bot.conversation.effect_handler import EffectHandler
from bot.conversation.record import Owed, PendingEffect, Record, unpacked
from bot.conversation.repository import Repository
from bot.conversation.turn_input import TurnInput
from bot.model.options import ModelOptions
from bot.shop.shop import Shop
from bot.store.lease import Busy, Lease
from bot.store.store import StoreUnavailable
from bot.store.vault import UNREADABLE, Vault
from engine.adviser import Turn
from engine.dialogue.session import Session
from engine.dialogue.venue import Venue
from engine.language.message import Aided, Message, Span, Typed

# More would only queue for the processor and the store, ahead of replies and the inbox's write.
MOST_TURNS_AT_ONCE = 16

log = logging.getLogger(__name__)


class _Saved(NamedTuple):
    """What a turn's write leaves to be done."""

    reply: Message | None
    pending: tuple[PendingEffect, ...]
    repeated: bool
    renews_profile: bool


class Conversations:
    def __init__(
        self, shop: Shop, vault: Vault, venue: Venue, model: ModelOptions | None = None
    ) -> None:
        self._shop = shop
        self._venue = replace(venue, models=model.jobs) if model else venue
        self._aid = ModelAid(model, vault) if model else None
        self._records = Repository(vault, venue.channel)
        self.advising = Advising(shop, vault, self._venue)
        self._effects = EffectHandler(shop, vault, venue)
        self._at_once = asyncio.Semaphore(MOST_TURNS_AT_ONCE)
        # Effects that are done, and will leave the record in the write that `settle` makes anyway.
        self._done: dict[str, tuple[PendingEffect, ...]] = {}

    async def turn(self, said: TurnInput, lease: Lease | None = None) -> Message | None:
        """Saves the session and returns the reply, or None if that is no longer owed.

        However often a delivery comes, it changes the session once. Its reply is owed until the
        next delivery or, under a `lease`, until `settle`. Only StoreUnavailable and, under a lease,
        Busy are raised: any other fault is answered with an apology.
        """
        channel = self._venue.channel
        try:
            if not self._venue.has_menu:
                said = replace(said, incoming=privacy.as_command(self._shop.adviser, said.incoming))
            said = await self._aided(said, lease)
            step = partial(self._step, said, lease)
            with metrics.TURN_SECONDS.labels(channel).time():
                # Turns that wait for the index must not keep out those that need none.
                async with self._at_once if self._shop.is_prepared else nullcontext():
                    await self.advising.reception.refresh()
                    saved = await self._records.update(said.shopper, step)
                metrics.TURNS.labels(channel, "repeated" if saved.repeated else "taken").inc()
                await self._follow_up(said.shopper, saved, settles=bool(lease and saved.reply))
                return saved.reply
        except (StoreUnavailable, Busy):
            raise
        except UNREADABLE:
            log.error("A session that was altered, or written by a newer Whichone, was left alone.")
        except Exception:
            log.exception("A turn failed.", extra={"channel": channel})
        metrics.TURNS.labels(channel, "failed").inc()
        return Message(((Span(self._shop.adviser.say("trouble", said.language)),),))

    async def current(self, shopper: str, language: str | None) -> Message:
        """Returns the screen that the shopper is on, and stores nothing."""
        await self.advising.reception.refresh()
        return await self.advising.screen((await self._records.read(shopper)).session, language)

    async def settle(self, shopper: str, delivery: str) -> None:
        """Records that a reply was sent, or never can be, and ends its lease."""
        done = self._done.get(shopper, ())
        with suppress(*UNREADABLE):  # The reply was an apology, with no lease.
            await self._records.change(shopper, lambda r: r.settled(delivery).without(done))
        self._done.pop(shopper, None)

    async def _aided(self, said: TurnInput, lease: Lease | None) -> TurnInput:
        """Asks the model, if there is one, about a message whose turn is about to be taken."""
        if not (self._aid and isinstance(said.incoming, Typed) and self._shop.is_open):
            return said
        if (record := await self._records.read(said.shopper)).has_taken(said.delivery):
            return said
        if lease and record.is_leased_against(lease):
            raise Busy
        if said.incoming.text != "/start":
            await self._shop.prepared()
        person = self._effects.person(said.shopper)
        incoming = await self._aid.aided(
            self._shop.adviser, record.session, person, said.incoming, said.language, said.recording
        )
        return replace(said, incoming=incoming)

    async def _step(
        self, said: TurnInput, lease: Lease | None, found: Record
    ) -> tuple[Record, _Saved]:
        repeated, owed = found.has_taken(said.delivery), found.owing(said.delivery)
        # An earlier attempt may have died anywhere after its write, so a repeat follows up in full.
        if repeated and owed is None:
            return found, _Saved(None, found.pending, repeated, renews_profile=True)
        if lease and found.is_leased_against(lease):
            raise Busy
        if owed:
            record, reply, renews = found, await self._reply_again(said, found, owed), True
        else:
            turn = await self._allowed_turn(said, found.session)
            record, reply = await self._after(said, found, turn), turn.message
            if isinstance(said.incoming, Aided):
                record = record.aided(dump_aid(said.incoming))
            renews = bool(said.forgets or turn.session.profile() or found.session.profile())
        saved = _Saved(reply, record.pending, repeated, renews)
        return record.leased(said.delivery, lease) if lease else record, saved

    async def _allowed_turn(self, said: TurnInput, session: Session) -> Turn:
        """Takes the turn or, if its effects are refused, says why above the same screen."""
        turn = await self.advising.respond(said, session)
        if (objection := await self._effects.objection(said.shopper, turn.effects)) is None:
            return turn
        screen = await self.advising.screen(session, said.language)
        reason = self._shop.adviser.voice_for(session, said.language).say(objection)
        lines = (Span(reason, bold=True),), (), *screen.lines
        return Turn(session, replace(screen, lines=lines), ())

    async def _after(self, said: TurnInput, record: Record, turn: Turn) -> Record:
        if said.forgets:
            forgetting = self._effects.forgetting(said.shopper)
            return record.after(said.delivery, turn.session, forgetting).wiped()
        effect = await self._effects.pending(
            said.shopper, said.delivery, turn.effects, said.contact
        )
        return record.after(said.delivery, turn.session, effect)

    async def _reply_again(self, said: TurnInput, record: Record, owed: Owed) -> Message:
        said = replace(said, incoming=as_first_taken(said.incoming, owed.aid))
        turn = await self.advising.respond(said, unpacked(owed.before))
        if turn.session == record.session or privacy.command_in(said.incoming):
            return turn.message
        # A later turn or a new catalog has put that reply's buttons out of date.
        return await self.advising.screen(record.session, said.language)

    async def _follow_up(self, shopper: str, saved: _Saved, *, settles: bool) -> None:
        if saved.renews_profile:
            await self._records.renew_profile(shopper)
        self._done.pop(shopper, None)
        try:
            for effect in saved.pending:
                await self._effects.carry_out(effect)
        except StoreUnavailable:
            raise
        except Exception:  # The turn stands, and the next one tries again.
            log.exception("A turn's effect failed.")
            return
        if saved.pending and settles:
            self._done[shopper] = saved.pending
        elif saved.pending:
            await self._records.change(shopper, lambda record: record.without(saved.pending))
