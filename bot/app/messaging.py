"""Delivery and the owners' chat, put together for a platform."""

import secrets
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from bot.app.settings import Settings
from bot.channels.telegram.errors import explained
from bot.channels.telegram.inline import answer_search
from bot.channels.telegram.platform import TelegramPlatform
from bot.channels.telegram.transport import open_bot
from bot.channels.telegram.webhook import Webhook
from bot.conversation.turns import Conversations
from bot.delivery.dispatcher import Dispatcher
from bot.delivery.edits import EditFilter
from bot.delivery.inbox import Inbox
from bot.delivery.moved_chats import MovedChats
from bot.delivery.responder import Responder, UpdateHandler
from bot.delivery.sender import Sender
from bot.delivery.tasks import until_one_ends
from bot.model.options import ModelOptions
from bot.owner.chat.context import OwnerChat, OwnerPlatform
from bot.owner.chat.notifier import Notifier
from bot.owner.chat.router import OwnerRouter
from bot.owner.links import LinkMaker
from bot.owner.owners import Owner
from bot.shop.shop import Shop
from bot.store.lease import Lease
from bot.store.vault import Vault
from engine.dialogue.venue import Venue

# A lease outlasts the attempt to send that it covers.
LEASE_OVER_CALL = 1.25


async def serve_platform(
    platform: OwnerPlatform,
    shop: Shop,
    vault: Vault,
    owners: Sequence[Owner],
    *handlers: UpdateHandler,
    model: ModelOptions | None = None,
) -> None:
    """Answers the platform's updates until it is cancelled, then drains for a few seconds."""
    lease = Lease(1 + secrets.randbits(62), platform.call_seconds * LEASE_OVER_CALL)
    venue = Venue(platform.name, takes_requests=bool(owners), knows_contact=True)
    chat = OwnerChat(platform, sender := Sender(platform), shop, vault, owners)
    router = OwnerRouter(chat, notifier := Notifier(chat, lease))
    conversations = Conversations(shop, vault, venue, model)
    edits, moves = EditFilter(vault, platform.name), MovedChats(vault, platform.name)
    filters = edits.unless_unchanged, moves.followed
    responder = Responder(shop, conversations, sender, lease, (*handlers, router.handle), filters)
    dispatcher = Dispatcher(responder, Inbox(vault, platform.name, lease))
    try:
        await until_one_ends(dispatcher.run(), platform.receive(dispatcher.admit), notifier.run())
    finally:
        await dispatcher.close()
        await platform.confirm()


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
    links: dict[str, LinkMaker] | None = None,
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
