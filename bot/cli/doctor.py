"""`whichone doctor`."""

import asyncio

import typer

from bot.cli.arguments import CatalogArgument
from bot.cli.diagnosis import findings
from bot.printable import one_line


def doctor(catalog: CatalogArgument = None) -> None:
    if not asyncio.run(_report(catalog)):
        raise typer.Exit(1)


async def _report(catalog: str | None) -> bool:
    sound = True
    async for finding in findings(catalog):
        mark = typer.style(finding.verdict.ljust(4), _COLORS[finding.verdict], bold=True)
        typer.echo(f"{mark}  {finding.subject:<8}  {one_line(finding.text)}")
        sound &= finding.verdict != "FIX"
    return sound


_COLORS = {"ok": "green", "skip": "yellow", "FIX": "red"}
