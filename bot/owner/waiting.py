"""Waiting for this process's watcher to follow what an owner has stored."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

# Nothing announces a new version.
LOOK_SECONDS = 0.05


async def comes_true(condition: Callable[[], Awaitable[bool]], seconds: float) -> bool:
    """Tells whether a condition holds within so many seconds, and returns as soon as it does."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while not await condition():  # noqa: ASYNC110
                await asyncio.sleep(LOOK_SECONDS)
            return True
    return False
