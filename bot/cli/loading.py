"""A command's CATALOG argument, and loading it with a progress bar if that takes long."""

import asyncio
from typing import Annotated

import typer

from bot.cli.progress import progress_bar
from bot.shop.source import Snapshot, Source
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
