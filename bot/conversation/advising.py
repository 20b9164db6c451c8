"""Calling the adviser for one channel: in a thread where that pays, and not in a closed shop."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from bot.conversation import privacy
from bot.conversation.turn_input import TurnInput
from bot.requests.reception import Reception
from bot.shop.shop import Shop
from bot.store.store import StoreUnavailable
from bot.store.vault import Vault
from engine.adviser import Turn
from engine.dialogue.session import Session
from engine.dialogue.venue import Venue
from engine.language.actions import first_turn
from engine.language.message import Message, Pressed, Span, Typed

# Up to here, a turn with no words to read takes milliseconds, and a thread would only slow it.
SMALL_CATALOG = 2000
# The opening screen needs nothing else from the store, so it waits no longer than this for it.
OPENING_SECONDS = 1.0


class Advising:
    """`venue.takes_requests` says only that owners are on a messenger. The reception decides."""

    def __init__(self, shop: Shop, vault: Vault, venue: Venue) -> None:
        self.reception = Reception(vault, has_messenger=venue.takes_requests)
        self._shop = shop
        self._venue = venue

    async def opening_venue(self) -> Venue:
        """Returns a new shopper's venue. If the store is away, it is as it was last known."""
        with suppress(StoreUnavailable, TimeoutError):
            async with asyncio.timeout(OPENING_SECONDS):
                await self.reception.refresh()
        return self._venue_of(Session())

    async def respond(self, said: TurnInput, session: Session) -> Turn:
        if not (session.turn or self._venue.can_edit):
            session = replace(session, turn=first_turn(said.delivery))
        # A message in a thread shows nothing of the catalog, so a closed shop still takes it.
        words = isinstance(said.incoming, Typed) and not said.incoming.text.lstrip().startswith("/")
        venue = self._venue_of(session)
        for_shop = words and session.thread.talking and venue.takes_requests
        if not (self._shop.is_open or for_shop or privacy.command_in(said.incoming)):
            return Turn(session, await self.screen(session, said.language), ())
        venue = replace(venue, in_group=said.in_group)
        arguments = self._shop.adviser, session, said.incoming, said.language, venue
        no_words = isinstance(said.incoming, Pressed) or said.incoming.text == "/start"
        if no_words and self._shop.loaded.rows <= SMALL_CATALOG and self._shop.is_prepared:
            return privacy.respond(*arguments)
        return await self._shop.in_thread(privacy.respond, *arguments)

    async def screen(self, session: Session, language: str | None) -> Message:
        """Draws a session, or the notice of a closed shop, without the store."""
        if not self._shop.is_open:
            reason = "shop-being-set-up" if self._shop.is_being_set_up else "shop-closed"
            notice = self._shop.adviser.voice_for(session, language).say(reason)
            return Message(((Span(notice),),))
        venue = self._venue_of(session)
        return await self._shop.in_thread(self._shop.adviser.current, session, language, venue)

    def _venue_of(self, session: Session) -> Venue:
        invites = self.reception.invites(in_thread=session.thread.open)
        return replace(self._venue, takes_requests=invites)
