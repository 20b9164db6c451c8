"""Files on disk, loaded as every command loads them."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from bot.shop.source import Source


def load_path(path):
    with ThreadPoolExecutor(1) as thread:  # This thread may already run an event loop.
        return thread.submit(asyncio.run, Source(path).fetch()).result().load()
