"""A shop's id, and keeping up what finds it: its entry in the registry and its fingerprint."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from pydantic import Field

from bot.errors import SetupError
from bot.shop.fingerprint import Fingerprint, fingerprint_of, write_fingerprint
from bot.shop.shop import Shop
from bot.shop.snapshot import DEMO_NAME
from bot.store.formats import Json, Versioned
from bot.store.store import StoreUnavailable, Write, update
from bot.store.vault import UNREADABLE, Vault

# Not encrypted, since the shops on a store may have different secret keys.
REGISTRY = "whichone:shops"
LOOK_SECONDS = 2.0


class Clues(Json):
    """What finds a shop: its bot's id, and the name of the source that it serves with no token."""

    bot: str | None = None
    location: str | None = None


class Registry(Versioned):
    shops: dict[str, Clues] = Field(default_factory=dict)


@dataclass
class Identity:
    """A shop's id, and what to record of it. `alike` are other shops that it could be taken for."""

    id: str
    clues: Clues
    clues_before: Clues | None
    fingerprint: Fingerprint | None = None
    alike: tuple[str, ...] = ()
    # When the catalog that was last recorded was published. None until `record` is first called.
    recorded: float | None = None

    @property
    def is_new_bot(self) -> bool:
        return self.clues.bot != (self.clues_before or Clues()).bot

    async def record(self, vault: Vault, shop: Shop) -> None:
        """Enters the shop in the registry, and stores the fingerprint of its source."""
        self.recorded, published = self.recorded or 0, shop.published
        # A start that forgot its CATALOG must not make the shop pass for the demo.
        forgot = shop.source.is_demo and self.fingerprint and self.fingerprint.location != DEMO_NAME
        if not (shop.snapshot.upload or forgot):
            self.fingerprint = fingerprint_of(shop.source, shop.snapshot, shop.loaded.catalog)
        try:
            await update(vault.store, REGISTRY, self._registered)
            if self.fingerprint:
                await write_fingerprint(vault, self.fingerprint)
            self.recorded = published
        except StoreUnavailable:  # A known shop can serve from a full store, and try again.
            if self.clues != self.clues_before:
                raise

    async def keep_recorded(self, vault: Vault, shop: Shop) -> None:
        """Records the shop again after each reload, and after the store has been emptied."""
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            # The watcher reports a store's faults. A later start's entry in the registry stands.
            with suppress(SetupError, *UNREADABLE):
                is_listed = self.id in Registry.load(await vault.store.read(REGISTRY)).shops
                if self.recorded is not None and (self.recorded != shop.published or not is_listed):
                    await self.record(vault, shop)

    async def _registered(self, data: bytes | None) -> tuple[Write | None, None]:
        registry = Registry.load(data)
        if (present := registry.shops.get(self.id)) == self.clues:
            return None, None
        if present not in (None, self.clues_before):
            raise SetupError("Another shop was starting on this store. Start this one again.")
        for other in registry.shops.values():
            other.bot = None if other.bot == self.clues.bot else other.bot
            other.location = None if other.location == self.clues.location else other.location
        registry.shops[self.id] = self.clues
        return Write(registry.dump()), None
