"""`whichone doctor`."""

import asyncio

import typer

from bot.cli.arguments import CatalogArgument
from bot.cli.diagnosis import findings
from bot.printable import one_line

_COLORS = {"ok": "green", "skip": "yellow", "FIX": "red"}


def doctor(catalog: CatalogArgument = None) -> None:
    if not asyncio.run(_print_findings(catalog)):
        raise typer.Exit(1)


async def _print_findings(catalog: str | None) -> bool:
    """Prints each finding as it comes, and says whether none needs a fix."""
    is_sound = True
    async for finding in findings(catalog):
        mark = typer.style(finding.verdict.ljust(4), _COLORS[finding.verdict], bold=True)
        typer.echo(f"{mark}  {finding.subject:<8}  {one_line(finding.text)}")
        is_sound &= finding.verdict != "FIX"
    return is_sound
