"""Loading a command's CATALOG, with a progress bar if that takes long."""

import asyncio

from bot.cli.progress import progress_bar
from bot.shop.source import Snapshot, Source
from engine.adviser import Adviser
from engine.ingest.loaded_catalog import LoadedCatalog

_TITLE = "Reading the catalog"


def load_with_progress(snapshot: Snapshot) -> LoadedCatalog:
    with progress_bar(_TITLE) as progress:
        return snapshot.load(progress)


def read_catalog(catalog: str | None) -> tuple[Snapshot, LoadedCatalog]:
    with progress_bar(_TITLE):
        snapshot = asyncio.run(Source.named(catalog).fetch())
    return snapshot, load_with_progress(snapshot)


def read_adviser(catalog: str | None) -> Adviser:
    snapshot, loaded = read_catalog(catalog)
    return snapshot.adviser(loaded)
