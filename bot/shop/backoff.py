"""Spacing out the attempts at a load that fails for want of time or memory."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from bot.shop.workers import LoadFailed

FIRST_PAUSE = 10.0
LONGEST_PAUSE = 3600.0


class _FailedAttempt(NamedTuple):
    digest: bytes
    error: LoadFailed
    pause: float
    time: float


class LoadBackoff:
    def __init__(self) -> None:
        self._last: _FailedAttempt | None = None

    @contextmanager
    def attempt(self, digest: bytes) -> Iterator[None]:
        """Raises the snapshot's last failure again until a pause, which doubles, has passed."""
        last = self._last if self._last and self._last.digest == digest else None
        if last and time.monotonic() < last.time + last.pause:
            raise last.error.with_traceback(None)
        try:
            yield
        except LoadFailed as error:
            pause = min(2 * last.pause, LONGEST_PAUSE) if last else FIRST_PAUSE
            self._last = _FailedAttempt(digest, error, pause, time.monotonic())
            raise
