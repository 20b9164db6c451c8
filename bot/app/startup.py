"""Opening a shop: its store, its place there, and the catalog that it starts with."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from bot.app.settings import Settings
from bot.shop.choices import ChoiceReader
from bot.shop.gate import Gate
from bot.shop.identity import Identity
from bot.shop.last_good import LastGood
from bot.shop.recognition import identify
from bot.shop.shop import Shop
from bot.shop.snapshot import Snapshot
from bot.shop.source import Source
from bot.shop.subprocess_load import load_in_subprocess
from bot.shop.version import Candidate, way_of_reading
from bot.store.incidents import Incidents
from bot.store.sqlite import SqliteStore
from bot.store.vault import Vault
from bot.store.vaults import Vaults
from engine.ingest.loaded_catalog import LoadedCatalog
from engine.ingest.loading import Unsettled
from engine.ingest.table.table import Progress
from engine.language.locales import Locales

log = logging.getLogger(__name__)


@asynccontextmanager
async def open_store(settings: Settings) -> AsyncIterator[Vaults]:
    incidents = Incidents()
    if settings.redis_url:
        from bot.store.redis import RedisStore

        store: RedisStore | SqliteStore = RedisStore.from_url(settings.redis_url.get_secret_value())
    else:
        store = SqliteStore(settings.whichone_data_dir / "whichone.sqlite3", incidents)
    keys = settings.whichone_secret_key, settings.whichone_old_secret_key
    secret, old_secret = (key.get_secret_value() if key else None for key in keys)
    async with aclosing(store):
        yield Vaults(store, secret, old_secret, incidents)


@dataclass
class _PlainLoad:
    """Loads a source only to recognise it, so a doubt need not be settled."""

    source: Source
    progress: Progress | None = None
    candidate: Candidate | None = None

    async def __call__(self) -> tuple[Snapshot, LoadedCatalog]:
        snapshot = await self.source.fetch()
        try:
            self.candidate = await load_in_subprocess(snapshot, None, (), self.progress)
        except Unsettled as stop:
            return snapshot, stop.provisional or way_of_reading()
        return snapshot, self.candidate.loaded


async def find_vault(
    settings: Settings, vaults: Vaults, source: Source, load: _PlainLoad | None = None
) -> tuple[Vault, Identity | None]:
    """Finds the shop without writing anything. One that WHICHONE_SHOP names has no identity."""
    if settings.whichone_shop:
        return await vaults.inspect(settings.whichone_shop), None
    identity = await identify(vaults, settings.bot_id, source, load or _PlainLoad(source))
    return await vaults.inspect(identity.id), identity


class OpenShop(NamedTuple):
    shop: Shop
    vault: Vault
    gate: Gate
    identity: Identity | None


async def open_shop(
    settings: Settings, vaults: Vaults, source: Source, progress: Progress | None = None
) -> OpenShop:
    @cache
    def reading_languages() -> asyncio.Task[None]:
        return asyncio.create_task(asyncio.to_thread(lambda: Locales.shipped().prepare()))

    def on_progress(share: float) -> None:
        reading_languages()  # A worker has the catalog now, and this process has nothing to do.
        if progress:
            progress(share)

    found, identity = await find_vault(
        settings, vaults, source, load := _PlainLoad(source, on_progress)
    )
    vault = await vaults.open(found.shop)
    gate = Gate(source, vault, settings.whichone_reload_seconds)
    shop = await gate.start(on_progress, load.candidate)
    await reading_languages()
    if shop.snapshot.upload and shop.is_open:
        log.info("An owner's upload serves in place of the source; see the dashboard or /catalog.")
    if identity and not identity.is_new_bot:  # A token may be mistyped, so it must sign in first.
        await identity.record(vault, shop)
    for other in identity.alike if identity else ():
        log.warning(kept_apart(other))
    return OpenShop(shop, vault, gate, identity)


def kept_apart(other: str) -> str:
    return (
        "The store has a similar shop, which is kept apart from this one. Only if you want its "
        f"sessions, totals and upload in place of this one's, set WHICHONE_SHOP={other}"
    )


async def serving_snapshot(vault: Vault, source: Source) -> tuple[Snapshot, Sequence[str]]:
    """Returns what `serve` last published, or else would load, and the columns that it hides."""
    last = await LastGood(vault).read(source)
    if last and last.can_stand_in_for(source.name):
        return last.unpacked(), last.hidden
    return await source.fetch(await ChoiceReader(vault).read()), ()
