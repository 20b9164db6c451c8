"""One call to the store for many callers."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

Submitted = TypeVar("Submitted")
Returned = TypeVar("Returned")


class Batcher(Generic[Submitted, Returned]):
    """Runs `work` on one batch at a time. Items that come meanwhile make up the next.

    `work` returns an answer or an error for each item. If it raises, the whole batch fails.
    """

    def __init__(
        self, work: Callable[[list[Submitted]], Awaitable[Sequence[Returned | Exception]]]
    ) -> None:
        self._work = work
        self._waiting: dict[asyncio.Future[Returned], Submitted] = {}
        self._running: asyncio.Task[None] | None = None

    def submit(self, item: Submitted) -> asyncio.Future[Returned]:
        """Adds an item to a batch that has not begun. Cancelled before then, it is left out."""
        future: asyncio.Future[Returned] = asyncio.Future()
        self._waiting[future] = item
        if self._running is None or self._running.done():
            self._running = asyncio.create_task(self._run())
        return future

    async def _run(self) -> None:
        while batch := self._next_batch():
            try:
                answers = await self._work(list(batch.values()))
            except Exception as error:
                answers = [error] * len(batch)
            for future, answer in zip(batch, answers, strict=True):
                if future.cancelled():
                    continue
                if isinstance(answer, Exception):
                    future.set_exception(answer)
                else:
                    future.set_result(answer)

    def _next_batch(self) -> dict[asyncio.Future[Returned], Submitted]:
        waiting, self._waiting = self._waiting, {}
        return {future: item for future, item in waiting.items() if not future.cancelled()}
