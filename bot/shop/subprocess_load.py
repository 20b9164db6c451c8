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

from bot.shop.source import Edition
from engine.catalog.catalog import Catalog
from engine.catalog.errors import CatalogError
from engine.ingest.loaded_catalog import LoadedCatalog


@dataclass(frozen=True)
class Loaded:
    """`contents` is equal for downloads that differ only in what is not read, such as a time."""

    reading: LoadedCatalog
    contents: bytes


async def load_apart(edition: Edition, previous: LoadedCatalog | None) -> Loaded:
    """Kinds and units stay as they are in `previous`."""
    request = pickle.dumps((edition, previous))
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
        raise CatalogError(f"LoadedCatalog {edition.name} failed: {reason or 'out of memory?'}")
    outcome: Loaded | str = await asyncio.to_thread(pickle.load, _Yielding(reply))
    if isinstance(outcome, str):
        raise CatalogError(outcome)
    return outcome


class _Yielding(BytesIO):
    """Pickle keeps the interpreter's lock until it calls Python code, and this method is."""

    def read(self, size: int | None = -1, /) -> bytes:
        return super().read(size)


def work() -> None:
    outcome: Loaded | str
    try:
        outcome = load_here(*pickle.load(sys.stdin.buffer))
    except CatalogError as error:
        outcome = str(error)
    pickle.dump(outcome, sys.stdout.buffer)


def load_here(edition: Edition, previous: LoadedCatalog | None) -> Loaded:
    reading = edition.load(previous=previous)
    catalog = reading.catalog
    # Computed on first use; here, no shopper waits for them.
    _ = catalog.tie_bonus, catalog.products.by_key, catalog.products.by_title
    on_disk = isinstance(edition.location, Path)  # Then the bytes decide, which is much quicker.
    return Loaded(reading, edition.digest if on_disk else _contents(catalog, edition))


def _contents(catalog: Catalog, edition: Edition) -> bytes:
    products = catalog.products
    digest = hashlib.sha256(edition.authored + products.of_row.tobytes())
    texts = products.ids, products.titles, products.links, products.pictures, products.descriptions
    for column in texts:
        digest.update(repr(list(column)).encode())
    for name, attribute in catalog.attributes.items():
        _, examples = np.unique(attribute.codes, return_index=True)
        values = [attribute.cell(row) for row in examples]
        digest.update(repr((name, values)).encode() + attribute.codes.tobytes())
    return digest.digest()
