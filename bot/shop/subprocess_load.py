"""Loading in a process of its own, under a cap on time and memory.

In a thread, a large load would hold the interpreter's lock against every reply, and a file that
exhausts memory would take the bot down with it.
"""

import asyncio
import ctypes
import os
import pickle
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from io import BytesIO

from bot.shop.candidate import load_candidate
from bot.shop.snapshot import Snapshot
from bot.shop.version import Candidate
from engine.catalog.errors import CatalogError
from engine.ingest.loaded_catalog import LoadedCatalog
from engine.ingest.table.table import Progress

# Each cap is the first number, and the second again for every megabyte of the file.
SECONDS = 60, 2
MEGABYTES = 3072, 12
_PR_SET_PDEATHSIG = 1


class LoadFailed(CatalogError):
    """The process was killed or ran out of time, which need not be the file's fault."""


async def load_in_subprocess(
    snapshot: Snapshot,
    previous: LoadedCatalog | None = None,
    hidden: Sequence[str] = (),
    progress: Progress | None = None,
) -> Candidate:
    """Does what `load_candidate` does, in a new process."""
    size = len(snapshot.data) / 2**20
    seconds, megabytes = (int(least + more * size) for least, more in (SECONDS, MEGABYTES))
    work = f"from {__name__} import work; work({os.getpid()}, {seconds}, {megabytes})"
    pipe = asyncio.subprocess.PIPE
    worker = await asyncio.create_subprocess_exec(
        # -P: a folder named `bot` or `engine` in the working folder must not be imported.
        *(sys.executable, "-P", "-c", work),
        stdin=pipe,
        stdout=pipe,
        stderr=pipe,
        # Loading multiplies no matrices, and each idle thread would count against the cap.
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
    )
    assert worker.stdin and worker.stdout and worker.stderr
    complaint = asyncio.create_task(worker.stderr.read())
    try:
        async with asyncio.timeout(seconds):
            worker.stdin.write(pickle.dumps((snapshot, previous, hidden)))
            with suppress(ConnectionError):  # It has died, and its status says why.
                await worker.stdin.drain()
            worker.stdin.close()
            while share := (await worker.stdout.readline()).strip():
                if progress:
                    progress(float(share))
            reply = await worker.stdout.read()
            await worker.wait()
    except TimeoutError:
        raise LoadFailed(f"{snapshot.name}: reading it took over {seconds} seconds.") from None
    finally:
        if worker.returncode is None:
            worker.kill()
        await asyncio.gather(worker.wait(), complaint)
    if worker.returncode:
        reason = complaint.result().decode(errors="replace").strip().rpartition("\n")[2]
        if worker.returncode < 0 or "memory" in reason.lower():
            reason = f"it was stopped, and may need over {megabytes:,} MB of memory."
        raise LoadFailed(f"{snapshot.name}: reading it failed: {reason}")
    outcome: Candidate | CatalogError = await asyncio.to_thread(pickle.load, _Yielding(reply))
    if isinstance(outcome, CatalogError):
        raise outcome
    return outcome


class _Yielding(BytesIO):
    """Lets other threads run during unpickling, which yields only when it calls Python code."""

    def read(self, size: int | None = -1, /) -> bytes:
        return super().read(size)


def work(parent: int, seconds: int, megabytes: int) -> None:
    """Writes a line for each share done, then an empty line and the pickled outcome."""
    _limit(parent, seconds, megabytes)
    outcome: Candidate | CatalogError
    try:
        snapshot, previous, hidden = pickle.load(sys.stdin.buffer)
        outcome = load_candidate(snapshot, previous, hidden, partial(print, flush=True))
    except CatalogError as error:
        outcome = error
    print(flush=True)
    pickle.dump(outcome, sys.stdout.buffer)


def _limit(parent: int, seconds: int, megabytes: int) -> None:
    """Leaves ending this process to the kernel: a stalled load may never run Python code again."""
    if sys.platform != "win32":
        signal.alarm(seconds + 1)
    if sys.platform == "linux":
        import resource

        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        if os.getppid() != parent:
            sys.exit()
        caps = {megabytes * 2**20, *resource.getrlimit(resource.RLIMIT_AS)}
        resource.setrlimit(resource.RLIMIT_AS, (min(caps - {resource.RLIM_INFINITY}),) * 2)
