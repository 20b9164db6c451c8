"""`whichone accept`."""

import asyncio

from bot.cli.loading import CatalogArgument
from bot.errors import SetupError
from bot.shop.source import Source


def accept(catalog: CatalogArgument = None) -> None:
    """Publish a new version of the catalog that was held back for having shrunk sharply."""
    asyncio.run(_accept(Source.named(catalog)))


async def _accept(source: Source) -> None:
    # Imported here, so that the other commands start without Redis's library.
    from bot.app.settings import read_settings
    from bot.app.startup import Startup, open_store
    from bot.shop.hold import Holds

    async with open_store(settings := read_settings()) as vaults:
        hold = await Holds(await Startup(settings, vaults, source).find_vault()).accept()
    if hold is None:
        raise SetupError(
            "No version is held back. Run this with the same CATALOG and settings as `serve`."
        )
    print(f"Accepted. In a moment, {hold.after} will replace {hold.before}.")
