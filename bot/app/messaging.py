"""Delivery, put together for any platform."""

from collections.abc import Sequence

from bot.conversation.turns import Conversations
from bot.delivery.dispatcher import Dispatcher
from bot.delivery.edits import EditFilter
from bot.delivery.inbox import Inbox
from bot.delivery.moved_chats import MovedChats
from bot.delivery.platform import Platform
from bot.delivery.responder import Responder, UpdateHandler
from bot.delivery.sender import Sender
from bot.delivery.shop_replies import ShopReplies
from bot.delivery.tasks import until_one_ends
from bot.model.options import ModelOptions
from bot.owner.chat.context import OwnerChat, OwnerPlatform
from bot.owner.chat.notifier import Notifier
from bot.owner.chat.router import OwnerRouter
from bot.owner.owners import Owner
from bot.shop.shop import Shop
from bot.store.lease import Lease
from bot.store.vault import Vault
from engine.dialogue.venue import Venue

# A lease outlasts the attempt to send that it covers.
LEASE_OVER_CALL = 1.25


async def serve_shoppers(
    platform: Platform,
    shop: Shop,
    vault: Vault,
    venue: Venue,
    *handlers: UpdateHandler,
    model: ModelOptions | None = None,
) -> None:
    """Answers the platform's updates until it is cancelled, then drains for a few seconds."""
    lease = _lease_for(platform)
    replies = ShopReplies(platform, shop, vault, lease.seconds)
    conversations, sender = Conversations(shop, vault, venue, model), Sender(platform, shop)
    edits, moves = EditFilter(vault, platform.name), MovedChats(vault, platform.name)
    filters = edits.unless_unchanged, moves.followed
    responder = Responder(shop, conversations, sender, lease, (replies.handle, *handlers), filters)
    dispatcher = Dispatcher(responder, Inbox(vault, platform.name, lease), platform.limits.pace)
    try:
        await until_one_ends(dispatcher.run(), platform.receive(dispatcher.admit), replies.run())
    finally:
        await dispatcher.close()
        await platform.confirm()


async def serve_platform(
    platform: OwnerPlatform,
    shop: Shop,
    vault: Vault,
    owners: Sequence[Owner],
    *handlers: UpdateHandler,
    model: ModelOptions | None = None,
) -> None:
    """Serves a platform that the shop's owners can be on too."""
    venue = Venue(platform.name, takes_requests=bool(owners), knows_contact=True)
    chat = OwnerChat(platform, Sender(platform, shop), shop, vault, owners)
    router = OwnerRouter(chat, notifier := Notifier(chat, _lease_for(platform)))
    shoppers = serve_shoppers(platform, shop, vault, venue, *handlers, router.handle, model=model)
    await until_one_ends(shoppers, notifier.run())


def _lease_for(platform: Platform) -> Lease:
    return Lease.new(platform.call_seconds * LEASE_OVER_CALL)
