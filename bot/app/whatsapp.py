"""WhatsApp, put together from the settings."""

import asyncio
from dataclasses import replace

from bot.app.messaging import serve_shoppers
from bot.app.settings import Settings
from bot.channels.whatsapp.api import open_api
from bot.channels.whatsapp.platform import VENUE, WhatsAppPlatform
from bot.channels.whatsapp.webhook import WhatsAppWebhook
from bot.delivery.outages import Outages
from bot.delivery.tasks import until_one_ends
from bot.owner.links import LinkMaker
from bot.shop.shop import Shop
from bot.store.vault import Vault


async def serve_whatsapp(
    settings: Settings,
    shop: Shop,
    vault: Vault,
    webhook: WhatsAppWebhook,
    links: dict[str, LinkMaker],
) -> None:
    """Serves shoppers at once. When the number is known, its way of making links is in `links`."""

    async def sign_in() -> None:
        links[platform.name] = await platform.sign_in()
        await asyncio.Future()

    async with open_api(webhook.options) as api:
        platform = WhatsAppPlatform(api, webhook, shop, Outages(vault))
        venue = replace(VENUE, takes_requests=settings.web.takes_requests)
        shoppers = serve_shoppers(platform, shop, vault, venue, model=settings.model)
        await until_one_ends(shoppers, sign_in())
