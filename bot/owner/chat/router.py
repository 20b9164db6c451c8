"""The owners' commands, files and taps. Who is an owner is checked here, on every update."""

import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial

from telegram import Bot, BotCommandScopeChat
from telegram.error import InvalidToken, TelegramError

from bot.channels.telegram.menus import menu_of
from bot.channels.telegram.parsing import Arrival
from bot.channels.telegram.sender import Sender
from bot.delivery.retrying import retrying
from bot.owner.chat.commands import COMMANDS, Office, panel
from bot.owner.chat.formatting import ACTION_PREFIX, notice
from bot.owner.chat.notifier import Postman
from bot.owner.profiles import Profile, Profiles
from bot.shop.shop import Shop
from bot.store.store import StoreUnavailable
from bot.store.vault import Vault
from engine.language.message import Message, Pressed, Typed
from engine.language.voice import Voice

SEND_ATTEMPTS = 8

log = logging.getLogger(__name__)


class Desk:
    def __init__(
        self,
        bot: Bot,
        shop: Shop,
        vault: Vault,
        owners: tuple[int, ...],
        sender: Sender,
        postman: Postman,
    ) -> None:
        self._bot = bot
        self._shop = shop
        self._owners = owners
        self._sender = sender
        self._postman = postman
        self._office = Office(bot, shop, vault, owners)
        self._profiles = Profiles(shop, vault)
        self._greeted: dict[int, str | None] = {}

    async def took(self, arrival: Arrival) -> bool:
        """False for what is left to the conversation, in which an owner is a shopper too."""
        order, user = _order_in(arrival), arrival.user
        is_owner = user in self._owners and arrival.destination.chat == user
        if order and (order[0] == "id" or not is_owner):
            await self._turn_away(arrival, order[0])
            return True
        if not is_owner:
            return False
        self._postman.heard_from(user)
        try:
            welcomed = await self._greet(arrival)
            if not (order or arrival.document or arrival.answering):
                return False
            if not (welcomed and order == ["owner", ""]):
                await self._serve(arrival, order)
        except (StoreUnavailable, InvalidToken):
            raise
        except Exception:
            log.exception("An owner's command failed.")
            await self._show(arrival, notice(self._shop.adviser.voice(arrival.language), "trouble"))
        return True

    async def _serve(self, arrival: Arrival, order: list[str]) -> None:
        profile = self._profiles.of(arrival.user)
        voice = await self._profiles.voice(arrival.user, arrival.language)
        if order[:1] == ["answer"]:
            await self._show(arrival, _toast(notice(voice, "owner-answer-how")))
            return
        # At once, since what follows may take longer than a tap lasts.
        await self._sender.answer_tap(arrival.destination, None)
        if arrival.delivery in (await profile.read()).deliveries:
            return
        if reply := await self._office.reply(arrival, order, voice):
            await self._show(arrival, reply)
        await profile.change(lambda profile: profile.answered(arrival.delivery))

    async def _turn_away(self, arrival: Arrival, order: str) -> None:
        voice = self._shop.adviser.voice(arrival.language)
        message_id = "your-id" if order == "id" else "owners-only"
        message = notice(voice, message_id, id=voice.isolated(str(arrival.user)))
        await self._show(arrival, _toast(message) if arrival.destination.tap else message)

    async def _greet(self, arrival: Arrival) -> bool:
        """Note the owner's language and set their menu. The first time ever, show the commands."""
        owner, language = arrival.user, arrival.language
        if owner in self._greeted and language in (None, self._greeted[owner]):
            return False

        def met(profile: Profile) -> bool:
            is_new, profile.welcomed = not profile.welcomed, True
            profile.language = language or profile.language
            return is_new

        voice = await self._profiles.voice(owner, language)
        if is_new := await self._profiles.of(owner).change(met):
            to = replace(arrival.destination, editable=None, tap=None)
            await self._show(replace(arrival, destination=to), panel(voice))
        self._greeted[owner] = language
        await self._set_menu(owner, voice)
        return is_new

    async def _set_menu(self, owner: int, voice: Voice) -> None:
        own = {name: voice.say(f"owner-command-{name}") for name in COMMANDS}
        menu = menu_of(self._shop.adviser, voice.language.code, own)
        with suppress(TelegramError):  # The commands work without it.
            await self._bot.set_my_commands(menu, BotCommandScopeChat(owner))

    async def _show(self, arrival: Arrival, message: Message) -> None:
        if message.toast:
            await self._sender.answer_tap(arrival.destination, message)
            return
        try:
            await retrying(partial(self._sender.show, arrival.destination, message), SEND_ATTEMPTS)
        except InvalidToken:
            raise
        except TelegramError as error:
            log.warning("A reply to an owner's command was given up: %s", error)


def _order_in(arrival: Arrival) -> list[str]:
    """A command and the text after it, or the parts of a button's action. Empty if neither."""
    match arrival.incoming:
        case Pressed(action) if action.startswith(ACTION_PREFIX):
            return action.removeprefix(ACTION_PREFIX).split("|")
        case Typed(text) if text.startswith("/"):
            command, _, rest = text[1:].partition(" ")
            return [command.lower(), rest] if command.lower() in (*COMMANDS, "id") else []
    return []


def _toast(message: Message) -> Message:
    return replace(message, toast=message.text)
