"""The one way by which a version comes to serve.

A changed source, an upload, an edited setting and a restart each offer a candidate. It is loaded
in a subprocess, compared with the published version, and then published or held for the owner. It
is held if it has a doubt about a price or what is for sale, has shrunk sharply or looks cut short.
"""

import asyncio
import logging
import time
from dataclasses import replace
from pathlib import Path

import numpy as np

from bot.shop.choices import ChoiceReader
from bot.shop.comparison import is_unseen, objection
from bot.shop.hold import Hold, Holds
from bot.shop.last_good import LastGood
from bot.shop.shop import Shop
from bot.shop.source import OwnerChoices, Snapshot, Source
from bot.shop.subprocess_load import load_in_subprocess
from bot.shop.version import Candidate, Version
from bot.store.store import StoreUnavailable
from bot.store.vault import Vault
from engine.catalog.catalog import Catalog
from engine.catalog.errors import CatalogError
from engine.catalog.products import Products
from engine.ingest.doubts import Stake
from engine.ingest.loading import Unsettled
from engine.ingest.table.table import Progress

READ_PAUSE_SECONDS = 2.0
STORE_AGAIN_SECONDS = 60
_NO_PRODUCTS = Catalog(Products((), np.empty(0, np.int32)), {})
_TO_ACCEPT = (
    "If that is right, run `whichone accept` with the same CATALOG, or send the bot /catalog."
)

log = logging.getLogger(__name__)


