"""The catalog that a shop starts with: its owner's published upload, or else its source."""

import asyncio
import logging

from bot.app.settings import Settings
from bot.errors import SetupError
from bot.shop.shop import Shop
from bot.shop.source import Source, Upload, read_catalog
from bot.shop.uploads import SOURCE, Uploads
from bot.store.sealing import BrokenSeal, UnknownFormat
from bot.store.store import StoreUnavailable
from bot.store.vault import open_vault
from engine.catalog.errors import CatalogError

log = logging.getLogger(__name__)


def open_shop(settings: Settings, catalog: str | None) -> Shop:
    source = Source.named(catalog)
    if settings.telegram_bot_token and (upload := asyncio.run(_published(settings, source))):
        try:
            shop = Shop(source, *read_catalog(catalog, upload))
        except CatalogError as error:
            # Stopping would leave the owner no bot to send a better file to.
            log.error("The uploaded file does not load, so the source serves instead. %s", error)
        else:
            log.info("An owner's upload serves in place of the source; see /catalog in Telegram.")
            return shop
    return Shop(source, *read_catalog(catalog))


async def _published(settings: Settings, source: Source) -> Upload | None:
    async with open_vault(settings, settings.shop(source)) as vault:
        try:
            current = (await Uploads(vault).choice()).current
            return None if current == SOURCE else await Uploads(vault).file(current)
        except StoreUnavailable as error:
            raise SetupError(str(error)) from None
        except (UnknownFormat, BrokenSeal):
            raise SetupError(
                "The uploaded catalog was altered in the store, or written by a newer Whichone."
            ) from None
