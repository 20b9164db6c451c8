"""The command menu in each language, kept in step with the owner's wording."""

import asyncio
import logging

from telegram import Bot
from telegram.error import TelegramError

from bot.channels.telegram.formatting import cut
from bot.conversation import privacy
from bot.delivery.retrying import is_refusal, pause_after
from bot.shop.shop import Shop
from engine.adviser import Adviser

LONGEST_DESCRIPTION = 256
LOOK_SECONDS = 10

Menu = list[tuple[str, str]]

log = logging.getLogger(__name__)


async def publish_menus(bot: Bot, shop: Shop) -> None:
    """Until cancelled."""
    published: dict[str | None, Menu] = {}
    while True:
        for language, menu in _menus(shop.adviser).items():
            if menu != published.get(language) and await _dealt_with(bot, language, menu):
                published[language] = menu
        await asyncio.sleep(LOOK_SECONDS)


async def _dealt_with(bot: Bot, language: str | None, menu: Menu) -> bool:
    try:
        await bot.set_my_commands(menu, language_code=language)
    except TelegramError as error:
        log.warning("Telegram would not take a command menu: %s", error)
        await asyncio.sleep(pause_after(error, 0))
        return is_refusal(error)
    return True


def menu_of(adviser: Adviser, language: str | None, first: dict[str, str]) -> Menu:
    ours = {name: adviser.say(f"command-{name}", language) for name in privacy.COMMANDS}
    commands = first | adviser.commands(language) | ours
    return [(name, cut(text, LONGEST_DESCRIPTION)) for name, text in commands.items()]


def _menus(adviser: Adviser) -> dict[str | None, Menu]:
    # None is for every other language. Telegram takes only two-letter codes.
    codes = (None, *(code for code in adviser.locales.languages if len(code) == 2))
    return {code: menu_of(adviser, code, {}) for code in codes}
