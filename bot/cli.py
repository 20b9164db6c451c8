"""The `whichone` command."""

import sys

import typer

from bot.commands.accept import accept
from bot.commands.chat import chat
from bot.commands.check import check
from bot.commands.doctor import doctor
from bot.commands.evaluate import evaluate
from bot.commands.init import init
from bot.commands.recommend import recommend
from bot.commands.report import report
from bot.commands.serve import serve
from bot.errors import SetupError
from bot.printable import printable
from engine.catalog.errors import CatalogError

app = typer.Typer(
    help="A shop assistant that asks the fewest questions and explains its advice.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve)
app.command()(chat)
app.command()(recommend)
app.command()(check)
app.command()(init)
app.command()(accept)
app.command()(evaluate)
app.command()(report)
app.command()(doctor)


def main() -> None:
    try:
        app(prog_name="whichone")
    except (SetupError, CatalogError) as error:
        sys.exit(printable(str(error)))
