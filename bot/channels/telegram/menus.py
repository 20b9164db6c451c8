"""The command menu in each language, kept in step with the owner's wording."""

import asyncio
import logging
from collections.abc import Mapping
from functools import partial

from telegram import Bot

from bot.channels.telegram.errors import called
from bot.conversation import privacy
from bot.delivery.platform import Drop, PlatformError
from bot.printable import clipped
from bot.shop.shop import Shop
from engine.adviser import Adviser

LONGEST_DESCRIPTION = 256
LOOK_SECONDS = 10

Menu = list[tuple[str, str]]

log = logging.getLogger(__name__)


async def publish_menus(bot: Bot, shop: Shop) -> None:
    """Sets each language's menu, and sets it again whenever its wording changes."""
    published: dict[str | None, Menu] = {}
    while True:
        for language, menu in _menus(shop.adviser).items():
            if menu != published.get(language) and await _dealt_with(bot, language, menu):
                published[language] = menu
        await asyncio.sleep(LOOK_SECONDS)


async def _dealt_with(bot: Bot, language: str | None, menu: Menu) -> bool:
    try:
        await called(partial(bot.set_my_commands, menu, language_code=language))
    except PlatformError as error:
        log.warning("Telegram would not take a command menu: %s", error)
        await asyncio.sleep(error.seconds)
        return isinstance(error, Drop)
    return True


def menu_of(adviser: Adviser, language: str | None, first: Mapping[str, str]) -> Menu:
    ours = {name: adviser.say(f"command-{name}", language) for name in privacy.COMMANDS}
    commands = dict(first) | adviser.commands(language) | ours
    return [(name, clipped(text, LONGEST_DESCRIPTION)) for name, text in commands.items()]


def _menus(adviser: Adviser) -> dict[str | None, Menu]:
    # None is for every other language. Telegram takes only two-letter codes.
    codes = (None, *(code for code in adviser.locales.languages if len(code) == 2))
    return {code: menu_of(adviser, code, {}) for code in codes}
