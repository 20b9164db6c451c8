"""The one way by which a version comes to serve.

A changed source, an upload, an edited setting and a restart each offer a candidate. It is loaded
in a subprocess, compared with the published version, and then published or held for the owner. It
is held if it has a doubt about a price or what is for sale, has shrunk sharply or looks cut short.
"""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from bot.shop.backoff import LoadBackoff
from bot.shop.choices import ChoiceReader
from bot.shop.comparison import is_unseen, objection
from bot.shop.fallback import closed_candidate, last_good_candidate
from bot.shop.hold import Hold, Holds
from bot.shop.last_good import LastGood
from bot.shop.reloading import load_again, with_answers
from bot.shop.shop import Shop
from bot.shop.snapshot import OwnerChoices, Snapshot
from bot.shop.source import Source
from bot.shop.subprocess_load import index_in_subprocess, load_in_subprocess
from bot.shop.version import Candidate
from bot.shop.workers import LoadFailed
from bot.store.store import StoreUnavailable
from bot.store.vault import Vault
from engine.catalog.errors import CatalogError
from engine.ingest.doubts import Answers
from engine.ingest.loading import Unsettled
from engine.ingest.table.table import Progress

READ_PAUSE_SECONDS = 2.0

log = logging.getLogger(__name__)


class _Judged(NamedTuple):
    """The digest of the last snapshot that was loaded, and why it did not load, if so."""

    digest: bytes = b""
    fault: CatalogError | None = None


class _Offered(NamedTuple):
    """What `offer` leaves for `settle`: a version to publish, a question for the owner, or both."""

    candidate: Candidate | None = None
    hold: Hold | None = None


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
        self._judged, self._waiting = _Judged(), _Offered()
        self._asking = True  # An earlier run may have left its question in the store.
        self._backoff = LoadBackoff()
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
                source, last = self.source, self._published
                load = partial(self._load, progress=progress)
                candidate = await last_good_candidate(source, last, fault, progress)
                candidate = candidate or await closed_candidate(source, last, fault, choices, load)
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
            self._judged, self._waiting = _Judged(first.digest), _Offered()
        if first.digest == self._judged.digest:
            if fault := self._judged.fault:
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
            self._judged, self._waiting = _Judged(second.digest, error), _Offered(hold=hold)
            raise
        is_new = not (old and candidate.version.contents == old.contents)
        # Many feeds carry the time they were made, so only their products can agree.
        if is_new and second.digest != first.digest and not await self._agrees(first, candidate):
            return False
        hold = await asyncio.to_thread(objection, candidate.version, old) if is_new else None
        is_needed = is_new or not (self._shop and self._shop.is_open)
        if is_needed and self._shop:  # Here, so that it is retried or given up as a load is.
            with self._backoff.attempt(second.digest):
                await index_in_subprocess(candidate.loaded.catalog.text)
        self._judged = _Judged(second.digest)
        self._waiting = _Offered(candidate, hold) if is_needed else _Offered()
        return True

    async def settle(self) -> None:
        """Publishes the waiting candidate, or asks the owner about it and raises CatalogError."""
        candidate, hold = self._waiting
        if candidate and hold and candidate.is_early:  # It may have shrunk by that clock alone.
            candidate = await load_again(candidate.version)
            hold = await asyncio.to_thread(objection, candidate.version, self._published)
            self._waiting = _Offered(candidate, hold)
        if self._shop and not (candidate or hold) and (doubt := self._shop.stopping_doubt):
            hold = Hold(before=self._shop.version.size, after=self._shop.version.size, doubt=doubt)
        if hold and not await self._is_accepted(candidate, hold):
            if candidate:
                raise CatalogError(hold.explained)
            return  # The log has said what the doubt is.
        if candidate:
            self._waiting = _Offered()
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
            version = with_answers(version, choices.answers)
        elif not Candidate(version, shop.loaded).is_stale:
            return
        if not (version.file and shop.is_open):
            return
        try:
            with self._backoff.attempt(version.snapshot.digest):
                await self._publish(await load_again(version))
        except LoadFailed:
            raise
        except CatalogError:  # Such as when every offer has expired.
            shop.is_open, self._judged = False, _Judged()
            raise

    async def _load(self, snapshot: Snapshot, progress: Progress | None = None) -> Candidate:
        if self._at_hand and self._at_hand.version.snapshot.digest == snapshot.digest:
            return self._at_hand
        old = self._published
        # Changed settings are the owner's way to change what was inferred. A restart and an
        # upload read afresh too.
        is_alike = old and old.file and self._shop and snapshot.reads_like(old.snapshot)
        previous = old.previous if old and is_alike else None
        with self._backoff.attempt(snapshot.digest):
            return await load_in_subprocess(snapshot, previous, old.hidden if old else (), progress)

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
