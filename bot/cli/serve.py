"""`whichone serve`."""

import sys
from typing import Annotated

import typer

from bot.app.logs import start_logging
from bot.cli.arguments import CatalogArgument
from bot.cli.progress import LOADING, progress_bar
from bot.shop.workers import reusing_workers

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop


def serve(
    catalog: CatalogArgument = None,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8080,
    take_over: Annotated[
        bool, typer.Option("--take-over", help="Poll even if that cuts off the bot's webhook.")
    ] = False,
) -> None:
    run_loop(_serve(catalog, host, port, take_over=take_over))


async def _serve(catalog: str | None, host: str, port: int, *, take_over: bool) -> None:
    async with reusing_workers():
        # Imported now, so that the worker that has just been started does its imports meanwhile.
        from bot.app.server import run
        from bot.app.settings import read_settings
        from bot.shop.source import Source

        settings = read_settings()
        as_json = settings.whichone_log_format == "json"
        start_logging(settings.secrets, settings.whichone_log_level, as_json=as_json)
        source, loading = Source.named(catalog), progress_bar(LOADING)
        await run(settings, source, host, port, take_over=take_over, loading=loading)
