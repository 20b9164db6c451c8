"""Which of Telegram's errors pass, and how long to wait for that."""

import asyncio
import warnings
from collections.abc import Awaitable, Callable, Iterator
from datetime import timedelta
from typing import TypeVar

from telegram.error import BadRequest, NetworkError, RetryAfter
from telegram.warnings import PTBDeprecationWarning

FIRST_PAUSE = 0.25
LONGEST_PAUSE = 15.0
# With these pauses, a call is given up after about two minutes.
MOST_ATTEMPTS = 13

Result = TypeVar("Result")

# It announces that `retry_after` will become a timedelta; both forms are read below.
warnings.filterwarnings("ignore", ".*retry_after", PTBDeprecationWarning)


def pauses() -> Iterator[float]:
    pause = FIRST_PAUSE
    while True:
        yield pause
        pause = min(pause * 2, LONGEST_PAUSE)


def pause_after(error: Exception, usual: float) -> float:
    if not isinstance(error, RetryAfter):
        return usual
    wait = error.retry_after
    return max(usual, wait.total_seconds() if isinstance(wait, timedelta) else wait)


async def retrying(call: Callable[[], Awaitable[Result]], attempts: int = MOST_ATTEMPTS) -> Result:
    waits = pauses()
    for _ in range(attempts - 1):
        try:
            return await call()
        except BadRequest:  # The library counts it as a NetworkError, but it never passes.
            raise
        except (NetworkError, RetryAfter) as error:
            await asyncio.sleep(pause_after(error, next(waits)))
    return await call()
