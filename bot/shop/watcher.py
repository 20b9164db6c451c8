"""Looking for a new version while the old one serves, and offering it to the gate."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bot.shop.gate import READ_PAUSE_SECONDS, Gate
from bot.shop.shop import Shop
from bot.shop.snapshot import OwnerChoices
from bot.shop.source import wording_files
from bot.shop.workers import LoadFailed
from bot.store.store import StoreUnavailable
from bot.store.vault import UNREADABLE
from engine.catalog.errors import CatalogError
from engine.ingest.loading import Unsettled

ADDRESS_SECONDS = 300.0
LAST_LOOK_SECONDS = 2
# A load that has taken this long gives way to a newer version.
PATIENCE_SECONDS = 5.0

log = logging.getLogger(__name__)


class _FileStamp(NamedTuple):
    """What shows, without a read, that a file is unchanged."""

    modified: float
    inode: int
    size: int
    changed_ns: int


class Watcher:
    def __init__(self, shop: Shop, gate: Gate, seconds: float | None = None) -> None:
        self._shop = shop
        self._gate = gate
        self._seconds = seconds
        self._choices: OwnerChoices | None = None
        self._looked = time.monotonic()
        self._stamps: list[_FileStamp] = []
        self._patience = PATIENCE_SECONDS
        self._complaints: dict[str, str] = {}

    async def run(self) -> None:
        try:
            while True:
                await asyncio.sleep(self._gate.pause)
                await self.tick()
        finally:  # The last chance to put back what the store has just lost.
            with suppress(TimeoutError):
                async with asyncio.timeout(LAST_LOOK_SECONDS):
                    await self._take_step(self._follow_choices)

    async def tick(self) -> None:
        """Takes each step, whichever fail: a sale must end though the source or store is away."""
        await self._take_step(self._follow_choices)
        await self._take_step(self._renew)
        if self._is_due():
            await self._take_step(self._look)
        await self._take_step(self._gate.settle)
        if self._looked > -math.inf:
            self._shop.tried = self._choices

    async def _take_step(self, step: Callable[[], Awaitable[None]]) -> None:
        try:
            await step()
            self._complaints.pop(step.__name__, None)
        except (CatalogError, StoreUnavailable, *UNREADABLE) as error:
            if str(error) not in self._complaints.values():
                state = "old catalog is still serving" if self._shop.is_open else "shop is closed"
                log.warning("The %s. %s", state, error)
            self._complaints[step.__name__] = str(error)
        except Exception:
            log.exception("Looking for a new catalog failed. The old one is still serving.")

    def _is_due(self) -> bool:
        seconds = self._seconds or (READ_PAUSE_SECONDS if self._files() else ADDRESS_SECONDS)
        return time.monotonic() - self._looked >= seconds

    async def _renew(self) -> None:
        await self._gate.renew(self._choices)

    async def _follow_choices(self) -> None:
        # The source can be watched without the store, which delivery reports.
        with suppress(StoreUnavailable):
            if (choices := await self._gate.choices()) != self._choices:
                if not self._shop.snapshot.follows(choices):
                    self._looked = -math.inf
                self._choices, self._stamps = choices, []

    async def _look(self) -> None:
        if self._choices is None:
            return
        files, self._looked = self._files(), time.monotonic()
        stamps = await asyncio.to_thread(_stamps, files)
        # Some disks keep time in steps of two seconds, so a fresh stamp may hide a second write.
        fresh = any(abs(time.time() - stamp.modified) < READ_PAUSE_SECONDS for stamp in stamps)
        if stamps and stamps == self._stamps and self._shop.is_open:
            return
        offering = asyncio.create_task(self._gate.offer(self._choices, self._note_progress))
        try:
            while not (await asyncio.wait([offering], timeout=self._patience))[0]:
                if await self._is_outdated(files, stamps):
                    # Doubled, so that a large file that changes often still gets through.
                    self._patience, self._looked = 2 * self._patience, -math.inf
                    return
            self._patience = PATIENCE_SECONDS
            is_steady, self._shop.fault = offering.result(), None
            self._stamps = stamps if is_steady and not fresh else []
        except CatalogError as error:
            since = self._shop.fault[1] if self._shop.fault else time.time()
            self._shop.fault = None if isinstance(error, Unsettled) else (str(error), since)
            self._stamps = [] if fresh or isinstance(error, LoadFailed) else stamps
            raise
        finally:
            offering.cancel()
            await asyncio.wait([offering])
            self._shop.loading = None

    def _note_progress(self, share: float) -> None:
        self._shop.loading = share

    async def _is_outdated(self, files: list[Path], stamps: list[_FileStamp]) -> bool:
        choices = self._choices
        await self._follow_choices()
        return choices != self._choices or await asyncio.to_thread(_stamps, files) != stamps

    def _files(self) -> list[Path]:
        """Lists the source's files, or none if any part of it is at an address."""
        places = self._shop.source.location, self._gate.location
        files = [place for place in places if isinstance(place, Path)]
        upload = self._choices and self._choices.upload
        on_disk = len(files) == len(places) and not (upload and upload.address)
        return files + wording_files(self._shop.snapshot.wording) if on_disk else []


def _stamps(files: list[Path]) -> list[_FileStamp]:
    """Returns each file's stamp, or none if any file cannot be found."""
    try:
        found = [file.stat() for file in files]
    except OSError:
        return []
    return [
        _FileStamp(stat.st_mtime, stat.st_ino, stat.st_size, stat.st_ctime_ns) for stat in found
    ]
