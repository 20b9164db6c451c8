"""`whichone check`."""

import json
from typing import Annotated

import typer

from bot.cli.check_report import report
from bot.cli.loading import CatalogArgument, read_catalog
from bot.cli.printing import terminal
from engine.ingest.summary import summary
from engine.language.locales import Locales
from engine.language.proofreading import faults


def check(
    catalog: CatalogArgument = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print it all as JSON.")] = False,
) -> None:
    """Show how a product file is understood: what is asked, shown, kept private and left out."""
    snapshot, loaded = read_catalog(catalog)
    wording = faults(snapshot.wording, over=Locales.shipped()) if snapshot.wording else []
    found = summary(loaded)
    # Each list of things for the owner to look at, under its heading.
    remarks = {"Worth a look": found["notes"], "In your own messages": wording}
    if as_json:
        print(json.dumps({**found, "message_faults": wording}, indent=2))
    else:
        terminal().print(report(found, remarks))
