"""What the router, the commands and the notifier all work with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from bot.conversation.repository import Repository
from bot.delivery.platform import Platform
from bot.delivery.sender import Sender
from bot.delivery.update import Document
from bot.owner.owners import Owner
from bot.shop.shop import Shop
from bot.store.vault import Vault
from engine.language.voice import Voice


class OwnerPlatform(Platform, Protocol):
    """What the owners' chat asks of a platform, beyond what delivery does."""

    largest_download: int

    def link(self, payload: str = "") -> str:
        """Returns the address that opens the bot, on a payload if there is one."""

    async def set_menu(self, chat: str, language: str, first: Mapping[str, str]) -> None:
        """Puts these commands ahead of the shoppers' in one chat's menu."""

    async def download(self, chat: str, document: Document) -> bytes:
        """Fetches a file that was sent. It may raise FileTooLarge or FileNotShared."""

    async def send_file(self, chat: str, name: str, data: bytes, caption: str) -> None: ...

    async def send_picture(self, chat: str, png: bytes, caption: str) -> None: ...


@dataclass(frozen=True)
class OwnerChat:
    """The owners' side of one platform. `owners` are all of the shop's, on any platform."""

    platform: OwnerPlatform
    sender: Sender
    shop: Shop
    vault: Vault
    owners: Sequence[Owner]

    async def voice(self, user: str, app_language: str | None) -> Voice:
        """Picks the language that a user chose with /language, or else that of their app."""
        record = await Repository(self.vault, self.platform.name).read(f"{user}:{user}")
        return self.shop.adviser.voice_for(record.session, app_language)
