"""What the owners' chat asks of a platform, beyond what delivery does."""

from collections.abc import Mapping
from typing import Protocol

from bot.delivery.platform import Platform
from bot.delivery.update import Document


class OwnerPlatform(Platform, Protocol):
    largest_download: int

    def link(self, payload: str = "") -> str:
        """Returns the address that opens the bot, on a payload if there is one."""

    async def set_menu(self, chat: str, language: str, first: Mapping[str, str]) -> None:
        """Puts these commands ahead of the shoppers' in one chat's menu."""

    async def download(self, chat: str, document: Document) -> bytes | None:
        """Fetches a file that was sent, or returns None if that fails."""

    async def send_file(self, chat: str, name: str, data: bytes, caption: str) -> None: ...

    async def send_picture(self, chat: str, png: bytes, caption: str) -> None: ...
