"""`whichone accept`."""

import asyncio

from bot.app.settings import read_settings
from bot.app.startup import find_vault, open_store
from bot.cli.arguments import CatalogArgument
from bot.errors import SetupError
from bot.shop.hold import Holds
from bot.shop.source import Source
from engine.language.locales import Locales
from engine.language.render.doubts import doubt_in_full


def accept(catalog: CatalogArgument = None) -> None:
    asyncio.run(_accept(Source.named(catalog)))


async def _accept(source: Source) -> None:
    async with open_store(settings := read_settings()) as vaults:
        holds = Holds((await find_vault(settings, vaults, source))[0])
        if (waiting := await holds.waiting()) and waiting.doubt:
            question = doubt_in_full(Locales.shipped().pick(), waiting.doubt)
            raise SetupError(
                "The new version needs an answer, in the dashboard, Telegram or catalog.toml.\n"
                + question
            )
        hold = await holds.accept()
    if hold is None:
        raise SetupError(
            "No version is held back. Run this with the same CATALOG and settings as `serve`."
        )
    print(f"Accepted. In a moment, {hold.after} will replace {hold.before}.")
