"""How long to pause after a failure, and trying a call again."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from itertools import islice

from bot.delivery.platform import Wait
from bot.store.store import Result, StoreUnavailable

FIRST_PAUSE = 0.25
LONGEST_PAUSE = 15.0
LONGEST_STORE_PAUSE = 1.0


def pauses() -> Iterator[float]:
    pause = FIRST_PAUSE
    while True:
        yield pause
        pause = min(pause * 2, LONGEST_PAUSE)


def store_pauses() -> Iterator[float]:
    return (min(pause, LONGEST_STORE_PAUSE) for pause in pauses())


async def until_stored(write: Callable[[], Awaitable[object]]) -> None:
    """Waits for the store to record a send, since starting again would send it twice."""
    for pause in store_pauses():
        with suppress(StoreUnavailable):
            await write()
            return
        await asyncio.sleep(pause)


async def retrying(call: Callable[[], Awaitable[Result]], attempts: int) -> Result:
    for pause in islice(pauses(), attempts - 1):
        try:
            return await call()
        except Wait as wait:
            await asyncio.sleep(max(pause, wait.seconds))
    return await call()
