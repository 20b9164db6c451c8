"""The one way by which a version comes to serve.

A changed source, an upload, an edited setting and a restart each offer a candidate. It is loaded
in a subprocess, compared with the published version, and then published or held for the owner. It
is held if it has a doubt about a price or what is for sale, has shrunk sharply or looks cut short.
"""

import asyncio
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from bot.shop.choices import ChoiceReader
from bot.shop.comparison import is_unseen, objection
from bot.shop.hold import Hold, Holds
from bot.shop.last_good import LastGood
from bot.shop.reloading import load_again, unsettled_candidate
from bot.shop.shop import Shop
from bot.shop.snapshot import OwnerChoices, Snapshot
from bot.shop.source import Source
from bot.shop.subprocess_load import index_in_subprocess, load_in_subprocess
from bot.shop.version import Candidate, way_of_reading
from bot.shop.workers import LoadFailed
from bot.store.store import StoreUnavailable
from bot.store.vault import Vault
from engine.catalog.errors import CatalogError
from engine.ingest.doubts import Answers
from engine.ingest.edits import answers_a_doubt
from engine.ingest.loading import Unsettled
from engine.ingest.table.table import Progress

READ_PAUSE_SECONDS = 2.0
# The first pause after a load that was killed or ran out of time. It doubles up to an hour.
RETRY_SECONDS = 10.0

log = logging.getLogger(__name__)