class Gate:
    def __init__(
        self, source: Source, vault: Vault, pause: float | None = None, shop: Shop | None = None
    ) -> None:
        self.source = source
        self.pause = min(pause or READ_PAUSE_SECONDS, READ_PAUSE_SECONDS)
        self.location = shop.snapshot.location if shop else source.location
        self._vault = vault
        self._choices, self._holds = ChoiceReader(vault), Holds(vault)
        self._last_good = LastGood(vault)
        self._shop = shop
        self._published = shop.version if shop else None
        self._judged = b""
        self._waiting: tuple[Candidate | None, Hold | None] = None, None
        self._asking = True  # An earlier run may have left its question in the store.
        self._store_at: float | None = 0.0 if shop else None

    async def start(self, progress: Progress | None = None) -> Shop:
        """Offers the candidate of a restart. If that does not pass, the last good one serves."""
        self._published = last = await self._last_good.read(self.source)
        if last:
            await self._choices.repair(last, thorough=True)
        choices = None
        try:
            if not await self.offer(choices := await self._choices.read(last), progress):
                raise CatalogError("The source is still changing.")
            await self.settle()
        except (CatalogError, StoreUnavailable) as error:
            if self._shop is None:
                self._shop = Shop(self.source, await self._instead(error, choices, progress))
        assert self._shop
        return self._shop

    async def choices(self) -> OwnerChoices:
        """Reads the owners' choices, after putting back whatever the store has lost."""
        if self._published:
            if self._store_at is None and await self._last_good.record() is None:
                log.error("The store had lost the published catalog. Has it been emptied?")
                await self._vault.check_key()
                self._store_at = 0
            await self._choices.repair(self._published)
            await self._store_if_due()
        return await self._choices.read(self._published)

    async def offer(self, choices: OwnerChoices, progress: Progress | None = None) -> bool:
        """Loads the source as the waiting candidate, if it is new. Says False while it changes."""
        first, old = await self.source.fetch(choices), self._published
        self.location = first.location
        if self._shop and first.digest == self._shop.snapshot.digest:
            self._judged, self._waiting = first.digest, (None, None)
        if first.digest == self._judged:
            return True
        second = first
        # A file that is still being written parses too, so two reads must agree.
        if old and first.digest != old.snapshot.digest and is_unseen(first, old):
            await asyncio.sleep(self.pause)
            second = await self.source.fetch(choices)
            if second.digest != first.digest and isinstance(second.location, Path):
                return False
        try:
            candidate = await self._load(second, progress)
        except CatalogError as error:
            doubt = error.doubts[0] if isinstance(error, Unsettled) else None
            hold = Hold(before=old.size, after=old.size, doubt=doubt) if old and doubt else None
            self._judged, self._waiting = second.digest, (None, hold)
            raise
        is_new = not (old and candidate.version.contents == old.contents)
        # Many feeds carry the time they were made, so only their products can agree.
        if is_new and second.digest != first.digest and not await self._agrees(first, candidate):
            return False
        hold = await asyncio.to_thread(objection, candidate.version, old) if is_new else None
        self._judged = second.digest
        self._waiting = (candidate, hold) if is_new or not self._shop else (None, None)
        return True

    async def settle(self) -> None:
        """Publishes the waiting candidate, or asks the owner about it and raises CatalogError."""
        candidate, hold = self._waiting
        if self._shop and not (candidate or hold):
            size, doubts = self._shop.version.size, self._shop.loaded.doubts
            if doubts and doubts[0].stake is Stake.SALE:
                hold = Hold(before=size, after=size, doubt=doubts[0])
        if hold and not await self._is_accepted(candidate, hold):
            if candidate is None:  # The log has said what the doubt is.
                return
            if hold.cut:
                raise CatalogError(f"The new version's last line looks cut short. {_TO_ACCEPT}")
            sizes = f"{hold.after}, down from {hold.before}"
            raise CatalogError(f"The new version has {sizes}. {_TO_ACCEPT}")
        if candidate:
            self._waiting = None, None
            await self._publish(candidate)
        if self._asking:
            await self._holds.withdraw()
            self._asking = False

    async def renew(self) -> None:
        """Loads the serving version again, for the prices and offers that hold now."""
        assert self._shop
        await self._publish(await self._load_again(self._shop.version))

    async def _instead(
        self, fault: Exception, choices: OwnerChoices | None, progress: Progress | None
    ) -> Candidate:
        """Loads the last good version of this source or, failing that, the source as it is."""
        last = self._published
        if last and last.file and last.snapshot.source == self.source.name:
            try:
                candidate = await self._load_again(last, progress)
            except CatalogError as error:
                log.error("The last good version no longer loads. %s", error)
            else:
                log.warning("The last good version is serving. %s", fault)
                self._published, self.location = candidate.version, last.snapshot.location
                return candidate
        if choices and not (choices.upload or choices.toml):
            raise fault
        # Stopping would leave the owner no bot to send a better file to.
        answers = choices.answers if choices else {}
        candidate = await self._load(
            await self.source.fetch(OwnerChoices(answers=answers)), progress
        )
        log.error("What an owner sent does not load, so the source serves instead. %s", fault)
        self._published, self._judged, self._store_at = candidate.version, b"", 0
        return candidate

    async def _load(self, snapshot: Snapshot, progress: Progress | None = None) -> Candidate:
        shop, previous = self._shop, None
        # Changed settings are the owner's way to change what was inferred. An upload is read
        # afresh too, as it was for its preview.
        if shop and snapshot.reads_like(shop.snapshot):
            # Only how the old file was read matters; sending its products would take seconds.
            previous = replace(shop.loaded, catalog=_NO_PRODUCTS)
        hidden = self._published.hidden if self._published else ()
        return await load_in_subprocess(snapshot, previous, hidden, progress)

    async def _load_again(self, version: Version, progress: Progress | None = None) -> Candidate:
        """Loads a published version. If time has raised a doubt, its cautious answer serves."""
        try:
            return await self._load(await asyncio.to_thread(version.unpacked), progress)
        except Unsettled as stop:
            if (loaded := stop.provisional) is None:
                raise
            log.warning("The catalog needs an answer. %s", stop)
            return Candidate(version, replace(loaded, doubts=[*stop.doubts, *loaded.doubts]))

    async def _agrees(self, snapshot: Snapshot, candidate: Candidate) -> bool:
        try:
            return (await self._load(snapshot)).version.contents == candidate.version.contents
        except CatalogError:
            return False

    async def _is_accepted(self, candidate: Candidate | None, hold: Hold) -> bool:
        record = await self._last_good.record()
        if candidate and record and record.contents == candidate.version.contents.hex():
            return True  # Another replica has published it.
        self._asking = True
        return await self._holds.ask(hold)

    async def _publish(self, candidate: Candidate) -> None:
        if self._shop:
            await asyncio.to_thread(self._shop.publish, candidate)
            log.info("The catalog was reloaded: now serving %s.", candidate.version.size)
        else:
            self._shop = await asyncio.to_thread(Shop, self.source, candidate)
        whole = not (self._published and self._published.file)
        self._published, self._store_at = candidate.version, 0
        await self._store_if_due(whole=whole)

    async def _store_if_due(self, *, whole: bool = False) -> None:
        """Stores the published version. New prices must not wait for a store that is away."""
        if self._published and self._store_at is not None and self._store_at <= time.monotonic():
            try:
                await self._last_good.write(self._published, whole=whole)
                self._store_at = None
            except StoreUnavailable as error:
                log.warning("The catalog serves, but is not stored for a restart. %s", error)
                self._store_at = time.monotonic() + STORE_AGAIN_SECONDS
