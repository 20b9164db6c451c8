"""Which shop in the store a process is, whatever has happened to its token or its file's name.

A shop keeps one id for life. The registry finds that id by the bot or, with no token, by the
source's location. A start that neither finds carries on the one shop whose fingerprint it fits,
and otherwise opens a new shop. Two bots are never one shop.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, count

from pydantic import Field

from bot.errors import SetupError
from bot.shop.fingerprint import Fingerprint, fingerprint_of, read_fingerprint, write_fingerprint
from bot.shop.shop import Shop
from bot.shop.snapshot import DEMO_NAME, Snapshot
from bot.shop.source import Source
from bot.shop.uploads import Uploads
from bot.store.formats import Json, Versioned
from bot.store.store import StoreUnavailable, Write, update
from bot.store.vault import UNREADABLE, AnotherKey, Vault
from bot.store.vaults import Vaults
from engine.catalog.errors import CatalogError
from engine.ingest.loaded_catalog import LoadedCatalog

# Not encrypted, since the shops on a store may have different secret keys.
REGISTRY = "whichone:shops"
LOOK_SECONDS = 2.0

log = logging.getLogger(__name__)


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


async def identify(
    vaults: Vaults,
    bot: str | None,
    source: Source,
    load: Callable[[], Awaitable[tuple[Snapshot, LoadedCatalog]]],
) -> Identity:
    """Finds the shop without writing. It calls `load` only if something has changed."""
    shops = await _shops(vaults, bot, source.name)
    named = (s for s, of in shops.items() if (of.bot == bot if bot else of.location == source.name))
    known = next(named, None)
    before = await read_fingerprint(await vaults.inspect(known)) if known else None
    if known and before and (before.location == source.name or source.is_demo):
        return Identity(known, shops[known], shops[known], before)
    if not shops:
        return Identity(
            bot or source.name, Clues(bot=bot, location=None if bot else source.name), None
        )
    try:
        snapshot, loaded = await load()
    except CatalogError:
        if known:  # Its owner's upload may still serve.
            return Identity(known, shops[known], shops[known])
        raise

    now, alike, earlier = fingerprint_of(source, snapshot, loaded.catalog), [], []
    for other in sorted(shops.keys() - {known}):
        with suppress(AnotherKey, *UNREADABLE):
            theirs = await read_fingerprint(await vaults.inspect(other))
            in_place = (
                theirs.shares_a_place(now) if theirs else shops[other].location == now.location
            )
            sells = theirs.sells(loaded.catalog) if theirs else in_place
            if theirs and (sells or in_place):
                alike.append(other)
            moved = in_place or bool(theirs and theirs.has_gone)
            if sells and moved and not (bot and shops[other].bot):
                earlier.append(other)

    if len(earlier) == 1 and (known is None or await _only_tried_the_demo(vaults, known, before)):
        found = earlier[0]
        log.info("This carries on the shop %s in the store.", found)
    else:
        found = known or _unused(bot or source.name, shops)
    was = shops.get(found, Clues())
    # A bot that brings its own products to a file where they were tried takes that file over.
    holders = [found, *(alike if before and before.sells(loaded.catalog) else ())]
    holds_location = not bot or any(shops.get(s, was).location == source.name for s in holders)
    clues = Clues(bot=bot or was.bot, location=source.name if holds_location else None)
    return Identity(found, clues, shops.get(found), now, tuple(s for s in alike if s != found))


async def _shops(vaults: Vaults, bot: str | None, location: str) -> dict[str, Clues]:
    """Reads the registry. A shop that is stored but not yet in it has its name for its id."""
    shops = Registry.load(await vaults.store.read(REGISTRY)).shops
    for name, clues in ((bot, Clues(bot=bot)), (location, Clues(location=location))):
        if name and name not in shops and await vaults.exists(name):
            shops[name] = clues
    return shops


async def _only_tried_the_demo(vaults: Vaults, shop: str, fingerprint: Fingerprint | None) -> bool:
    if fingerprint is None or fingerprint.location != DEMO_NAME:
        return False
    return (await Uploads(await vaults.inspect(shop)).selection()).revision == 0


def _unused(name: str, shops: dict[str, Clues]) -> str:
    """Picks a new shop's id, the same one on replicas that start together."""
    return next(new for new in chain([name], (f"{name}-{n}" for n in count(2))) if new not in shops)
