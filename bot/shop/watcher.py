"""Picking up a changed catalog while the old one serves.

A file cut short still parses, so a version is taken only after two reads agree, and one that has
lost many products only after the owner agrees too. An upload that an owner has published stands in
for the source's file until they go back to it.
"""

import asyncio
import logging
import time
from dataclasses import replace
from datetime import date
from pathlib import Path

import numpy as np

from bot.shop.hold import Holds, Size
from bot.shop.shop import Shop
from bot.shop.source import Snapshot, Upload, wording_files
from bot.shop.subprocess_load import LoadResult, load_in_subprocess
from bot.shop.uploads import SOURCE, Uploads
from bot.store.store import StoreUnavailable
from bot.store.vault import UNREADABLE, Vault
from engine.catalog.catalog import Catalog
from engine.catalog.errors import CatalogError
from engine.catalog.products import Products

FILE_SECONDS = 2.0
ADDRESS_SECONDS = 300.0

_NO_PRODUCTS = Catalog(Products((), np.empty(0, np.int32)), {})

log = logging.getLogger(__name__)


class Watcher:
    def __init__(self, shop: Shop, vault: Vault, seconds: float | None = None) -> None:
        self._shop = shop
        self._holds = Holds(vault)
        self._uploads = Uploads(vault)
        self._upload: Upload | None = None
        # None until the upload that the shop started with has been read from the store.
        self._chosen = None if shop.snapshot.upload else SOURCE
        self._seconds = seconds
        self._pause = min(seconds or FILE_SECONDS, FILE_SECONDS)
        self._location = shop.snapshot.location
        self._judged = shop.snapshot.digest
        self._stamps: object = None
        self._contents: bytes | None = None
        self._waiting: tuple[Snapshot, LoadResult] | None = None
        self._complaint: str | None = None
        self._asking = True  # An earlier run may have left its question in the store.

    async def run(self) -> None:
        looked = time.monotonic()
        while True:
            await asyncio.sleep(self._pause)
            usual = FILE_SECONDS if self._files() else ADDRESS_SECONDS
            try:
                due = time.monotonic() - looked >= (self._seconds or usual)
                if await self.follow_selection() or due:
                    looked = time.monotonic()
                    await self.look()
                await self.publish_if_allowed()
            except (StoreUnavailable, *UNREADABLE) as error:
                self._complain(str(error))
            except Exception:
                log.exception("Looking for a new catalog failed. The old one is still serving.")

    async def follow_selection(self) -> bool:
        """Turns to the upload, or the source, that an owner chose. Says whether that is new."""
        try:
            chosen = (await self._uploads.selection()).current
            if chosen == self._chosen:
                return False
            upload = await self._uploads.file(chosen)
        except StoreUnavailable:  # The source can be watched without the store.
            return False
        if upload is None and chosen != SOURCE:
            return False
        self._chosen, self._upload, self._judged = chosen, upload, self._shop.snapshot.digest
        self._stamps = self._contents = self._waiting = None
        return True

    async def look(self) -> None:
        if self._chosen is None:
            return
        files = self._files()
        stamps = (
            await asyncio.to_thread(_stamps, files, self._shop.snapshot.wording) if files else []
        )
        if stamps and stamps == self._stamps:
            return
        try:
            if await self._read_twice():
                self._stamps = stamps
        except CatalogError as error:
            self._complain(str(error))

    async def publish_if_allowed(self) -> None:
        if self._waiting is None:
            if self._asking:
                await self._holds.withdraw()
                self._asking = False
            return
        snapshot, result = self._waiting
        before, after = Size.of(self._shop.loaded), Size.of(result.loaded)
        # The owner has seen what they uploaded or went back to.
        unseen = snapshot.upload == self._shop.snapshot.upload == SOURCE
        if unseen and after.is_far_below(before) and not await self._holds.accepted(before, after):
            self._asking = True
            self._complain(
                f"The new version has {after}, down from {before}. If that is right, "
                "run `whichone accept` with the same CATALOG, or send the bot /catalog."
            )
            return
        self._waiting = None
        try:
            await asyncio.to_thread(self._shop.publish, snapshot, result.loaded)
        except CatalogError as error:
            self._complain(str(error))
            return
        self._contents, self._complaint = result.contents, None
        log.info("The catalog was reloaded: now serving %s.", after)

    async def _read_twice(self) -> bool:
        """Loads a new version if two reads agree. Returns False while the source is changing."""
        first = await self._shop.source.fetch(self._upload)
        self._location = first.location
        if first.digest == self._judged:
            return True
        if first.upload == self._shop.snapshot.upload or not first.upload:
            await asyncio.sleep(self._pause)
        second = await self._shop.source.fetch(self._upload)
        if second.digest == first.digest:
            self._waiting, self._judged, self._complaint = None, second.digest, None
            result = await self._load(second)
        elif self._files():
            return False
        else:
            # Many feeds carry the time they were made, so only their products can agree.
            result = await self._load(second)
            if result.contents != self._contents:
                earlier = await self._load(first)
                if earlier.contents != result.contents:
                    return False
            self._judged = second.digest
        self._waiting = None if result.contents == self._contents else (second, result)
        return True

    async def _load(self, snapshot: Snapshot) -> LoadResult:
        # Changed settings are the owner's way to change what was inferred.
        # An upload is read afresh too, as it was for its preview.
        serving = self._shop.snapshot
        if (snapshot.settings, snapshot.upload) != (serving.settings, serving.upload):
            return await load_in_subprocess(snapshot, None)
        # Only how the old file was read matters; sending its products along would take seconds.
        return await load_in_subprocess(snapshot, replace(self._shop.loaded, catalog=_NO_PRODUCTS))

    def _files(self) -> list[Path]:
        """Lists the source's files, or none if any part of it is at an address."""
        places = self._shop.source.location, self._location
        files = [place for place in places if isinstance(place, Path)]
        return files if len(files) == len(places) else []

    def _complain(self, reason: str) -> None:
        if reason != self._complaint:
            log.warning("The old catalog is still serving. %s", reason)
        self._complaint = reason


def _stamps(files: list[Path], wording: Path | None) -> list[object]:
    """Returns what shows, without a read, that files are unchanged. Empty if nothing can."""
    try:
        found = [file.stat() for file in files + wording_files(wording)]
    except OSError:
        return []
    # Some disks keep time in steps of two seconds, so a fresh stamp may hide a second write.
    if any(abs(time.time() - stat.st_mtime) < FILE_SECONDS for stat in found):
        return []
    stamps = [(stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns) for stat in found]
    return [*stamps, date.today()]
