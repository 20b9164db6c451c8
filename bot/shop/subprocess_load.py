"""Loading in a process of its own.

In a thread, a large load would hold the interpreter's lock against every reply, and a file that
exhausts memory would take the bot down with it.
"""

import asyncio
import hashlib
import pickle
import sys
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

import numpy as np

from bot.shop.source import Snapshot
from engine.catalog.catalog import Catalog
from engine.catalog.errors import CatalogError
from engine.ingest.loaded_catalog import LoadedCatalog


@dataclass(frozen=True)
class LoadResult:
    """A catalog, and a digest that ignores what is not read, such as the time of a download."""

    loaded: LoadedCatalog
    contents: bytes


async def load_in_subprocess(snapshot: Snapshot, previous: LoadedCatalog | None) -> LoadResult:
    """Loads a snapshot in a new process, keeping the kinds and units of `previous`."""
    request = pickle.dumps((snapshot, previous))
    # -P: a folder named `bot` or `engine` in the working folder must not be imported.
    command = (sys.executable, "-P", "-c", f"from {__name__} import work; work()")
    pipe = asyncio.subprocess.PIPE
    worker = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe, stderr=pipe)
    try:
        reply, complaint = await worker.communicate(request)
    finally:
        if worker.returncode is None:
            worker.kill()
            await worker.wait()
    if worker.returncode:
        reason = complaint.decode(errors="replace").strip().rpartition("\n")[2]
        raise CatalogError(f"LoadedCatalog {snapshot.name} failed: {reason or 'out of memory?'}")
    outcome: LoadResult | str = await asyncio.to_thread(pickle.load, _Yielding(reply))
    if isinstance(outcome, str):
        raise CatalogError(outcome)
    return outcome


class _Yielding(BytesIO):
    """Lets other threads run during unpickling, which yields only when it calls Python code."""

    def read(self, size: int | None = -1, /) -> bytes:
        return super().read(size)


def work() -> None:
    outcome: LoadResult | str
    try:
        outcome = load_in_this_process(*pickle.load(sys.stdin.buffer))
    except CatalogError as error:
        outcome = str(error)
    pickle.dump(outcome, sys.stdout.buffer)


def load_in_this_process(snapshot: Snapshot, previous: LoadedCatalog | None) -> LoadResult:
    loaded = snapshot.load(previous=previous)
    catalog = loaded.catalog
    # Computed on first use; here, no shopper waits for them.
    _ = catalog.tie_bonus, catalog.products.by_key, catalog.products.by_title
    on_disk = isinstance(snapshot.location, Path)  # Then the bytes decide, which is much quicker.
    return LoadResult(loaded, snapshot.digest if on_disk else _contents(catalog, snapshot))


def _contents(catalog: Catalog, snapshot: Snapshot) -> bytes:
    products = catalog.products
    digest = hashlib.sha256(snapshot.authored + products.of_row.tobytes())
    texts = products.ids, products.titles, products.links, products.pictures, products.descriptions
    for column in texts:
        digest.update(repr(list(column)).encode())
    for name, attribute in catalog.attributes.items():
        _, examples = np.unique(attribute.codes, return_index=True)
        values = [attribute.cell(row) for row in examples]
        digest.update(repr((name, values)).encode() + attribute.codes.tobytes())
    return digest.digest()
