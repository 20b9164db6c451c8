"""`whichone chat`."""

import io
import sys
from contextlib import suppress
from typing import Annotated, cast

import typer
from rich.console import Console

from bot.channels import terminal
from bot.cli.arguments import CatalogArgument
from bot.cli.loading import read_adviser
from bot.errors import SetupError
from bot.printable import printable

PROMPT = "> "


def chat(
    catalog: CatalogArgument = None,
    lang: Annotated[str | None, typer.Option(help="The language to speak, such as ru.")] = None,
) -> None:
    """Hold the conversation in this terminal. Piped lines work too."""
    adviser = read_adviser(catalog)
    if lang and not lang.lower().startswith(adviser.locales.pick(lang).code):
        raise SetupError(f"--lang takes one of: {', '.join(adviser.locales.languages)}.")
    for stream in (sys.stdin, sys.stdout):
        cast(io.TextIOWrapper, stream).reconfigure(errors="replace")
    with suppress(KeyboardInterrupt):
        terminal.chat(adviser, lang, Console(soft_wrap=True), _ask)
    print()


def _ask() -> str:
    line = input(f"\n{PROMPT}")
    if not sys.stdin.isatty():  # Nobody typed it, so the transcript would lack it.
        print(printable(line))
    return line
