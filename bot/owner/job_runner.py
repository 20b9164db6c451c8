"""Running owners' jobs outside their requests, within bounds on processes and memory."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

from bot.owner.catalog_jobs import CatalogJob, JobEnd, JobRecords
from bot.owner.catalog_status import LONGEST_FAULT
from bot.printable import printable
from bot.store.store import StoreUnavailable
from engine.catalog.errors import CatalogError
from engine.ingest.table.table import Progress

# Each may hold a file. Uploads that are still arriving count too.
MOST_JOBS = 4
REPORT_SECONDS = 0.5
# A job that ends within this needs no page of progress.
QUICK_SECONDS = 0.3

log = logging.getLogger(__name__)


class TooManyJobs(Exception):
    """This process has no room for another job just now."""


class JobRunner:
    """Runs one process's jobs. One of them loads at a time, and none leaves anything in memory."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()
        self._arriving = 0
        self._loading = asyncio.Lock()

    @contextmanager
    def room(self) -> Iterator[None]:
        """Holds a job's place until it has started. Raises TooManyJobs if there is none."""
        if len(self._tasks) + self._arriving >= MOST_JOBS:
            raise TooManyJobs
        self._arriving += 1
        try:
            yield
        finally:
            self._arriving -= 1

    async def start(
        self, records: JobRecords, job: CatalogJob, work: Callable[[], Awaitable[JobEnd]]
    ) -> None:
        with self.room():
            await records.begin(job)
        task = asyncio.create_task(self._run(records, job, work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        await asyncio.wait([task], timeout=QUICK_SECONDS)

    @asynccontextmanager
    async def turn(self, job: CatalogJob) -> AsyncIterator[Progress]:
        """Waits until a job may load, and yields what notes its progress."""
        job.step, job.share = "waiting", 0
        async with self._loading:
            job.step = "reading"
            yield lambda share: setattr(job, "share", share)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _run(
        self, records: JobRecords, job: CatalogJob, work: Callable[[], Awaitable[JobEnd]]
    ) -> None:
        working = asyncio.ensure_future(work())
        try:
            while not (await asyncio.wait([working], timeout=REPORT_SECONDS))[0]:
                with suppress(StoreUnavailable):
                    if not await records.report(job):
                        return
            job.end = working.result()
        except CatalogError as error:
            job.end, job.fault = "refused", printable(str(error)[:LONGEST_FAULT])
        except StoreUnavailable as error:
            log.warning("An owner's file could not be stored. %s", error)
        except Exception:
            log.exception("An owner's file could not be previewed or published.")
        finally:
            working.cancel()
            await asyncio.wait([working])
            job.end = job.end or "interrupted"
            with suppress(StoreUnavailable):
                await records.report(job)
