"""`whichone init`."""

import os
import shlex
import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.asking import ask
from bot.cli.loading import load_with_progress, read_snapshot
from bot.errors import SetupError
from bot.printable import printable
from bot.shop.snapshot import Snapshot
from engine.ingest.catalog_toml_writer import settings_text
from engine.ingest.doubts import Fragment
from engine.ingest.loaded_catalog import LoadedCatalog
from engine.ingest.loading import Unsettled
from engine.language.locales import Language, Locales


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
    lang: Annotated[str | None, typer.Option(help="The language of questions, such as ru.")] = None,
) -> None:
    snapshot = read_snapshot(file)
    beside = snapshot.location.parent if isinstance(snapshot.location, Path) else Path()
    target = output or beside / "catalog.toml"
    if str(target) != "-" and target.exists():  # Said now, before any question is answered.
        raise SetupError(_already_there(target))
    loaded = _settled(snapshot, Locales.shipped().pick(lang, os.environ.get("LANG", "")[:2]))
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
        raise SetupError(_already_there(target)) from None
    except OSError as error:
        raise SetupError(
            f"{target} cannot be written: {error.strerror}. Name another place with --output."
        ) from None
    print(
        printable(f"Wrote {target}. Edit it, then run: whichone check {shlex.quote(str(target))}")
    )


def _settled(snapshot: Snapshot, language: Language) -> LoadedCatalog:
    """Loads the file, asking each doubt. Those that can wait are asked only of a person."""
    answers: dict[str, Fragment] = {}
    while True:
        try:
            loaded = load_with_progress(replace(snapshot, answers=answers))
            break
        except Unsettled as stop:
            if stop.doubts[0].key in answers or not (answer := ask(language, stop.doubts[0])):
                raise
            answers[stop.doubts[0].key] = answer
    asked = loaded.doubts if sys.stdin.isatty() else ()
    more = {doubt.key: answer for doubt in asked if (answer := ask(language, doubt))}
    return load_with_progress(replace(snapshot, answers=answers | more)) if more else loaded


def _already_there(target: Path) -> str:
    return f"{target} is already there and was left as it is. Name another with --output."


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