class Gate:
    def __init__(
        self, source: Source, vault: Vault, pause: float | None = None, shop: Shop | None = None
    ) -> None:
        self.source = source
        self.pause = min(pause or READ_PAUSE_SECONDS, READ_PAUSE_SECONDS)
        self.location = shop.snapshot.location if shop else source.location
        self._choices, self._holds = ChoiceReader(vault), Holds(vault)
        self._last_good = LastGood(vault)
        self._shop = shop
        self._published = shop.version if shop else None
        # The digest of the last snapshot that was loaded, and why it did not load, if so.
        self._judged: tuple[bytes, CatalogError | None] = b"", None
        self._waiting: tuple[Candidate | None, Hold | None] = None, None
        self._asking = True  # An earlier run may have left its question in the store.
        self._failures: dict[bytes, tuple[float, float, LoadFailed | None]] = {}
        self._renewed_with: Answers | None = None
        self._at_hand: Candidate | None = None

    async def start(
        self, progress: Progress | None = None, at_hand: Candidate | None = None
    ) -> Shop:
        """Offers the candidate of a restart. If that does not pass, the last good one serves.

        With none it fails, but starts closed if owners sent its files or can answer its doubt.
        `at_hand` was loaded with no column hidden, and spares a load of the same snapshot.
        """
        self._published = await self._last_good.read(self.source)
        self._at_hand = None if self._published and self._published.hidden else at_hand
        if self._published:
            await self._choices.recall(self._published)
        choices = None
        try:
            if not await self.offer(choices := await self._choices.read(), progress):
                raise CatalogError("The source is still changing.")
            await self.settle()
        except (CatalogError, StoreUnavailable) as fault:
            if self._shop is None:
                candidate = await self._instead(fault, choices, progress)
                self._shop = Shop(self.source, candidate)
                self._published = candidate.version
                self.location = self._shop.snapshot.location
        assert self._shop
        self._at_hand = None
        return self._shop

    async def choices(self) -> OwnerChoices:
        """Reads the owners' choices, after putting back whatever the store has lost."""
        if self._published and self._published.file:
            await self._last_good.keep(self._published)
        return await self._choices.read()

    async def offer(self, choices: OwnerChoices, progress: Progress | None = None) -> bool:
        """Loads the source as the waiting candidate, if it is new. Says False while it changes."""
        first, old = await self.source.fetch(choices), self._published
        self.location = first.location
        if self._shop and self._shop.is_open and first.digest == self._shop.snapshot.digest:
            self._judged, self._waiting = (first.digest, None), (None, None)
        if first.digest == self._judged[0]:
            if fault := self._judged[1]:
                raise fault.with_traceback(None)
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
        except LoadFailed:
            raise
        except CatalogError as error:
            doubt = error.doubts[0] if isinstance(error, Unsettled) else None
            hold = Hold(before=old.size, after=old.size, doubt=doubt) if old and doubt else None
            self._judged, self._waiting = (second.digest, error), (None, hold)
            raise
        is_new = not (old and candidate.version.contents == old.contents)
        # Many feeds carry the time they were made, so only their products can agree.
        if is_new and second.digest != first.digest and not await self._agrees(first, candidate):
            return False
        hold = await asyncio.to_thread(objection, candidate.version, old) if is_new else None
        is_needed = is_new or not (self._shop and self._shop.is_open)
        if is_needed and self._shop:  # Here, so that it is retried or given up as a load is.
            with self._pacing(second.digest):
                await index_in_subprocess(candidate.loaded.catalog.text)
        self._judged = second.digest, None
        self._waiting = (candidate, hold) if is_needed else (None, None)
        return True

    async def settle(self) -> None:
        """Publishes the waiting candidate, or asks the owner about it and raises CatalogError."""
        candidate, hold = self._waiting
        if self._shop and not (candidate or hold) and (doubt := self._shop.stopping_doubt):
            hold = Hold(before=self._shop.version.size, after=self._shop.version.size, doubt=doubt)
        if hold and not await self._is_accepted(candidate, hold):
            if candidate:
                raise CatalogError(hold.explained)
            return  # The log has said what the doubt is.
        if candidate:
            self._waiting = None, None
            await self._publish(
                await load_again(candidate.version) if candidate.is_stale else candidate
            )
        if self._asking:
            await self._holds.withdraw()
            self._asking = False

    async def renew(self, choices: OwnerChoices | None) -> None:
        """Loads the serving file again if a sale has begun or ended, or answers cannot wait."""
        assert self._shop
        shop, version = self._shop, self._shop.version
        is_stuck = any(self._waiting) or shop.fault is not None
        applied = version.snapshot.answers, self._renewed_with
        if choices and is_stuck and choices.answers not in applied:
            self._renewed_with = choices.answers
            # Only what shoppers are shown is taken back: the file cannot serve without the rest.
            earlier = version.snapshot.answers.items()
            kept = {key: a for key, a in earlier if answers_a_doubt(key) and "show" not in a}
            snapshot = replace(version.snapshot, answers=kept | dict(choices.answers), digest=b"")
            version = replace(version, snapshot=snapshot, previous=way_of_reading())
        elif not Candidate(version, shop.loaded).is_stale:
            return
        if not (version.file and shop.is_open):
            return
        try:
            with self._pacing(version.snapshot.digest):
                await self._publish(await load_again(version))
        except LoadFailed:
            raise
        except CatalogError:  # Such as when every offer has expired.
            shop.is_open, self._judged = False, (b"", None)
            raise

    async def _instead(
        self, fault: Exception, choices: OwnerChoices | None, progress: Progress | None
    ) -> Candidate:
        """Loads the last good version of this source or, failing that, one to stay closed with."""
        last = self._published
        if last and last.can_stand_in_for(self.source.name):
            try:
                candidate = await load_again(last, progress)
            except CatalogError as error:
                log.error("The last good version no longer loads. %s", error)
            else:
                log.warning("The last good version is serving. %s", fault)
                return candidate
        was_sent = choices is None or bool(choices.upload or choices.toml)
        if not (was_sent or isinstance(fault, Unsettled)):
            raise fault
        # Stopping would leave the owner nowhere to answer, or to send a better file.
        hidden = last.hidden if last else ()
        log.error("The shop is closed to shoppers until its catalog loads. %s", fault)
        if choices and isinstance(fault, Unsettled):
            return unsettled_candidate(await self.source.fetch(choices), hidden, fault)
        snapshot = await self.source.fetch(OwnerChoices(answers=choices.answers if choices else {}))
        try:
            version, loaded, _ = await self._load(snapshot, progress)
        except Unsettled as stop:
            return unsettled_candidate(snapshot, hidden, stop)
        return Candidate(replace(version, file=b""), loaded, is_open=False)

    async def _load(self, snapshot: Snapshot, progress: Progress | None = None) -> Candidate:
        if self._at_hand and self._at_hand.version.snapshot.digest == snapshot.digest:
            return self._at_hand
        old = self._published
        # Changed settings are the owner's way to change what was inferred. A restart and an
        # upload read afresh too.
        is_alike = old and old.file and self._shop and snapshot.reads_like(old.snapshot)
        previous = old.previous if old and is_alike else None
        with self._pacing(snapshot.digest):
            return await load_in_subprocess(snapshot, previous, old.hidden if old else (), progress)

    @contextmanager
    def _pacing(self, digest: bytes) -> Iterator[None]:
        """Spaces out the attempts at a load that fails for want of time or memory."""
        not_before, pause, fault = self._failures.get(digest, (0, RETRY_SECONDS / 2, None))
        if fault and time.monotonic() < not_before:
            raise fault.with_traceback(None)
        try:
            yield
        except LoadFailed as failure:
            pause = min(2 * pause, 3600)
            self._failures = {digest: (time.monotonic() + pause, pause, failure)}
            raise

    async def _agrees(self, snapshot: Snapshot, candidate: Candidate) -> bool:
        with suppress(CatalogError):
            return (await self._load(snapshot)).version.contents == candidate.version.contents
        return False

    async def _is_accepted(self, candidate: Candidate | None, hold: Hold) -> bool:
        record = await self._last_good.record()
        if candidate and record and record.contents == candidate.version.contents.hex():
            return True  # Another replica has published it.
        self._asking = True
        return await self._holds.ask(hold)

    async def _publish(self, candidate: Candidate) -> None:
        if self._shop:
            await index_in_subprocess(candidate.loaded.catalog.text)
            await asyncio.to_thread(self._shop.publish, candidate)
            log.info("The catalog was reloaded: now serving %s.", candidate.version.size)
        else:
            self._shop = await asyncio.to_thread(Shop, self.source, candidate)
        self._published = candidate.version
        await self._last_good.replace(candidate.version)
