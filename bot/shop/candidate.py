"""Making a candidate of a snapshot, which is slow work for a subprocess."""

import hashlib
import zlib
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import fields, replace
from pathlib import Path

import numpy as np

from bot.shop.snapshot import Snapshot
from bot.shop.version import Candidate, Size, Version, way_of_reading
from engine.ingest.loaded_catalog import LoadedCatalog
from engine.ingest.loading import Unsettled
from engine.ingest.table.table import Progress

MOST_HIDDEN = 5000


def load_candidate(
    snapshot: Snapshot,
    previous: LoadedCatalog | None = None,
    hidden: Sequence[str] = (),
    progress: Progress | None = None,
) -> Candidate:
    """Loads a snapshot, keeping the kinds and units of `previous` and hiding what was `hidden`."""
    with ThreadPoolExecutor(1) as thread:
        file = thread.submit(zlib.compress, snapshot.data, 1)
        loaded = snapshot.load(progress, previous, hidden)
        _ = loaded.catalog.tie_bonus  # Computed on first use, and the first screen needs it.
    on_disk = isinstance(snapshot.location, Path)  # Then the bytes decide, which is much quicker.
    contents = snapshot.digest if on_disk else _contents(loaded, snapshot)
    hidden = hidden if snapshot.is_demo else _still_hidden(loaded, hidden)
    return Candidate(_version_of(snapshot, loaded, file.result(), hidden, contents), loaded)


def unsettled_candidate(snapshot: Snapshot, hidden: Sequence[str], stop: Unsettled) -> Candidate:
    """Makes a candidate that keeps the shop closed, and holds the questions for its owner."""
    provisional = stop.provisional or way_of_reading()
    loaded = replace(provisional, doubts=[*stop.doubts, *provisional.doubts])
    return Candidate(_version_of(snapshot, loaded, b"", hidden, b""), loaded, is_open=False)


def _version_of(
    snapshot: Snapshot, loaded: LoadedCatalog, file: bytes, hidden: Sequence[str], contents: bytes
) -> Version:
    previous = way_of_reading(loaded.settings, loaded.decimal_marks)
    return Version(replace(snapshot, data=b""), file, Size.of(loaded), hidden, contents, previous)


def _still_hidden(loaded: LoadedCatalog, before: Sequence[str]) -> list[str]:
    """Adds this version's private columns. One that is absent for a while is still remembered."""
    private = [name for name, reason in loaded.private.items() if reason != "empty"]
    # What only an answer shows must be hidden again if that answer is taken back.
    shown = {*loaded.catalog.attributes, loaded.settings.description} - loaded.settings.show.keys()
    return [name for name in dict.fromkeys([*before, *private]) if name not in shown][-MOST_HIDDEN:]


def _contents(loaded: LoadedCatalog, snapshot: Snapshot) -> bytes:
    products = loaded.catalog.products
    digest = hashlib.sha256(snapshot.authored + repr((loaded.rows, loaded.valid_until)).encode())
    for column in (getattr(products, part.name) for part in fields(products)):
        is_array = isinstance(column, np.ndarray)
        digest.update(column.tobytes() if is_array else repr(list(column or ())).encode())
    for name, attribute in loaded.catalog.attributes.items():
        _, examples = np.unique(attribute.codes, return_index=True)
        values = [attribute.cell(row) for row in examples]
        digest.update(repr((name, values)).encode() + attribute.codes.tobytes())
    return digest.digest()
