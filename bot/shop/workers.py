"""Slow jobs in a process of their own, under a cap on time and memory.

In a thread, a large load would hold the interpreter's lock against every reply, and a file that
exhausts memory would take the bot down with it.
"""

import asyncio
import os
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar
from io import BytesIO
from typing import Self, TypeVar

from bot.shop import pickling
from engine.catalog.errors import CatalogError

# Each cap is the first number, and the second again for every whole megabyte of the job.
SECONDS = 60, 2
MEGABYTES = 3072, 12
IDLE_SECONDS = 120.0

JobResult = TypeVar("JobResult")
# Not the engine's own, whose imports would put off the first worker's start.
_JobProgress = Callable[[float], None]


class LoadFailed(CatalogError):
    """The process was killed or ran out of time, which need not be the file's fault."""


async def in_worker(
    job: Callable[[_JobProgress], JobResult],
    doing: str,
    size: int,
    progress: _JobProgress | None = None,
) -> JobResult:
    """Does a job on `size` bytes in another process. `doing` names it in an error."""
    seconds, megabytes = (least + more * (size // 2**20) for least, more in (SECONDS, MEGABYTES))
    # A large job needs a higher cap than a used worker has, and would leave it holding memory.
    spare, is_large = _spare.get(), size >= 2**20
    worker = (spare and spare.take(only_unused=is_large)) or await _Worker.start()
    reply = None
    try:
        async with asyncio.timeout(seconds):
            reply = await worker.ask(seconds, megabytes, job, progress)
    except TimeoutError:
        raise LoadFailed(f"{doing} took over {seconds} seconds.") from None
    finally:
        if is_large or not (reply and spare and spare.keep(worker)):
            await worker.end()
    if reply is None:
        reason = worker.complaint.result().decode(errors="replace").strip().rpartition("\n")[2]
        if (worker.process.returncode or 0) < 0 or "memory" in reason.lower():
            reason = f"it was stopped, and may need over {megabytes:,} MB of memory."
        raise LoadFailed(f"{doing} failed: {reason}")
    outcome: JobResult | CatalogError = await asyncio.to_thread(pickling.load, reply)
    if isinstance(outcome, CatalogError):
        raise outcome
    return outcome


@asynccontextmanager
async def reusing_workers() -> AsyncIterator[None]:
    """Starts a worker now, and keeps one after a job: starting takes most of a small load."""
    token = _spare.set(spare := _Spare())
    try:
        spare.keep(await _Worker.start())
        yield
    finally:
        _spare.reset(token)
        await spare.close()


class _Worker:
    """A process that runs `load_worker`, which describes what the two say."""

    def __init__(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdin and process.stdout and process.stderr
        self.process, self._input, self._output = process, process.stdin, process.stdout
        self.is_used = False
        self.complaint = asyncio.create_task(process.stderr.read())

    @classmethod
    async def start(cls) -> Self:
        work = (
            "from bot.collector import collect_rarely; collect_rarely(); "
            f"from bot.shop.load_worker import work; work({os.getpid()})"
        )
        pipe = asyncio.subprocess.PIPE
        process = await asyncio.create_subprocess_exec(
            # -P: a folder named `bot` or `engine` in the working folder must not be imported.
            *(sys.executable, "-P", "-c", work),
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            # Loading multiplies no matrices, and each idle thread would count against the cap.
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        )
        return cls(process)

    async def ask(
        self, seconds: int, megabytes: int, job: object, progress: _JobProgress | None
    ) -> BytesIO | None:
        """Returns the pickled outcome, or None if the process has died."""
        self.is_used = True
        pieces, reply = [b"%d %d\n" % (seconds, megabytes)], pickling.YieldingBuffer()
        await asyncio.to_thread(pickling.dump, job, lambda piece: pieces.append(bytes(piece)))
        with suppress(ConnectionError, asyncio.IncompleteReadError):
            while pieces and self.is_alive:
                self._input.write(pieces.pop(0))
                await self._input.drain()
            while share := (await self._output.readuntil()).strip():
                if progress:
                    progress(float(share))
            while length := (await self._output.readuntil()).strip():
                reply.write(await self._output.readexactly(int(length)))
            reply.seek(0)
            return reply
        await self.process.wait()
        return None

    @property
    def is_alive(self) -> bool:
        return self.process.returncode is None and not self._output.at_eof()

    def kill(self) -> None:
        if self.process.returncode is None:
            self.process.kill()

    async def end(self) -> None:
        self.kill()
        # A pipe that is left full would keep the process from being seen to end.
        await asyncio.gather(self._output.read(), self.process.wait(), self.complaint)


class _Spare:
    """Holds at most one idle worker, and ends it after IDLE_SECONDS."""

    def __init__(self) -> None:
        self._worker: _Worker | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._is_closed = False

    def take(self, *, only_unused: bool = False) -> _Worker | None:
        if only_unused and self._worker and self._worker.is_used:
            return None
        if self._timer:
            self._timer.cancel()
        worker, self._worker = self._worker, None
        return worker if worker and worker.is_alive else None

    def keep(self, worker: _Worker) -> bool:
        if self._worker or self._is_closed:
            return False
        self._worker = worker
        self._timer = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._retire)
        return True

    async def close(self) -> None:
        self._is_closed = True
        if worker := self.take():
            await worker.end()

    def _retire(self) -> None:
        if worker := self.take():
            worker.kill()


_spare: ContextVar[_Spare | None] = ContextVar("spare", default=None)
