"""What the bot tells its owners unasked: requests, threads, and trouble."""

import asyncio
import logging
import time
from collections.abc import Callable
from functools import partial

from bot.delivery.outages import Outages
from bot.delivery.platform import Drop, Fatal, Wait
from bot.delivery.update import Addressee, Destination
from bot.owner.chat.catalog import fault_message, held_message
from bot.owner.chat.context import OwnerChat
from bot.owner.chat.formatting import headed, notice
from bot.owner.chat.relay import Relay
from bot.owner.chat.requests import request_message
from bot.owner.chat.threads import addressee_of
from bot.owner.owners import Owner, profile_of
from bot.requests.queue import RequestQueue
from bot.requests.threads import Threads
from bot.requests.upkeep import UPKEEP_SECONDS
from bot.shop.hold import Hold, Holds
from bot.store.lease import Lease
from bot.store.rounds import in_rounds
from engine.language.message import Message
from engine.language.voice import Voice

# Also Telegram's limit for one chat, since a round takes each owner one message.
ROUND_SECONDS = 1.0
FAILURE_SECONDS = 5.0
REFUSAL_SECONDS = 60.0
# A source that is away for less than this is not worth a message.
FAULT_SECONDS = 900.0

log = logging.getLogger(__name__)


class Notifier:
    """Writes to those of the shop's owners who are on this platform."""

    def __init__(self, chat: OwnerChat, lease: Lease) -> None:
        self._chat = chat
        self._every_owner = [owner.id for owner in chat.owners]
        self._owners = [owner for owner in chat.owners if owner.channel == chat.platform.name]
        self._lease = lease
        self._queue = RequestQueue(chat.vault)
        self._threads = Threads(chat.vault)
        self._relay = Relay(chat, lease.seconds)
        self._not_before: dict[Owner, float] = {}
        self._unreachable: set[Owner] = set()
        self._unrecorded: tuple[str, str] | None = None
        self._may_have_told = True
        self._incidents_told = dict.fromkeys(self._owners, 0)

    def heard_from(self, owner: Owner) -> None:
        if owner in self._unreachable:
            self._not_before.pop(owner, None)

    async def run(self) -> None:
        # With no owner to write to, a round only deletes old requests.
        seconds = ROUND_SECONDS if self._owners else UPKEEP_SECONDS
        complaint = "Requests could not be passed to the owners. They are kept."
        await asyncio.sleep(seconds)
        await in_rounds(self._round, seconds, complaint, Fatal)

    async def _round(self) -> None:
        await self._tell_of_incidents()
        if self._unrecorded:
            await self._release()
        # Read before the queue, so that no line can overtake the request that opened its thread.
        index = await self._threads.index()
        waiting, hold = await self._queue.read(), await Holds(self._chat.vault).waiting()
        news = self._news(hold, await Outages(self._chat.vault).causes())
        for owner in self._owners:
            if waiting.for_owner(owner.id) and self._is_due(owner):
                await self._deliver(owner)
            elif index.owes(owner.id) and self._is_due(owner):
                voice, send = await self._voice(owner), partial(self._sent, owner)
                await self._relay.to_owner(index, owner, voice, send)
            if news and self._is_due(owner):
                await self._tell(owner, *news)
        if not (news or self._chat.shop.fault) and self._may_have_told:
            for owner in self._owners:
                await profile_of(self._chat.vault, owner).change(
                    lambda profile: profile.told_of("")
                )
        self._may_have_told = bool(news or self._chat.shop.fault)
        if waiting.requests and (lost := await self._queue.clear_out(self._every_owner)):
            log.error("Requests that no owner got in 30 days were deleted.", extra={"count": lost})

    async def _tell_of_incidents(self) -> None:
        """Needs no store, and so writes in the shop's language."""
        voice = self._chat.shop.adviser.voice()
        for owner, told in self._incidents_told.items():
            if (news := self._chat.vault.incidents.reported[told:]) and self._is_due(owner):
                draft = headed(voice, voice.say("connect-channel", name="store"))
                draft.line(voice.say(news[0].message_id, **news[0].facts))
                self._incidents_told[owner] += await self._sent(owner, draft.message(), None)

    def _is_due(self, owner: Owner) -> bool:
        return self._not_before.get(owner, 0) <= time.monotonic()

    async def _deliver(self, owner: Owner) -> None:
        voice = await self._voice(owner)
        if request := await self._queue.claim(owner.id, self._lease):
            shopper = addressee_of(request.person, request.contact, owner)
            if not request.in_thread:
                await self._threads.from_shopper(request)
            message = request_message(voice, request, owner, self._threads.id_of(request.person))
            if await self._sent(owner, message, shopper):
                self._unrecorded = request.receipt, owner.id
            await self._release()

    async def _release(self) -> None:
        # If the store is away, the next round tries this again and not the sending.
        await self._queue.release(self._lease, self._unrecorded)
        self._unrecorded = None

    def _news(
        self, hold: Hold | None, outages: list[str]
    ) -> tuple[str, Callable[[Voice], Message]] | None:
        """Returns a name for the worst thing that is wrong, and how to say it."""
        shop = self._chat.shop
        if outages:
            return outages[0], partial(notice, message_id=outages[0])
        if hold:
            return hold.summary, partial(held_message, hold=hold, is_open=shop.is_open)
        if shop.fault and (time.time() - shop.fault[1] >= FAULT_SECONDS or not shop.is_open):
            return "fault", partial(fault_message, fault=shop.fault[0], is_open=shop.is_open)
        return None

    async def _tell(self, owner: Owner, name: str, worded: Callable[[Voice], Message]) -> None:
        profile = profile_of(self._chat.vault, owner)
        if await profile.change(lambda profile: profile.told_of(name)):
            message = worded(await self._voice(owner))
            if not await self._sent(owner, message, None):
                await profile.change(lambda profile: profile.told_of(""))

    async def _voice(self, owner: Owner) -> Voice:
        language = (await profile_of(self._chat.vault, owner).read()).language
        return await self._chat.voice(owner.user, language)

    async def _sent(self, owner: Owner, message: Message, shopper: Addressee | None) -> bool:
        try:
            await self._chat.sender.send(Destination(owner.user, addressee=shopper), message)
        except Wait as wait:
            self._not_before[owner] = time.monotonic() + max(FAILURE_SECONDS, wait.seconds)
            log.warning("A message to an owner will be tried again: %s", wait)
        except Drop as refusal:
            self._not_before[owner] = time.monotonic() + REFUSAL_SECONDS
            if owner not in self._unreachable:
                self._unreachable.add(owner)
                log.warning(
                    "Owner %s cannot be reached (%s), so their requests wait. They must open %s "
                    "and press Start; or correct WHICHONE_OWNERS.",
                    *(owner.user, refusal, self._chat.platform.link()),
                )
        else:
            self._unreachable.discard(owner)
            return True
        return False
