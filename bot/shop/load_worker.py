"""The process that loads and indexes catalogs. It reads pickled jobs and answers each in turn.

An answer is a line for each share done and an empty line, then the pickled outcome in pieces,
each after a line with its length, and another empty line.
"""

import ctypes
import os
import signal
import sys
from functools import partial

# The jobs are imported now, while the parent is still starting.
from bot.shop import pickling, subprocess_load  # noqa: F401
from engine.catalog.errors import CatalogError

_PR_SET_PDEATHSIG = 1


def work(parent: int) -> None:
    # These reach a whole group of processes. The parent ends this one, and must not see it fail.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        if os.getppid() != parent:
            return
    while caps := sys.stdin.buffer.readline():
        _limit(*map(int, caps.split()))
        _answer()
        if sys.platform != "win32":
            signal.alarm(0)


def _answer() -> None:
    try:
        outcome = pickling.load(sys.stdin.buffer)(partial(print, flush=True))
    except CatalogError as error:
        outcome = error
    print(flush=True)
    pickling.dump(outcome, _write_piece)
    print(flush=True)


def _write_piece(data: bytes) -> None:
    sys.stdout.buffer.writelines((b"%d\n" % memoryview(data).nbytes, data))


def _limit(seconds: int, megabytes: int) -> None:
    """Leaves ending this process to the kernel: a stalled load may never run Python code again."""
    if sys.platform != "win32":
        signal.alarm(seconds + 1)
    if sys.platform == "linux":
        import resource

        caps = {megabytes * 2**20, *resource.getrlimit(resource.RLIMIT_AS)}
        resource.setrlimit(resource.RLIMIT_AS, (min(caps - {resource.RLIM_INFINITY}),) * 2)
