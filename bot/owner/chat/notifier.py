"""What the bot tells its owners unasked: shoppers' requests, and a version that is held back."""

import asyncio
import logging
import time

from telegram import Bot
from telegram.error import InvalidToken, TelegramError, TimedOut

from bot.channels.telegram.formatting import post_of
from bot.channels.telegram.parsing import Addressee
from bot.conversation.turns import Lease
from bot.delivery.retrying import is_refusal, pause_after
from bot.errors import SetupError
from bot.owner.chat.requests import request_message
from bot.owner.profiles import Profiles
from bot.owner.publishing import held_message
from bot.requests.queue import Outbox
from bot.shop.hold import Hold, Holds
from bot.shop.shop import Shop
from bot.store.store import StoreUnavailable
from bot.store.vault import Vault
from engine.language.message import Message
from engine.language.voice import Voice

# Also Telegram's pace for one chat, since a round takes each owner one request.
ROUND_SECONDS = 1.0
FAILURE_SECONDS = 5.0
REFUSAL_SECONDS = 60.0
SEND_OVER_LEASE = 0.8

log = logging.getLogger(__name__)


class Postman:
    def __init__(
        self, bot: Bot, shop: Shop, vault: Vault, owners: tuple[int, ...], lease: Lease
    ) -> None:
        self._bot = bot
        self._owners = owners
        self._lease = lease
        self._outbox = Outbox(vault)
        self._holds = Holds(vault)
        self._profiles = Profiles(shop, vault)
        self._not_before: dict[int, float] = {}
        self._unreachable: set[int] = set()
        self._unrecorded: tuple[str, int] | None = None
        self._may_have_told = True

    def heard_from(self, owner: int) -> None:
        if owner in self._unreachable:
            self._not_before.pop(owner, None)

    async def run(self) -> None:
        while True:
            await asyncio.sleep(ROUND_SECONDS)
            try:
                await self.round()
            except (StoreUnavailable, SetupError):  # The dispatcher and the watcher report these.
                continue
            except InvalidToken:
                raise
            except Exception:
                log.exception("Requests could not be passed to the owners. They are kept.")
                await asyncio.sleep(REFUSAL_SECONDS)

    async def round(self) -> None:
        if self._unrecorded:
            await self._release()
        pile, hold = await self._outbox.read(), await self._holds.waiting()
        for owner in self._owners:
            if pile.waiting_for(owner) and self._is_due(owner):
                await self._deliver(owner)
            if hold and self._is_due(owner):
                await self._tell_of(hold, owner)
        if hold is None and self._may_have_told:
            for owner in self._owners:
                await self._profiles.of(owner).change(lambda profile: profile.told_of(""))
        self._may_have_told = hold is not None
        if pile.letters and (lost := await self._outbox.clear_out(self._owners)):
            log.error("Requests that no owner got in 30 days were deleted.", extra={"count": lost})

    def _is_due(self, owner: int) -> bool:
        return self._not_before.get(owner, 0) <= time.monotonic()

    async def _deliver(self, owner: int) -> None:
        voice = await self._voice(owner)
        if letter := await self._outbox.claim(owner, self._lease.holder, self._lease.seconds):
            contact = letter.contact
            shopper = Addressee(contact.user, contact.name) if contact else None
            if await self._sent(owner, request_message(voice, letter), shopper):
                self._unrecorded = letter.receipt, owner
            await self._release()

    async def _release(self) -> None:
        """If the store is away, the next round tries this again and not the sending."""
        await self._outbox.release(self._lease.holder, self._unrecorded)
        self._unrecorded = None

    async def _tell_of(self, hold: Hold, owner: int) -> None:
        profile = self._profiles.of(owner)
        if await profile.change(lambda profile: profile.told_of(f"{hold.before} {hold.after}")):
            message = held_message(await self._voice(owner), hold)
            if not await self._sent(owner, message, None):
                await profile.change(lambda profile: profile.told_of(""))

    async def _voice(self, owner: int) -> Voice:
        return await self._profiles.voice(owner, (await self._profiles.of(owner).read()).language)

    async def _sent(self, owner: int, message: Message, shopper: Addressee | None) -> bool:
        post = post_of(message, addressee=shopper) | {"chat_id": owner}
        try:
            async with asyncio.timeout(self._lease.seconds * SEND_OVER_LEASE):
                await self._bot.do_api_request("sendMessage", post)
        except InvalidToken:
            raise
        except (TelegramError, TimeoutError) as error:
            self._failed(owner, error if isinstance(error, TelegramError) else TimedOut())
            return False
        self._unreachable.discard(owner)
        return True

    def _failed(self, owner: int, error: TelegramError) -> None:
        pause = REFUSAL_SECONDS if is_refusal(error) else pause_after(error, FAILURE_SECONDS)
        self._not_before[owner] = time.monotonic() + pause
        if not is_refusal(error):
            log.warning("A message to an owner will be tried again: %s", error)
        elif owner not in self._unreachable:
            self._unreachable.add(owner)
            log.warning(
                "Owner %s cannot be reached (%s), so their requests wait. They must open %s and "
                "press Start; or correct WHICHONE_OWNERS.",
                *(owner, error, self._bot.link),
            )
