"""An update from Telegram, as what a shopper said and where the reply belongs."""

import logging
from dataclasses import dataclass
from typing import Any

from telegram import Chat, Message, Update

from engine.language.message import Incoming, Pressed, Typed

WANTED_UPDATES = (Update.MESSAGE, Update.CALLBACK_QUERY)

RawUpdate = dict[str, Any]

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Destination:
    """`editable` is the message whose button was tapped, and `tap` the tap to answer."""

    chat: int
    topic: int | None = None
    editable: int | None = None
    tap: str | None = None


@dataclass(frozen=True)
class Arrival:
    delivery: int
    shopper: str
    incoming: Incoming
    language: str | None
    destination: Destination


def arrival_of(update: RawUpdate, bot_name: str) -> Arrival | None:
    """None for an update that calls for no reply, or that cannot be read."""
    try:
        return _arrival(Update.de_json(update), bot_name)
    except Exception as error:  # Its text might quote the shopper.
        log.warning("An update could not be read (%s) and was skipped.", type(error).__name__)
        return None


def _arrival(update: Update, bot_name: str) -> Arrival | None:
    incoming: Incoming
    if tap := update.callback_query:
        user, incoming = tap.from_user, Pressed(tap.data or "")
        if isinstance(tap.message, Message) and tap.message.is_accessible:
            to = Destination(tap.message.chat.id, _topic(tap.message), tap.message.id, tap.id)
        else:
            to = Destination(tap.message.chat.id if tap.message else user.id, tap=tap.id)
    elif (message := update.message) and message.from_user:
        if (text := _text(message, bot_name)) is None:
            return None
        user, incoming = message.from_user, Typed(text)
        to = Destination(message.chat.id, _topic(message))
    else:
        return None
    return Arrival(update.update_id, f"{to.chat}:{user.id}", incoming, user.language_code, to)


def _text(message: Message, bot_name: str) -> str | None:
    if message.text is None:
        sent_to_us = message.chat.type == Chat.PRIVATE and message.effective_attachment
        return "" if sent_to_us else None
    if not message.text.startswith("/"):
        return message.text
    command, *rest = message.text.split(maxsplit=1)
    command, _, addressee = command.partition("@")
    return " ".join([command, *rest]) if addressee.lower() in ("", bot_name.lower()) else None


def _topic(message: Message) -> int | None:
    return message.message_thread_id if message.is_topic_message else None
