"""The Telegram channel, put together: sign in, take updates, and drain."""

import logging
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from telegram import Bot
from telegram.error import InvalidToken, TelegramError
from yarl import URL

from bot.app.settings import TOKEN_FIX, Settings
from bot.channels.telegram.menus import publish_menus
from bot.channels.telegram.polling import Poller
from bot.channels.telegram.sender import Sender
from bot.channels.telegram.transport import open_bot
from bot.channels.telegram.webhook import Webhook
from bot.conversation.effect_handler import ShopClerk
from bot.conversation.turns import Conversations, Lease
from bot.delivery.dispatcher import Dispatcher
from bot.delivery.inbox import Inbox
from bot.delivery.responder import Channel
from bot.delivery.retrying import retrying
from bot.delivery.tasks import until_one_ends
from bot.errors import SetupError
from bot.owner.chat.notifier import Postman
from bot.owner.chat.router import Desk
from bot.shop.shop import Shop
from bot.store.vault import Vault
from engine.dialogue.venue import Venue

VENUE = Venue("telegram", knows_contact=True)
SIGN_IN_ATTEMPTS = 5
# A lease outlasts the attempt to send that it covers.
LEASE_OVER_CALL = 1.25

log = logging.getLogger(__name__)


async def serve_telegram(
    settings: Settings,
    shop: Shop,
    vault: Vault,
    webhook: Webhook | None = None,
    *,
    take_over: bool = False,
) -> None:
    """Until cancelled, then a few seconds more. Raises SetupError for what the owner must mend."""
    seconds = settings.whichone_telegram_seconds
    lease = Lease(1 + secrets.randbits(62), seconds * LEASE_OVER_CALL)
    owners = settings.whichone_owners
    venue = replace(VENUE, takes_requests=bool(owners))
    conversations = Conversations(shop, vault, venue.channel, venue, ShopClerk(shop, vault, venue))
    async with open_bot(settings) as bot:
        sender, postman = Sender(bot, seconds), Postman(bot, shop, vault, owners, lease)
        desk = Desk(bot, shop, vault, owners, sender, postman)
        channel = Channel(bot, shop, conversations, sender, desk, lease)
        dispatcher = Dispatcher(channel, Inbox(vault, lease))
        poller = Poller(bot, dispatcher)
        with explained():
            await retrying(bot.get_me, SIGN_IN_ATTEMPTS)
            if webhook is None:
                await _make_way_for_polling(bot, take_over)
            mode = "webhook" if webhook else "polling"
            log.info("Telegram is on: https://t.me/%s", bot.username, extra={"mode": mode})
            receiving = webhook.serve(bot, dispatcher) if webhook else poller.run()
            chores = publish_menus(bot, shop), postman.run()
            try:
                await until_one_ends(dispatcher.run(), receiving, *chores)
            finally:
                await dispatcher.close()
                await poller.confirm()


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except InvalidToken:
        raise SetupError(f"Telegram does not know this bot's token. {TOKEN_FIX}") from None
    except TelegramError as error:
        raise SetupError(
            f"Telegram cannot be reached ({error}). Check the connection, and TELEGRAM_API_URL "
            "or HTTPS_PROXY if you set them."
        ) from None


def webhook_in_the_way(url: str) -> SetupError:
    return SetupError(
        f"This bot's messages go to a webhook at {URL(url).host}. To get them here instead, and "
        "cut that service off, run `whichone serve --take-over` once."
    )


async def _make_way_for_polling(bot: Bot, take_over: bool) -> None:
    if url := (await retrying(bot.get_webhook_info, SIGN_IN_ATTEMPTS)).url:
        if not take_over:
            raise webhook_in_the_way(url)
        await retrying(partial(bot.delete_webhook, drop_pending_updates=False), SIGN_IN_ATTEMPTS)
