"""`whichone login`."""

import asyncio
from typing import Annotated

import typer

from bot.app.settings import read_settings
from bot.app.startup import find_vault, open_store
from bot.cli.arguments import CatalogArgument
from bot.errors import SetupError
from bot.owner.owners import AT_THE_TERMINAL
from bot.owner.sign_ins import SignIns
from bot.shop.source import Source


def login(
    catalog: CatalogArgument = None,
    end_sessions: Annotated[
        bool, typer.Option("--end-sessions", help="First sign every owner out, everywhere.")
    ] = False,
) -> None:
    print(asyncio.run(_link(Source.named(catalog), end_sessions=end_sessions)))


async def _link(source: Source, *, end_sessions: bool) -> str:
    async with open_store(settings := read_settings()) as vaults:
        sign_ins = SignIns((await find_vault(settings, vaults, source))[0], settings.owners)
        if not await sign_ins.address():
            raise SetupError(
                "This shop has not been served yet. Start `whichone serve`, and run this with the "
                "same CATALOG and settings."
            )
        if end_sessions:
            await sign_ins.end_all()
        return await sign_ins.link(AT_THE_TERMINAL)
