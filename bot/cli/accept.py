"""`whichone accept`."""

import asyncio

from bot.cli.arguments import CatalogArgument
from bot.errors import SetupError
from bot.shop.source import Source


def accept(catalog: CatalogArgument = None) -> None:
    """Publish a new version of the catalog that was held back for having shrunk sharply."""
    asyncio.run(_accept(Source.named(catalog)))


async def _accept(source: Source) -> None:
    # Imported here, so that the other commands start without Redis's library.
    from bot.app.settings import read_settings
    from bot.shop.hold import Holds
    from bot.store.vault import open_vault

    settings = read_settings()
    async with open_vault(settings, settings.shop(source)) as vault:
        hold = await Holds(vault).accept()
    if hold is None:
        raise SetupError(
            "No version is held back. Run this with the same CATALOG and settings as `serve`."
        )
    print(f"Accepted. In a moment, {hold.after} will replace {hold.before}.")
