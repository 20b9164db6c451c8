"""Telegram's errors as the three that delivery knows."""

import warnings
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from telegram.error import (
    BadRequest,
    ChatMigrated,
    Forbidden,
    InvalidToken,
    RetryAfter,
    TelegramError,
)
from telegram.warnings import PTBDeprecationWarning
from yarl import URL

from bot.channels.telegram.options import TOKEN_FIX
from bot.delivery.platform import Blocked, Drop, Fatal, PlatformError, Wait
from bot.delivery.retrying import retrying
from bot.errors import SetupError
from bot.store.store import Result

NOT_MODIFIED = "message is not modified"
_NOT_THE_CONTENT = NOT_MODIFIED, "message to edit not found", "can't be edited", "chat not found"

# It announces that `retry_after` will become a timedelta; both forms are read below.
warnings.filterwarnings("ignore", ".*retry_after", PTBDeprecationWarning)


class Migrated(Drop):
    """The group has become a supergroup, whose id is `chat`."""

    def __init__(self, chat: str) -> None:
        super().__init__("The group has become a supergroup")
        self.chat = chat


def may_blame_content(refusal: Drop) -> bool:
    """Says whether a message with less in it might be taken. Any unknown refusal might mean so."""
    is_known = any(reason in str(refusal).lower() for reason in _NOT_THE_CONTENT)
    return not (is_known or isinstance(refusal, Blocked | Migrated))


async def called(call: Callable[[], Awaitable[Result]], attempts: int = 1) -> Result:
    """Makes a call to Telegram, up to `attempts` times, and raises only Wait, Drop or Fatal."""

    async def attempt() -> Result:
        try:
            return await call()
        except InvalidToken:  # Its text may quote the token.
            raise Fatal(f"Telegram does not know this bot's token. {TOKEN_FIX}") from None
        except Forbidden as error:
            raise Blocked(str(error)) from error
        except ChatMigrated as error:
            raise Migrated(str(error.new_chat_id)) from error
        except BadRequest as error:
            raise Drop(str(error)) from error
        except RetryAfter as error:
            wait = error.retry_after
            seconds = wait.total_seconds() if isinstance(wait, timedelta) else wait
            raise Wait(str(error), seconds) from error
        except TelegramError as error:
            raise Wait(str(error)) from error

    return await retrying(attempt, attempts)


@contextmanager
def explained() -> Iterator[None]:
    """Turns a failure of Telegram's that nothing else caught into advice for the owner."""
    try:
        yield
    except PlatformError as error:
        raise SetupError(
            f"Telegram cannot be reached ({error}). Check the connection, and TELEGRAM_API_URL "
            "or HTTPS_PROXY if you set them."
        ) from None


def webhook_in_the_way(url: str) -> SetupError:
    return SetupError(
        f"This bot's messages go to a webhook at {URL(url).host}. To get them here instead, and "
        "cut that service off, run `whichone serve --take-over` once."
    )
