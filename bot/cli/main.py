"""The `whichone` command. A subcommand's module is imported only when it is run."""

import sys
from pkgutil import resolve_name
from typing import Any

import typer
from typer.core import TyperGroup
from typer.main import get_command

from bot.errors import SetupError
from bot.printable import printable
from engine.catalog.errors import CatalogError
from engine.stored_format import NewerFormat

# Each is a function in the module of the same name.
COMMANDS = {
    "serve": "Serve the web chat, the dashboard and the API, and each messenger that has a token.",
    "login": "Print a link to the dashboard. It works once, within 15 minutes.",
    "chat": "Hold the conversation in this terminal. Piped lines work too.",
    "recommend": "Read one JSON request a line, and write one JSON reply a line.",
    "check": (
        "Show how a product file is understood: what is asked, shown, kept private and left out."
    ),
    "init": "Ask what a product file leaves in doubt, and write a catalog.toml for you to edit.",
    "accept": "Publish a new version of the catalog that was held back as shrunk or cut short.",
    "evaluate": (
        "Send simulated shoppers through the shop: how many questions, and do they find the best?"
    ),
    "report": (
        "Write what real shoppers did, and wanted, as an HTML page with charts and as a CSV file."
    ),
    "doctor": (
        "Check the address, messengers, store, catalog and model; name each fix. Changes nothing."
    ),
}


class _ImportingGroup(TyperGroup):
    """Lists empty commands, and puts the real one in place of the one that is chosen."""

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if (name := args[0]) in COMMANDS:
            chosen = typer.Typer(add_completion=False)
            chosen.command(help=COMMANDS[name])(resolve_name(f"bot.cli.{name}:{name}"))
            self.add_command(get_command(chosen))
        return super().resolve_command(ctx, args)


app = typer.Typer(
    cls=_ImportingGroup,
    help="A shop assistant that asks the fewest questions and explains its advice.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for _name, _summary in COMMANDS.items():
    app.command(_name, help=_summary)(lambda: None)


def main() -> None:
    try:
        app(prog_name="whichone")
    except (SetupError, CatalogError, NewerFormat) as error:
        sys.exit(printable(str(error)))
