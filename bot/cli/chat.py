"""`whichone chat`."""

import sys
from contextlib import suppress
from functools import partial
from typing import Annotated

import typer

from bot.app.settings import read_settings
from bot.channels.terminal import Aid, talk
from bot.cli.arguments import CatalogArgument
from bot.cli.loading import read_catalog
from bot.cli.printing import terminal
from bot.errors import SetupError
from bot.printable import printable

PROMPT = "> "


def chat(
    catalog: CatalogArgument = None,
    lang: Annotated[str | None, typer.Option(help="The language to speak, such as ru.")] = None,
) -> None:
    aid = _models_aid()
    snapshot, loaded = read_catalog(catalog)
    adviser = snapshot.adviser(loaded)
    if lang and not lang.lower().startswith(adviser.locales.pick(lang).code):
        raise SetupError(f"--lang takes one of: {', '.join(adviser.locales.languages)}.")
    with suppress(KeyboardInterrupt):
        talk(adviser, lang, terminal(soft_wrap=True), _ask, aid)
    print()


def _models_aid() -> Aid | None:
    if not ((model := read_settings().model) and model.text):
        return None
    from bot.conversation.aid import with_inference
    from bot.model.caller import ModelCaller

    return partial(with_inference, ModelCaller(model))


def _ask() -> str:
    line = input(f"\n{PROMPT}")
    if not sys.stdin.isatty():  # Nobody typed it, so the transcript would lack it.
        print(printable(line))
    return line
