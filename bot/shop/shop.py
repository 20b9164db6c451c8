"""The catalog that is serving now."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import TypeVar, TypeVarTuple

from bot.shop.snapshot import OwnerChoices, Snapshot
from bot.shop.source import Source
from bot.shop.subprocess_load import index_in_subprocess
from bot.shop.version import Candidate
from bot.shop.workers import LoadFailed
from engine.adviser import Adviser
from engine.catalog.text.shop_text import NotIndexed, without_indexing
from engine.dialogue.session import Session
from engine.ingest.doubts import Doubt, Stake

Arguments = TypeVarTuple("Arguments")
WorkResult = TypeVar("WorkResult")

log = logging.getLogger(__name__)


class Shop:
    """Its first version serves as soon as it can show a screen, and a later one once prepared."""

    def __init__(self, source: Source, candidate: Candidate) -> None:
        self.source = source
        # Why the source does not load, and since when.
        self.fault: tuple[str, float] | None = None
        # The share that has been read of a version that is loading.
        self.loading: float | None = None
        # The owners' choices that the gate was last offered, whatever came of that.
        self.tried: OwnerChoices | None = None
        self._preparing: asyncio.Task[None] | None = None
        adviser = candidate.version.snapshot.adviser(candidate.loaded)
        adviser.current(Session(), None)
        self._serve(candidate, adviser)

    def publish(self, candidate: Candidate) -> None:
        adviser = candidate.version.snapshot.adviser(candidate.loaded)
        adviser.prepare()
        self._serve(candidate, adviser)

    @asynccontextmanager
    async def preparing(self) -> AsyncIterator[None]:
        """Prepares the first version for typed messages, while it serves."""
        self._preparing = task = asyncio.create_task(_prepare(self.adviser))
        try:
            yield
        finally:
            task.cancel()
            await self.prepared()

    @property
    def is_prepared(self) -> bool:
        return self._preparing is None or self._preparing.done()

    async def prepared(self) -> None:
        if self._preparing and not self.is_prepared:
            await asyncio.wait([self._preparing])

    async def in_thread(
        self, work: Callable[[*Arguments], WorkResult], *given: *Arguments
    ) -> WorkResult:
        """Does the engine's work, which has no effects. If it needs the index, it waits for that.

        It waits with no thread, since taps need those, and then begins again.
        """
        if not self.is_prepared:
            with suppress(NotIndexed), without_indexing():
                return await asyncio.to_thread(work, *given)
            await self.prepared()
        return await asyncio.to_thread(work, *given)

    @property
    def snapshot(self) -> Snapshot:
        return self.version.snapshot

    @property
    def is_being_set_up(self) -> bool:
        """Tells whether the shop is closed with no version that was published."""
        return not (self.is_open or self.version.file)

    @property
    def stopping_doubt(self) -> Doubt | None:
        return next((doubt for doubt in self.loaded.doubts if doubt.stake is Stake.SALE), None)

    @property
    def products(self) -> int:
        return self.loaded.products

    def _serve(self, candidate: Candidate, adviser: Adviser) -> None:
        """Replaces `adviser` whole, so that a turn which has taken it sees one catalog."""
        self.adviser = adviser
        self.published = time.time()
        self.version, self.loaded, self.is_open = candidate


async def _prepare(adviser: Adviser) -> None:
    try:
        await index_in_subprocess(adviser.catalog.text)
    except LoadFailed as failure:  # Shoppers are waiting, and there is no other version for them.
        log.warning("The catalog will be indexed in this process, more slowly. %s", failure)
    await asyncio.to_thread(adviser.prepare)
