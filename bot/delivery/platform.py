"""All that delivery asks of a messaging platform. Queues, leases and retries are not its job."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Protocol

from bot.delivery.layout import Limits
from bot.delivery.update import Destination, Update, VoiceNote
from bot.errors import SetupError
from engine.language.message import Message

# It waits for room and queues an update. The event is set when that may be confirmed.
Admit = Callable[[Update | None], Awaitable[asyncio.Event]]


class PlatformError(Exception):
    """A call failed, and the bot can go on. `seconds` is any pause that the platform asked for."""

    def __init__(self, reason: str, seconds: float = 0) -> None:
        super().__init__(reason)
        self.seconds = seconds


class Wait(PlatformError):
    """The same call may work later."""


class Drop(PlatformError):
    """The same call would always fail."""


class Blocked(Drop):
    """The person has blocked the bot."""


class TooLate(Drop):
    """The platform lets the shop write only for a time after the person last did."""


class FileTooLarge(Drop):
    """A file is larger than the bot fetches."""


class FileNotShared(Drop):
    """A file is on a self-hosted server, in a folder that the bot cannot read."""


class Fatal(SetupError):
    """No call can work until the owner acts. The bot stops, and what it owes stays owed."""


class Platform(Protocol):
    """A messaging service. Its methods raise only Wait, Drop and Fatal."""

    name: str
    limits: Limits
    call_seconds: float

    async def receive(self, admit: Admit) -> None:
        """Passes each arrival to `admit` until it is cancelled, confirming none before its time."""

    async def confirm(self) -> None:
        """Confirms, as the bot stops, what has become safe since `receive` was cancelled."""

    async def send(self, to: Destination, message: Message) -> None:
        """Makes one attempt to show a message that is within the limits."""

    async def download_voice(self, note: VoiceNote) -> bytes:
        """Makes one attempt to fetch a voice note's sound."""

    async def answer_tap(self, tap: str, toast: str | None) -> None: ...
