"""A command's CATALOG argument, and loading it with a progress bar if that takes long."""

import asyncio
from collections.abc import Sequence
from typing import Annotated

import typer

from bot.cli.progress import progress_bar
from bot.shop.snapshot import Snapshot
from bot.shop.source import Source
from engine.adviser import Adviser
from engine.ingest.loaded_catalog import LoadedCatalog

CatalogArgument = Annotated[
    str | None,
    typer.Argument(
        metavar="[CATALOG]",
        help="A product file, a catalog.toml or an http(s) address. Left out, it is the demo.",
        show_default=False,
    ),
]
LOADING = "Reading the catalog"


def read_snapshot(catalog: str | None) -> Snapshot:
    with progress_bar(LOADING):
        return asyncio.run(Source.named(catalog).fetch())


def load_with_progress(snapshot: Snapshot, hidden: Sequence[str] = ()) -> LoadedCatalog:
    with progress_bar(LOADING) as progress:
        return snapshot.load(progress, hidden=hidden)


def read_catalog(catalog: str | None) -> tuple[Snapshot, LoadedCatalog]:
    return (snapshot := read_snapshot(catalog)), load_with_progress(snapshot)


def read_adviser(catalog: str | None) -> Adviser:
    snapshot, loaded = read_catalog(catalog)
    return snapshot.adviser(loaded)
