"""An owner's dealings with the catalog: see what serves, preview a file, publish, restore."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from bot.owner.changes import Changes, changes
from bot.owner.owners import Owner
from bot.shop.hold import Hold, Holds, Size
from bot.shop.shop import Shop
from bot.shop.source import Upload
from bot.shop.subprocess_load import load_in_subprocess
from bot.shop.uploads import SOURCE, Selection, Uploads
from bot.store.vault import Vault
from engine.adviser import Adviser
from engine.ingest.loaded_catalog import LoadedCatalog

PATIENCE_SECONDS = 60
LOOK_SECONDS = 0.05


@dataclass(frozen=True)
class CatalogStatus:
    """What serves now. It is `behind` while the version that an owner chose has not loaded."""

    origin: Literal["upload", "demo", "source"]
    name: str
    products: int
    behind: bool
    held: Hold | None
    has_previous: bool
    can_use_source: bool


@dataclass(frozen=True)
class Preview:
    """What a version would do to the shop. `upload` and `revision` are what `publish` takes."""

    name: str
    upload: str
    revision: int
    overrides_source: bool
    old: Adviser
    new: Adviser
    loaded: LoadedCatalog
    changes: Changes
    shrunk: bool


class Publishing:
    """Changes only the store. Each process's watcher, this one's too, follows that."""

    def __init__(self, shop: Shop, vault: Vault) -> None:
        self._shop = shop
        self._uploads = Uploads(vault)
        self._holds = Holds(vault)

    async def status(self) -> CatalogStatus:
        selection, held = await self._uploads.selection(), await self._holds.waiting()
        serving, is_demo = self._shop.snapshot, self._shop.source.is_demo
        return CatalogStatus(
            origin="upload" if serving.upload else "demo" if is_demo else "source",
            name=serving.name,
            products=self._shop.products,
            behind=selection.current != serving.upload,
            held=held,
            has_previous=selection.previous is not None,
            can_use_source=selection.current != SOURCE and not is_demo,
        )

    async def offer(self, owner: Owner, upload: Upload) -> Preview:
        """Previews a file and keeps it as the owner's draft. A bad file raises CatalogError."""
        preview = await self._preview(upload, await self._uploads.selection())
        await self._uploads.keep_draft(owner.id, upload)
        return preview

    async def offer_back(self, *, to_source: bool) -> Preview | None:
        """Previews the source or the previous version, unless there is none to go back to."""
        selection = await self._uploads.selection()
        wanted = SOURCE if to_source else selection.previous
        if wanted is None or wanted == selection.current:
            return None
        return await self._preview(await self._uploads.file(wanted), selection)

    async def publish(
        self, owner: Owner, upload_id: str, revision: int
    ) -> Literal["serving", "not loaded", "stale"]:
        """Publishes what was previewed, and waits a while for this process to serve it."""
        if not await self._uploads.publish(owner.id, upload_id, revision):
            return "stale"
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                while (await self._uploads.selection()).current != self._shop.snapshot.upload:  # noqa: ASYNC110
                    await asyncio.sleep(LOOK_SECONDS)
        return "serving" if self._shop.snapshot.upload == upload_id else "not loaded"

    async def cancel(self, owner: Owner, upload_id: str) -> None:
        await self._uploads.drop_draft(owner.id, upload_id)

    async def release(self, size: Size) -> bool:
        """Lets a held version through, and says whether one of that size was waiting."""
        return await self._holds.accept(only=size) is not None

    async def _preview(self, upload: Upload | None, selection: Selection) -> Preview:
        snapshot = await self._shop.source.fetch(upload)
        loaded = (await load_in_subprocess(snapshot, None)).loaded
        old, size = self._shop.adviser, Size.of(self._shop.loaded)
        return Preview(
            name=snapshot.name,
            upload=snapshot.upload,
            revision=selection.revision,
            overrides_source=bool(upload) and not self._shop.source.is_demo,
            old=old,
            new=await asyncio.to_thread(snapshot.adviser, loaded),
            loaded=loaded,
            changes=await asyncio.to_thread(changes, old.catalog, loaded.catalog),
            shrunk=Size.of(loaded).is_far_below(size),
        )
