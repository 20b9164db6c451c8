"""`whichone report`."""

import asyncio
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.arguments import CatalogArgument
from bot.errors import SetupError
from bot.printable import printable
from bot.shop.source import Source

if TYPE_CHECKING:
    from bot.analytics.totals import DayTotals
    from bot.app.settings import Settings


def report(
    catalog: CatalogArgument = None,
    days: Annotated[int, typer.Option(min=1, max=400, help="How many, ending today.")] = 30,
    output: Annotated[
        Path, typer.Option(help="The page. The CSV goes beside it.", dir_okay=False)
    ] = Path("whichone-report.html"),
    lang: Annotated[str | None, typer.Option(help="By default, the catalog's language.")] = None,
) -> None:
    """Write what real shoppers did, and wanted, as an HTML page with charts and as a CSV file."""
    # Imported here, so that the other commands start without Redis's library.
    from bot.analytics.figures import figures_of
    from bot.app.settings import read_settings
    from bot.app.startup import open_shop
    from bot.owner.report.page import report_page
    from bot.owner.report.table import report_csv

    if output.suffix.lower() not in (".html", ".htm"):
        raise SetupError("Give --output a name that ends in .html.")
    settings, table = read_settings(), output.with_suffix(".csv")
    shop = open_shop(settings, catalog)
    voice = shop.adviser.voice(lang)
    figures = figures_of(voice, asyncio.run(_totals(settings, shop.source, days)))
    _write({table: report_csv(figures), output: report_page(voice, figures)})
    for label, number, remark in figures.headlines(voice):
        print(printable(f"{label}: {number}" + (remark and f" ({remark})")))
    if not figures.total("conversations"):
        print("If you expected some, run this with the same CATALOG and settings as `serve`.")
    print(f"Wrote {output} and {table}.")


async def _totals(settings: "Settings", source: Source, days: int) -> dict[date, "DayTotals"]:
    from bot.analytics.totals import Totals
    from bot.store.sealing import BrokenSeal, UnknownFormat
    from bot.store.store import StoreUnavailable
    from bot.store.vault import open_vault

    async with open_vault(settings, settings.shop(source)) as vault:
        try:
            return await Totals(vault).of_last(days)
        except StoreUnavailable as error:
            raise SetupError(str(error)) from None
        except (UnknownFormat, BrokenSeal):
            raise SetupError("The totals were altered, or written by a newer Whichone.") from None


def _write(files: dict[Path, bytes]) -> None:
    """Only an earlier report is replaced: `--output products.html` must not cost products.csv."""
    try:
        for path, data in files.items():
            if path.exists() and not path.read_bytes().startswith(data.splitlines()[0]):
                raise SetupError(f"{path} is not a report, and is left alone. Change --output.")
        for path, data in files.items():
            path.write_bytes(data)
    except OSError as error:
        raise SetupError(f"{error.filename} cannot be written: {error.strerror}.") from None
