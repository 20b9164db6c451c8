"""The two slow jobs that a worker does: loading a catalog, and indexing its text."""

import asyncio
from collections.abc import Sequence
from functools import partial

from bot.shop.candidate import load_candidate
from bot.shop.snapshot import Snapshot
from bot.shop.version import Candidate
from bot.shop.workers import in_worker
from engine.catalog.text.index import TextIndex
from engine.catalog.text.shop_text import ShopText
from engine.ingest.loaded_catalog import LoadedCatalog
from engine.ingest.table.table import Progress

# Up to here, a thread has built the index before a worker would have started.
MOST_LETTERS_IN_A_THREAD = 500_000


async def load_in_subprocess(
    snapshot: Snapshot,
    previous: LoadedCatalog | None = None,
    hidden: Sequence[str] = (),
    progress: Progress | None = None,
) -> Candidate:
    """Does what `load_candidate` does, in another process."""
    job = partial(load_candidate, snapshot, previous, hidden)
    return await in_worker(job, f"{snapshot.name}: reading it", len(snapshot.data), progress)


async def index_in_subprocess(text: ShopText) -> None:
    """Gives a catalog's text its index, unless its load has."""
    if text.is_indexed:
        return
    if (letters := await asyncio.to_thread(_letters_in, text)) <= MOST_LETTERS_IN_A_THREAD:
        text.attach(await asyncio.to_thread(text.detached_index))
    else:
        text.attach(await in_worker(partial(_index_of, text), "Indexing the catalog", letters))


def _letters_in(text: ShopText) -> int:
    return sum(sum(map(len, source.texts)) for source in (*text.sources, *text.codes))


def _index_of(text: ShopText, _: Progress) -> TextIndex:
    return text.detached_index()
