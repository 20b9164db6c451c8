"""`whichone init`."""

import os
import shlex
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.loading import read_catalog
from bot.errors import SetupError
from bot.printable import printable
from bot.shop.source import Snapshot
from engine.ingest.catalog_toml_writer import settings_text


def init(
    file: Annotated[str, typer.Argument(help="A product file or its http(s) address.")],
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            help="Where to write. Left out, it is catalog.toml beside the file; - prints it.",
            show_default=False,
        ),
    ] = None,
) -> None:
    """Write how a product file is understood as a catalog.toml, for you to edit."""
    snapshot, loaded = read_catalog(file)
    beside = snapshot.location.parent if isinstance(snapshot.location, Path) else Path()
    target = output or beside / "catalog.toml"
    if snapshot.settings and snapshot.settings.messages:
        messages = _relative(Path(file).parent / snapshot.settings.messages, target)
        settings = loaded.settings.model_copy(update={"messages": messages})
        loaded = replace(loaded, settings=settings)
    text = settings_text(loaded, _source(file, snapshot, target))
    if str(target) == "-":
        typer.echo(text.encode(), nl=False)
        return
    try:
        with target.open("x", encoding="utf-8") as written:
            written.write(text)
    except FileExistsError:
        raise SetupError(
            f"{target} is already there and was left as it is. Name another with --output."
        ) from None
    except OSError as error:
        raise SetupError(
            f"{target} cannot be written: {error.strerror}. Name another place with --output."
        ) from None
    print(
        printable(f"Wrote {target}. Edit it, then run: whichone check {shlex.quote(str(target))}")
    )


def _source(file: str, snapshot: Snapshot, target: Path) -> str:
    if isinstance(snapshot.location, Path):
        return _relative(snapshot.location, target)
    # As the owner gave it: a sheet's address is rewritten for each download.
    given = snapshot.settings.source if snapshot.settings else file
    return given if given and "://" in given else str(snapshot.location)


def _relative(path: Path, target: Path) -> str:
    return Path(
        os.path.relpath(path.parent.resolve() / path.name, target.parent.resolve())
    ).as_posix()
