"""Picking out the owners' commands, files and taps. Who is an owner is checked on every update."""

import logging
from contextlib import suppress

from bot.delivery.platform import Fatal, PlatformError
from bot.delivery.update import Update
from bot.owner.chat.commands import COMMANDS, OwnerCommands, welcome_message
from bot.owner.chat.context import OwnerChat
from bot.owner.chat.formatting import ACTION_PREFIX, notice
from bot.owner.chat.notifier import Notifier
from bot.owner.owners import Owner, OwnerProfile, profile_of
from bot.owner.questions import Questions
from bot.store.store import StoreUnavailable
from engine.language.message import Pressed, Typed

SEND_ATTEMPTS = 8

log = logging.getLogger(__name__)


class OwnerRouter:
    def __init__(self, chat: OwnerChat, notifier: Notifier) -> None:
        self._chat = chat
        self._notifier = notifier
        self._commands = OwnerCommands(chat)
        self._greeted: dict[Owner, str | None] = {}

    async def handle(self, update: Update) -> bool:
        """Deals with an owner's business. The rest is left to the conversation: owners shop too."""
        command, owner = _command_in(update), Owner(self._chat.platform.name, update.user)
        is_owner = owner in self._chat.owners and update.destination.chat == update.user
        if command and (command[0] == "id" or not is_owner):
            await self._turn_away(update, "your-id" if command[0] == "id" else "owners-only")
            return True
        if not is_owner:
            return False
        self._notifier.heard_from(owner)
        try:
            welcomed = await self._greet(owner, update)
            if not (command or update.document or update.answering):
                command = await self._typed_answer(owner, update)
                if not command:
                    return False
            if not (welcomed and command == ["owner", ""]):
                await self._serve(owner, update, command)
        except (StoreUnavailable, Fatal):
            raise
        except Exception:
            log.exception("An owner's command failed.")
            apology = notice(self._chat.shop.adviser.voice(update.language), "trouble")
            await self._chat.sender.tell(update.destination, apology, SEND_ATTEMPTS)
        return True

    async def _serve(self, owner: Owner, update: Update, command: list[str]) -> None:
        profile, to = profile_of(self._chat.vault, owner), update.destination
        voice = await self._chat.voice(owner.user, update.language)
        if command[:1] == ["answer"]:
            await self._chat.sender.answer_tap(to, notice(voice, "owner-answer-how").text)
            return
        # At once, since what follows may take longer than a tap lasts.
        await self._chat.sender.answer_tap(to)
        if update.delivery in (await profile.read()).deliveries:
            return
        await self._chat.shop.prepared()
        if reply := await self._commands.reply(update, command, voice):
            await self._chat.sender.tell(to, reply, SEND_ATTEMPTS)
        await profile.change(lambda profile: profile.answered(update.delivery))

    async def _typed_answer(self, owner: Owner, update: Update) -> list[str]:
        """Makes a command of text that answers the owner's latest question."""
        if not isinstance(said := update.incoming, Typed):
            return []
        # Once it is taken the question has moved on, and a redelivery must not reach the shop.
        repeated = update.delivery in (await profile_of(self._chat.vault, owner).read()).deliveries
        expected = repeated or await Questions(self._chat.vault, owner).expects(said.text)
        return ["typed", said.text] if expected else []

    async def _turn_away(self, update: Update, message_id: str) -> None:
        voice = self._chat.shop.adviser.voice(update.language)
        message = notice(voice, message_id, id=voice.isolated(update.user))
        if update.destination.tap:
            await self._chat.sender.answer_tap(update.destination, message.text)
        else:
            await self._chat.sender.tell(update.destination, message, SEND_ATTEMPTS)

    async def _greet(self, owner: Owner, update: Update) -> bool:
        """Notes the owner's language and sets their menu. Says whether it welcomed a new owner."""
        language = update.language
        if owner in self._greeted and language in (None, self._greeted[owner]):
            return False

        def met(profile: OwnerProfile) -> bool:
            is_new, profile.welcomed = not profile.welcomed, True
            profile.language = language or profile.language
            return is_new

        voice = await self._chat.voice(owner.user, language)
        if is_new := await profile_of(self._chat.vault, owner).change(met):
            await self._chat.sender.tell(
                update.destination.anew(), welcome_message(voice), SEND_ATTEMPTS
            )
        self._greeted[owner] = language
        menu = {name: voice.say(f"owner-command-{name}") for name in COMMANDS}
        with suppress(PlatformError):  # The commands work without it.
            await self._chat.platform.set_menu(owner.user, voice.language.code, menu)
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
