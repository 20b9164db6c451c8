"""Loading a command's catalog, with a progress bar if that takes long."""

import asyncio
from collections.abc import Sequence

from bot.cli.progress import LOADING, progress_bar
from bot.shop.snapshot import Snapshot
from bot.shop.source import Source
from engine.ingest.loaded_catalog import LoadedCatalog


def read_snapshot(catalog: str | None) -> Snapshot:
    with progress_bar(LOADING):
        return asyncio.run(Source.named(catalog).fetch())


def load_with_progress(snapshot: Snapshot, hidden: Sequence[str] = ()) -> LoadedCatalog:
    with progress_bar(LOADING) as progress:
        return snapshot.load(progress, hidden=hidden)


def read_catalog(catalog: str | None) -> tuple[Snapshot, LoadedCatalog]:
    return (snapshot := read_snapshot(catalog)), load_with_progress(snapshot)
