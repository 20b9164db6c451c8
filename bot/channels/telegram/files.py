"""Files from an owner and to them."""

import logging
from contextlib import suppress
from functools import partial

from telegram import Bot
from telegram.error import TelegramError

from bot.channels.telegram.formatting import cut
from bot.channels.telegram.wire import Document
from bot.delivery.retrying import retrying
from bot.printable import printable
from engine.language.message import Message

# The most that Telegram lets a bot download.
LARGEST_DOWNLOAD = 20 * 2**20
LONGEST_CAPTION = 1024
TRANSFER_SECONDS = 120
ATTEMPTS = 4

log = logging.getLogger(__name__)


async def download(bot: Bot, chat: int, document: Document) -> bytes | None:
    """None unless the whole file came: one cut short would still be read as a catalog."""

    async def fetch() -> bytes:
        file = await bot.get_file(document.file_id)
        return bytes(await file.download_as_bytearray(read_timeout=TRANSFER_SECONDS))

    with suppress(TelegramError):
        await bot.send_chat_action(chat, "typing")
    try:
        data = await retrying(fetch, ATTEMPTS)
    except TelegramError as error:  # Not its text, which may quote the token.
        log.warning("An owner's file could not be downloaded: %s", type(error).__name__)
        return None
    return data if document.file_size in (0, len(data)) and len(data) <= LARGEST_DOWNLOAD else None


async def send_file(bot: Bot, chat: int, name: str, data: bytes, caption: str) -> None:
    send = partial(bot.send_document, chat, data, _caption(caption), filename=name)
    await retrying(partial(send, read_timeout=TRANSFER_SECONDS), ATTEMPTS)


async def send_picture(bot: Bot, chat: int, png: bytes, caption: Message) -> None:
    await retrying(partial(bot.send_photo, chat, png, _caption(caption.text)), ATTEMPTS)


def _caption(text: str) -> str:
    return cut(printable(text), LONGEST_CAPTION)
