"""What is remembered of an owner, so that the bot can write first in their language."""

from typing import Literal

from pydantic import BaseModel

from bot.conversation.privacy import KEEPSAKE_LIFETIME
from bot.conversation.repository import Records
from bot.shop.shop import Shop
from bot.store.stored_model import Kept
from bot.store.vault import Vault
from engine.language.voice import Voice

REMEMBERED_DELIVERIES = 100


class Profile(BaseModel):
    """`language` is their app's. `held` is the held-back version that they were last told of."""

    format: Literal[1] = 1
    welcomed: bool = False
    language: str | None = None
    deliveries: list[int] = []
    held: str = ""

    def told_of(self, held: str) -> bool:
        """Whether it is news."""
        is_news, self.held = self.held != held, held
        return is_news

    def answered(self, delivery: int) -> None:
        self.deliveries = [*self.deliveries, delivery][-REMEMBERED_DELIVERIES:]


class Profiles:
    def __init__(self, shop: Shop, vault: Vault) -> None:
        self._shop = shop
        self._vault = vault

    def of(self, owner: int) -> Kept[Profile]:
        return Kept(self._vault, Profile, "owner", str(owner), KEEPSAKE_LIFETIME)

    async def voice(self, user: int, language: str | None) -> Voice:
        """A language chosen with /language outranks the app's."""
        _, record = await Records(self._vault, "telegram").read(f"{user}:{user}")
        return self._shop.adviser.voice(record.session.language, language)
