"""Telegram, put together from the settings."""

from collections.abc import Awaitable, Callable
from functools import partial

from aiohttp import web

from bot.app.messaging import serve_platform
from bot.app.settings import Settings
from bot.app.startup import OpenShop
from bot.channels.telegram.errors import explained
from bot.channels.telegram.inline import answer_search
from bot.channels.telegram.platform import TelegramPlatform
from bot.channels.telegram.transport import open_bot
from bot.channels.telegram.webhook import Webhook
from bot.delivery.tasks import Service
from bot.owner.links import LinkMakers
from bot.shop.shop import Shop
from bot.store.vault import Vault


def add_telegram(
    routes: web.Application,
    settings: Settings,
    opened: OpenShop,
    links: LinkMakers,
    *,
    take_over: bool,
) -> Service:
    shop, vault, _, identity = opened
    if webhook := webhook_of(settings):
        webhook.mount(routes)
    # open_shop has recorded any shop but a new bot's.
    record = partial(identity.record, vault, shop) if identity and identity.is_new_bot else None
    serve = partial(serve_telegram, settings, shop, vault, webhook)
    return partial(serve, take_over=take_over, signed_in=record, links=links)


def webhook_of(settings: Settings) -> Webhook | None:
    url = settings.whichone_webhook_url
    return Webhook(str(url), settings.token) if url else None


async def serve_telegram(
    settings: Settings,
    shop: Shop,
    vault: Vault,
    webhook: Webhook | None = None,
    *,
    take_over: bool = False,
    signed_in: Callable[[], Awaitable[None]] | None = None,
    links: LinkMakers | None = None,
) -> None:
    """Signs in to Telegram and serves it. Raises SetupError for what the owner must mend.

    Once the bot's address is known, its way of making links is put in `links`.
    """
    async with open_bot(*settings.telegram) as bot:
        with explained():
            await (platform := TelegramPlatform(bot, shop, webhook)).sign_in(take_over=take_over)
            if signed_in:
                await signed_in()
            if links is not None:
                links[platform.name] = platform.link
            inline = partial(answer_search, bot, shop)
            await serve_platform(
                platform, shop, vault, settings.owners, inline, model=settings.model
            )
