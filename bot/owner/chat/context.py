"""What the router, the commands and the notifier all work with."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.conversation.repository import Repository
from bot.delivery.sender import Sender
from bot.owner.chat.platform import OwnerPlatform
from bot.owner.owners import Owner
from bot.shop.shop import Shop
from bot.store.vault import Vault
from engine.language.voice import Voice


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
        return self.shop.adviser.voice(record.session.language, app_language)
