"""Which of Telegram's errors pass, and how long to wait for that."""

import asyncio
import warnings
from collections.abc import Awaitable, Callable, Iterator
from datetime import timedelta
from typing import TypeVar

from telegram.error import (
    BadRequest,
    ChatMigrated,
    Forbidden,
    InvalidToken,
    RetryAfter,
    TelegramError,
)
from telegram.warnings import PTBDeprecationWarning

FIRST_PAUSE = 0.25
LONGEST_PAUSE = 15.0
LONGEST_STORE_PAUSE = 1.0

Result = TypeVar("Result")

# It announces that `retry_after` will become a timedelta; both forms are read below.
warnings.filterwarnings("ignore", ".*retry_after", PTBDeprecationWarning)


def pauses() -> Iterator[float]:
    pause = FIRST_PAUSE
    while True:
        yield pause
        pause = min(pause * 2, LONGEST_PAUSE)


def store_pauses() -> Iterator[float]:
    return (min(pause, LONGEST_STORE_PAUSE) for pause in pauses())


def is_refusal(error: TelegramError) -> bool:
    """Whether the same call would always fail. The library counts a 400 as a NetworkError."""
    return isinstance(error, BadRequest | ChatMigrated | Forbidden | InvalidToken)


def pause_after(error: Exception, usual: float) -> float:
    if not isinstance(error, RetryAfter):
        return usual
    wait = error.retry_after
    return max(usual, wait.total_seconds() if isinstance(wait, timedelta) else wait)


async def retrying(call: Callable[[], Awaitable[Result]], attempts: int) -> Result:
    waits = pauses()
    for _ in range(attempts - 1):
        try:
            return await call()
        except TelegramError as error:
            if is_refusal(error):
                raise
            await asyncio.sleep(pause_after(error, next(waits)))
    return await call()
