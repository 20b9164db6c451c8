"""Why a platform refuses to send for the shop, kept so that the owners can be told elsewhere."""

from contextlib import suppress
from datetime import timedelta

from pydantic import Field

from bot.store.formats import StoredModel, Versioned
from bot.store.vault import UNREADABLE, Vault

# So that the owners stop being warned about a platform that they have turned off.
OUTAGE_LIFETIME = timedelta(days=7)


class Causes(Versioned):
    """For each platform that is out, the id of the message that says why and what to do."""

    by_platform: dict[str, str] = Field(default_factory=dict)


class Outages:
    def __init__(self, vault: Vault) -> None:
        self._stored = StoredModel(vault.slot("outages"), Causes, OUTAGE_LIFETIME)

    async def causes(self) -> list[str]:
        try:
            return list((await self._stored.read()).by_platform.values())
        except UNREADABLE:
            return []

    async def note(self, platform: str, cause: str | None) -> None:
        """Records a cause or, given None, that the platform works."""

        def record(causes: Causes) -> None:
            causes.by_platform.pop(platform, None)
            causes.by_platform |= {platform: cause} if cause else {}

        with suppress(*UNREADABLE):
            await self._stored.change(record)
