"""WhatsApp, put together from the settings."""

import asyncio
from dataclasses import replace
from functools import partial

from aiohttp import web

from bot.app.messaging import serve_shoppers
from bot.app.settings import Settings
from bot.channels.whatsapp.api import open_api
from bot.channels.whatsapp.platform import VENUE, WhatsAppPlatform
from bot.channels.whatsapp.webhook import WhatsAppWebhook
from bot.delivery.outages import Outages
from bot.delivery.tasks import Service, until_one_ends
from bot.owner.links import LinkMakers
from bot.shop.shop import Shop
from bot.store.vault import Vault


def add_whatsapp(
    routes: web.Application, settings: Settings, shop: Shop, vault: Vault, links: LinkMakers
) -> Service:
    assert settings.whatsapp
    (webhook := WhatsAppWebhook(settings.whatsapp)).mount(routes)
    return partial(serve_whatsapp, settings, shop, vault, webhook, links)


async def serve_whatsapp(
    settings: Settings, shop: Shop, vault: Vault, webhook: WhatsAppWebhook, links: LinkMakers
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
