"""Signing in to Telegram, publishing the command menu, and polling."""

import asyncio
import logging
from functools import partial

import aiohttp
from telegram import Bot
from telegram.error import InvalidToken, TelegramError

from bot.channels.telegram.channel import Channel
from bot.channels.telegram.polling import Poller
from bot.channels.telegram.post import cut
from bot.channels.telegram.retrying import retrying
from bot.channels.telegram.sender import Sender
from bot.channels.telegram.transport import bot_over
from bot.conversation import Conversations
from bot.errors import SetupError
from bot.settings import TOKEN_FIX
from bot.shop import Shop
from bot.store.vault import Vault
from engine.language.adviser import Adviser

SIGN_IN_ATTEMPTS = 3
LONGEST_DESCRIPTION = 256

log = logging.getLogger(__name__)


async def serve_telegram(api_url: str, token: str, shop: Shop, vault: Vault) -> None:
    """Until cancelled. Raises SetupError for what only the owner can mend."""
    async with aiohttp.ClientSession(trust_env=True) as client:
        bot = bot_over(client, api_url, token)
        try:
            await _sign_in(bot)
            log.info("Telegram is on: https://t.me/%s", bot.username)
            menus = asyncio.create_task(_publish_menus(bot, shop.adviser))
            try:
                channel = Channel(Conversations(shop, vault, "telegram"), Sender(bot))
                await Poller(bot, channel).run()
            finally:
                menus.cancel()
        except InvalidToken:
            raise SetupError(f"Telegram does not know this bot's token. {TOKEN_FIX}") from None


async def _sign_in(bot: Bot) -> None:
    try:
        await retrying(bot.get_me, SIGN_IN_ATTEMPTS)
        webhook = await retrying(bot.get_webhook_info, SIGN_IN_ATTEMPTS)
    except InvalidToken:
        raise
    except TelegramError as error:
        raise SetupError(
            f"Telegram cannot be reached ({error}). Check the connection, and TELEGRAM_API_URL "
            "or HTTPS_PROXY if you set them."
        ) from None
    if webhook.url:
        raise SetupError(
            "Another service gets this bot's messages through a webhook. Disconnect the bot "
            "there, or make a new bot with @BotFather."
        )


async def _publish_menus(bot: Bot, adviser: Adviser) -> None:
    # None is for every other language. Telegram takes only two-letter codes.
    for language in (None, *(code for code in adviser.locales.languages if len(code) == 2)):
        commands = adviser.commands(language).items()
        menu = [(name, cut(description, LONGEST_DESCRIPTION)) for name, description in commands]
        try:
            await retrying(partial(bot.set_my_commands, menu, language_code=language))
        except TelegramError as error:
            log.warning("Telegram would not take a command menu: %s", error)
