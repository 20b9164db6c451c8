"""`whichone check`."""

import json
from typing import Annotated

import typer

from bot.cli.arguments import CatalogArgument
from bot.cli.check_report import report
from bot.cli.printing import print_report
from bot.shop.source import read_catalog
from engine.ingest.summary import summary
from engine.language.locales import Locales
from engine.language.proofreading import faults


def check(
    catalog: CatalogArgument = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print it all as JSON.")] = False,
) -> None:
    """Show how a product file is understood: what is asked, shown, kept private and left out."""
    edition, reading = read_catalog(catalog)
    wording = faults(edition.wording, over=Locales.shipped()) if edition.wording else []
    found = summary(reading)
    # Each list of things for the owner to look at, under its heading.
    remarks = {"Worth a look": found["notes"], "In your own messages": wording}
    if as_json:
        print(json.dumps({**found, "message_faults": wording}, indent=2))
    else:
        print_report(report(found, remarks))
