"""`whichone report`."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from bot.analytics.figures import recent_figures
from bot.app.settings import read_settings
from bot.app.startup import find_vault, open_store, serving_snapshot
from bot.cli.arguments import CatalogArgument
from bot.cli.loading import load_with_progress
from bot.errors import SetupError
from bot.owner.report.page import report_page
from bot.owner.report.table import report_csv
from bot.printable import printable
from bot.shop.source import Source

MOST_MISSES = 10


def report(
    catalog: CatalogArgument = None,
    days: Annotated[int, typer.Option(min=1, max=400, help="How many, ending today.")] = 30,
    output: Annotated[
        Path, typer.Option(help="The page. The CSV goes beside it.", dir_okay=False)
    ] = Path("whichone-report.html"),
    lang: Annotated[str | None, typer.Option(help="By default, the catalog's language.")] = None,
) -> None:
    if output.suffix.lower() not in (".html", ".htm"):
        raise SetupError("Give --output a name that ends in .html.")
    asyncio.run(_report(Source.named(catalog), days, output, lang))


async def _report(source: Source, days: int, output: Path, lang: str | None) -> None:
    async with open_store(settings := read_settings()) as vaults:
        vault, _ = await find_vault(settings, vaults, source)
        snapshot, hidden = await serving_snapshot(vault, source)
        adviser = snapshot.adviser(load_with_progress(snapshot, hidden))
        figures = await recent_figures(vault, voice := adviser.voice(lang), days, adviser.reader)
    table = output.with_suffix(".csv")
    _write({table: report_csv(figures), output: report_page(voice, figures)})
    for label, number, remark in figures.headlines(voice):
        print(printable(f"{label}: {number}" + (remark and f" ({remark})")))
    if misses := figures.missed("open")[:MOST_MISSES]:
        print(printable(f"{voice.say('stats-misses')}:"))
    for miss in misses:
        print(printable(f"  {miss.label}: {voice.count(miss.number)} ({miss.remark(voice)})"))
    if not figures.total("conversations"):
        print("If you expected some, run this with the same CATALOG and settings as `serve`.")
    print(f"Wrote {output} and {table}.")


def _write(files: dict[Path, bytes]) -> None:
    """Replaces only an earlier report: `--output products.html` must not cost products.csv."""
    try:
        for path, data in files.items():
            if path.exists() and not path.read_bytes().startswith(data.splitlines()[0]):
                raise SetupError(f"{path} is not a report, and is left alone. Change --output.")
        for path, data in files.items():
            path.write_bytes(data)
    except OSError as error:
        raise SetupError(f"{error.filename} cannot be written: {error.strerror}.") from None
