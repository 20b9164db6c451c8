"""Picking out the owners' commands, files and taps. Who is an owner is checked on every update."""

import logging
from collections.abc import Sequence
from contextlib import suppress

from bot.delivery.platform import Fatal, PlatformError
from bot.delivery.sender import Sender
from bot.delivery.update import Update
from bot.owner.chat.commands import COMMANDS, OwnerCommands, welcome_message
from bot.owner.chat.formatting import ACTION_PREFIX, notice, voice_for
from bot.owner.chat.notifier import Notifier
from bot.owner.chat.platform import OwnerPlatform
from bot.owner.owners import Owner, OwnerProfile, profile_of
from bot.shop.shop import Shop
from bot.store.store import StoreUnavailable
from bot.store.vault import Vault
from engine.language.message import Pressed, Typed

SEND_ATTEMPTS = 8

log = logging.getLogger(__name__)


class OwnerRouter:
    def __init__(
        self,
        platform: OwnerPlatform,
        shop: Shop,
        vault: Vault,
        owners: Sequence[Owner],
        notifier: Notifier,
    ) -> None:
        self._platform = platform
        self._shop = shop
        self._vault = vault
        self._owners = owners
        self._notifier = notifier
        self._sender = Sender(platform)
        self._commands = OwnerCommands(platform, shop, vault, owners)
        self._greeted: dict[Owner, str | None] = {}

    async def handle(self, update: Update) -> bool:
        """Deals with an owner's business. The rest is left to the conversation: owners shop too."""
        command, owner = _command_in(update), Owner(self._platform.name, update.user)
        is_owner = owner in self._owners and update.destination.chat == update.user
        if command and (command[0] == "id" or not is_owner):
            await self._turn_away(update, "your-id" if command[0] == "id" else "owners-only")
            return True
        if not is_owner:
            return False
        self._notifier.heard_from(owner)
        try:
            welcomed = await self._greet(owner, update)
            if not (command or update.document or update.answering):
                return False
            if not (welcomed and command == ["owner", ""]):
                await self._serve(owner, update, command)
        except (StoreUnavailable, Fatal):
            raise
        except Exception:
            log.exception("An owner's command failed.")
            apology = notice(self._shop.adviser.voice(update.language), "trouble")
            await self._sender.tell(update.destination, apology, SEND_ATTEMPTS)
        return True

    async def _serve(self, owner: Owner, update: Update, command: list[str]) -> None:
        profile, to = profile_of(self._vault, owner), update.destination
        voice = await voice_for(self._shop, self._vault, *owner, update.language)
        if command[:1] == ["answer"]:
            await self._sender.answer_tap(to, notice(voice, "owner-answer-how").text)
            return
        # At once, since what follows may take longer than a tap lasts.
        await self._sender.answer_tap(to)
        if update.delivery in (await profile.read()).deliveries:
            return
        if reply := await self._commands.reply(update, command, voice):
            await self._sender.tell(to, reply, SEND_ATTEMPTS)
        await profile.change(lambda profile: profile.answered(update.delivery))

    async def _turn_away(self, update: Update, message_id: str) -> None:
        voice = self._shop.adviser.voice(update.language)
        message = notice(voice, message_id, id=voice.isolated(update.user))
        if update.destination.tap:
            await self._sender.answer_tap(update.destination, message.text)
        else:
            await self._sender.tell(update.destination, message, SEND_ATTEMPTS)

    async def _greet(self, owner: Owner, update: Update) -> bool:
        """Notes the owner's language and sets their menu. Says whether it welcomed a new owner."""
        language = update.language
        if owner in self._greeted and language in (None, self._greeted[owner]):
            return False

        def met(profile: OwnerProfile) -> bool:
            is_new, profile.welcomed = not profile.welcomed, True
            profile.language = language or profile.language
            return is_new

        voice = await voice_for(self._shop, self._vault, *owner, language)
        if is_new := await profile_of(self._vault, owner).change(met):
            await self._sender.tell(
                update.destination.anew(), welcome_message(voice), SEND_ATTEMPTS
            )
        self._greeted[owner] = language
        menu = {name: voice.say(f"owner-command-{name}") for name in COMMANDS}
        with suppress(PlatformError):  # The commands work without it.
            await self._platform.set_menu(owner.user, voice.language.code, menu)
        return is_new


def _command_in(update: Update) -> list[str]:
    """Returns a command and the text after it, or the parts of a button's action, or nothing."""
    match update.incoming:
        case Pressed(action) if action.startswith(ACTION_PREFIX):
            return action.removeprefix(ACTION_PREFIX).split("|")
        case Typed(text) if text.startswith("/"):
            command, _, rest = text[1:].partition(" ")
            return [command.lower(), rest] if command.lower() in (*COMMANDS, "id") else []
    return []
