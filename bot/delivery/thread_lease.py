"""The sole right to send a thread's lines, which ends in the write that records the send."""

from collections.abc import Callable
from functools import partial

from bot.delivery.retrying import until_stored
from bot.requests.thread_index import ThreadProgress
from bot.requests.threads import Threads
from bot.store.lease import Lease


class ThreadLease:
    def __init__(self, threads: Threads, seconds: float) -> None:
        self._threads = threads
        self._lease = Lease.new(seconds)

    async def claim(self, thread_id: str) -> ThreadProgress | None:
        """Returns how far the thread has been sent, or None if it is gone or another sends."""

        def take(progress: ThreadProgress) -> ThreadProgress | None:
            if progress.is_leased_against(self._lease):
                return None
            progress.holder, progress.until = self._lease.holder, self._lease.end()
            return progress

        return await self._threads.progress(thread_id, take)

    async def release(self, thread_id: str, record: Callable[[ThreadProgress], None]) -> None:
        def give_up(progress: ThreadProgress) -> None:
            record(progress)
            if progress.holder == self._lease.holder:
                progress.until = 0

        await until_stored(partial(self._threads.progress, thread_id, give_up))
