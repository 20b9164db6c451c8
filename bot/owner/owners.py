"""Who an owner is, and what is remembered so that the bot can write first in their language."""

from typing import NamedTuple

from pydantic import Field

from bot.conversation.privacy import PROFILE_LIFETIME
from bot.store.formats import StoredModel, Versioned
from bot.store.vault import Vault

REMEMBERED_DELIVERIES = 100


class Owner(NamedTuple):
    channel: str
    user: str

    @property
    def id(self) -> str:
        """Names the owner in the store, where an id with no channel is Telegram's."""
        return f"{self.channel}:{self.user}".removeprefix("telegram:")

    def shares(self, person: str) -> bool:
        """Tells whether a shopper, named with their channel, is on this owner's platform."""
        return person.partition(":")[0] == self.channel


# Whoever signs in to the dashboard with a link from the terminal.
AT_THE_TERMINAL = Owner("terminal", "owner")


class OwnerProfile(Versioned):
    """An owner's app language, latest commands, and the held version they were last told of."""

    welcomed: bool = False
    language: str | None = None
    deliveries: list[str] = Field(default_factory=list)
    held: str = ""

    def told_of(self, held: str) -> bool:
        """Notes a held version, and says whether it is news."""
        is_news, self.held = self.held != held, held
        return is_news

    def answered(self, delivery: str) -> None:
        self.deliveries = [*self.deliveries, delivery][-REMEMBERED_DELIVERIES:]


def profile_of(vault: Vault, owner: Owner) -> StoredModel[OwnerProfile]:
    return StoredModel(vault.slot("owner", owner.id), OwnerProfile, PROFILE_LIFETIME)
