"""Opening a shop: its store, its place there, and the catalog that it starts with."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass, field

from bot.app.settings import Settings
from bot.shop.identity import Identity, identify
from bot.shop.shop import Shop
from bot.shop.source import Snapshot, Source
from bot.shop.uploads import Uploads
from bot.store.redis import RedisStore
from bot.store.sqlite import SqliteStore
from bot.store.vault import Vault
from bot.store.vaults import Vaults
from engine.catalog.errors import CatalogError
from engine.ingest.loaded_catalog import LoadedCatalog

log = logging.getLogger(__name__)


@asynccontextmanager
async def open_store(settings: Settings) -> AsyncIterator[Vaults]:
    store: RedisStore | SqliteStore
    if settings.redis_url:
        store = RedisStore.from_url(settings.redis_url.get_secret_value())
    else:
        store = SqliteStore(settings.whichone_data_dir / "whichone.sqlite3")
    keys = settings.whichone_secret_key, settings.whichone_old_secret_key
    async with aclosing(store):
        yield Vaults(store, *(key.get_secret_value() if key else None for key in keys))


@dataclass
class Startup:
    """The steps of a start, none of which writes to the store. The source is loaded only once."""

    settings: Settings
    vaults: Vaults
    source: Source
    load: Callable[[Snapshot], LoadedCatalog] = Snapshot.load
    # Set by `find_vault`, unless WHICHONE_SHOP names the shop.
    identity: Identity | None = None
    _loaded: tuple[Snapshot, LoadedCatalog] | None = field(default=None, repr=False)

    async def find_vault(self) -> Vault:
        if self.settings.whichone_shop:
            return await self.vaults.inspect(self.settings.whichone_shop)
        bot = self.settings.bot_id
        self.identity = await identify(self.vaults, bot, self.source, self.load_source)
        return await self.vaults.inspect(self.identity.id)

    async def load_shop(self, vault: Vault) -> Shop:
        """Loads the upload that an owner has published, or else the source."""
        uploads = Uploads(vault)
        if upload := await uploads.file((await uploads.selection()).current):
            try:
                snapshot = await self.source.fetch(upload)
                shop = Shop(self.source, snapshot, self.load(snapshot))
            except CatalogError as error:
                # Stopping would leave the owner no bot to send a better file to.
                log.error(
                    "The uploaded file does not load, so the source serves instead. %s", error
                )
            else:
                log.info(
                    "An owner's upload serves in place of the source; see /catalog in Telegram."
                )
                return shop
        return Shop(self.source, *await self.load_source())

    async def load_source(self) -> tuple[Snapshot, LoadedCatalog]:
        if self._loaded is None:
            snapshot = await self.source.fetch()
            self._loaded = snapshot, self.load(snapshot)
        return self._loaded


async def open_shop(startup: Startup) -> tuple[Shop, Vault, Identity | None]:
    """Opens a shop for serving. Nothing is written until its catalog has loaded."""
    shop = await startup.load_shop(found := await startup.find_vault())
    vault, identity = await startup.vaults.open(found.shop), startup.identity
    if identity:
        await identity.record(vault, shop)
        for other in identity.alike:
            log.warning(
                "Another shop in the store has these products, and is kept apart. To serve its "
                "sessions, totals and upload here instead, set WHICHONE_SHOP=%s",
                other,
            )
    return shop, vault, identity
