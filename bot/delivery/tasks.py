"""Services that run together and stop together."""

import asyncio
from collections.abc import Callable, Coroutine

# Called, it runs until it is cancelled or cannot go on.
Service = Callable[[], Coroutine[None, None, object]]


async def until_one_ends(*services: Coroutine[None, None, object]) -> None:
    """Runs services until one ends, then cancels the others and raises what that one raised."""
    tasks = [asyncio.create_task(service) for service in services]
    try:
        ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    for task in ended:
        task.result()
