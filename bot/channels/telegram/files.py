"""Fetching a file that someone sent.

A self-hosted Bot API server serves no files. It saves each as FOLDER/TOKEN/KIND/NAME and, if it
was started with --local, gives that path. The library would read any path that it is given.
"""

import asyncio
import logging
from functools import partial
from pathlib import Path, PurePath
from urllib.parse import quote

from telegram import Bot
from yarl import URL

from bot.channels.telegram.errors import called
from bot.delivery.platform import Blocked, Drop, Fatal, FileNotShared, FileTooLarge

# Telegram's own limit. A self-hosted server has none, and would hand over 2 GB.
LARGEST_DOWNLOAD = 20 * 2**20
TRANSFER_SECONDS = 120
TELEGRAMS_HOST = "api.telegram.org"

log = logging.getLogger(__name__)


async def fetch_file(bot: Bot, file_id: str) -> bytes:
    """Makes one attempt to read a file from the server's folder or, failing that, over HTTP."""
    # A self-hosted server answers only when it has the whole file.
    ask = partial(bot.do_api_request, "getFile", {"file_id": file_id})
    about = await called(partial(ask, read_timeout=TRANSFER_SECONDS))
    if about.get("file_size", 0) > LARGEST_DOWNLOAD:
        raise FileTooLarge("The file is too large")
    path, trouble = about.get("file_path", ""), "it was not started with --local"
    self_hosted = URL(bot.base_url).host != TELEGRAMS_HOST
    if self_hosted and Path(path).is_absolute():
        try:
            return await asyncio.to_thread(_read, Path(path), bot.token)
        except (OSError, ValueError) as error:  # Its full text has the path, and so the token.
            trouble = getattr(error, "strerror", None) or "the path is not one of this bot's files"
        path = "/".join(PurePath(path).parts[-2:])
    address = f"{bot.base_file_url}/{quote(path)}"
    try:
        return await called(partial(bot.request.retrieve, address, read_timeout=TRANSFER_SECONDS))
    except (Fatal, Blocked):  # The library's names for 404 and 403.
        if not self_hosted:
            raise Drop("The file is gone") from None
        log.warning("A file on the Bot API server cannot be read (%s). See deploying.md.", trouble)
        raise FileNotShared(trouble) from None


def _read(path: Path, token: str) -> bytes:
    real = path.resolve(strict=True)
    # The server writes ~ for the colon where names cannot have one.
    if real.parent.parent.name.replace("~", ":") != token or not real.is_file():
        raise ValueError
    with real.open("rb") as file:
        return file.read(LARGEST_DOWNLOAD + 1)
