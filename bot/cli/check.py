"""`whichone check`."""

import json
from typing import Annotated

import typer

from bot.cli.arguments import CatalogArgument
from bot.cli.check_report import report
from bot.cli.loading import read_catalog
from bot.cli.printing import print_report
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
        print_report(report(found, remarks))
