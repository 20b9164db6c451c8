"""Work on the store that a serving process does again and again."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.store.store import StoreUnavailable

PAUSE_AFTER_FAULT = 60.0

log = logging.getLogger(__name__)


async def in_rounds(
    work: Callable[[], Awaitable[None]],
    seconds: float,
    complaint: str,
    fatal: type[Exception] | tuple[()] = (),
) -> None:
    """Does `work` now and after each pause, until it raises `fatal`. Other faults are logged."""
    while True:
        try:
            await work()
        except StoreUnavailable:  # Shoppers' turns and /readyz report this.
            pass
        except fatal:
            raise
        except Exception:
            log.exception(complaint)
            await asyncio.sleep(PAUSE_AFTER_FAULT)
        await asyncio.sleep(seconds)
