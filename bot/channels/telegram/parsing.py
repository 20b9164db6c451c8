"""An update from Telegram, as what a shopper said and where the reply belongs."""

import logging
import re
import time
import zlib
from dataclasses import dataclass, field, replace

from pydantic import ValidationError

from bot import metrics
from bot.channels.telegram.wire import Document, Message, RawUpdate, Tap, Update, User
from bot.conversation.pending import Contact
from bot.owner.chat.formatting import ACTION_PREFIX
from engine.language.message import Incoming, Pressed, Typed
from engine.language.understand.typed import LONGEST_TEXT

# An edit made later than this is tidying up, not a correction that waits for an answer.
CORRECTION_SECONDS = 600
LONGEST_LANGUAGE_CODE = 8

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Addressee:
    """Whose message it is in a group. It opens with their name, which Telegram links to `user`."""

    user: int
    name: str


@dataclass(frozen=True)
class Destination:
    """`editable` is the message whose button was tapped, and `tap` the tap to answer."""

    chat: int
    topic: int | None = None
    editable: int | None = None
    tap: str | None = None
    addressee: Addressee | None = None


@dataclass(frozen=True)
class Declined:
    """Not a turn. The answer is this message from locales/, and no session is touched."""

    notice: str


@dataclass(frozen=True)
class Searched:
    """Not a turn either: an inline query."""

    id: str
    words: str


@dataclass(frozen=True)
class Arrival:
    """`contact` comes with a tap, which may send a request. The rest is for an owner's sake.

    `answering` is the Answer button's action on the request that this message replies to.
    """

    delivery: int
    shopper: str
    incoming: Incoming | Declined | Searched
    language: str | None
    destination: Destination
    received: float = field(default_factory=time.time)
    contact: Contact | None = None
    document: Document | None = None
    attached: bool = False
    answering: str = ""

    @property
    def user(self) -> int:
        return int(self.shopper.rpartition(":")[2])


def arrival_of(raw: RawUpdate, bot_name: str) -> Arrival | None:
    """None for an update that calls for no reply, or that cannot be read."""
    try:
        update = Update.model_validate(raw)
    except ValidationError:  # Its text might quote the shopper.
        log.warning("An update could not be read and was skipped.")
        metrics.UPDATES_DROPPED.labels("unreadable").inc()
        return None
    if update.callback_query:
        return _tapped(update.update_id, update.callback_query)
    if search := update.inline_query:
        user, words = search.sender, Searched(search.id, search.query)
        to = Destination(user.id)
        return Arrival(update.update_id, f"inline:{user.id}", words, user.language_code, to)
    message = update.message or update.edited_message
    if message is None or (update.edited_message and not _is_correction(message)):
        return None
    return _written(update.update_id, message, bot_name)


def _tapped(delivery: int, tap: Tap) -> Arrival:
    user, message = tap.sender, tap.message
    incoming: Incoming | Declined = Pressed(tap.data)
    if message is None:
        to = Destination(user.id, tap=tap.id)
    else:
        editable = message.message_id if message.date else None
        addressee = _addressee(message, user)
        to = Destination(message.chat.id, message.topic, editable, tap.id, addressee)
        named = (e.user.id for e in message.entities if e.user and e.offset == 0)
        if addressee and user.id not in named:
            incoming = Declined("not-your-buttons")
    name, language = f"{user.first_name} {user.last_name}".strip(), user.language_code
    contact = Contact(user.id, name, user.username, (language or "")[:LONGEST_LANGUAGE_CODE])
    return Arrival(delivery, f"{to.chat}:{user.id}", incoming, language, to, contact=contact)


def _written(delivery: int, message: Message, bot_name: str) -> Arrival | None:
    user, text = message.sender, _text(message, bot_name)
    if user is None or text is None or (user.is_bot and not message.sender_chat):
        return None
    incoming: Incoming | Declined = Typed(text.strip()[: LONGEST_TEXT + 1])
    if message.sender_chat:  # Their taps would come under another name.
        incoming = Declined("anonymous-sender")
    if message.media_group_id and not text:
        # An album comes as one update for each picture. Sharing an id, they get one reply.
        delivery = -1 - zlib.crc32(message.media_group_id.encode())
    to = Destination(message.chat.id, message.topic, addressee=_addressee(message, user))
    arrival = Arrival(delivery, f"{to.chat}:{user.id}", incoming, user.language_code, to)
    answering = _answering(message, bot_name)
    if message.document or answering:
        attached = message.has_attachment
        return replace(arrival, document=message.document, attached=attached, answering=answering)
    return arrival


def _answering(message: Message, bot_name: str) -> str:
    replied = message.reply_to_message
    if not (replied and replied.sender and replied.sender.username == bot_name):
        return ""
    actions = (key.callback_data for row in replied.reply_markup.inline_keyboard for key in row)
    return next((action for action in actions if action.startswith(f"{ACTION_PREFIX}answer|")), "")


def _text(message: Message, bot_name: str) -> str | None:
    """Empty for an attachment with no words; None if the message is not meant for this bot."""
    text = message.text or message.caption or ""
    if text.startswith("/"):
        command, *rest = text.split(maxsplit=1)
        command, _, called = command.partition("@")
        return " ".join([command, *rest]) if called.lower() in ("", bot_name.lower()) else None
    if not (text or message.has_attachment):
        return None
    words, mentions = re.subn(rf"(?i)@{re.escape(bot_name)}\b[,:]?", "", text)
    if mentions:
        return words.strip() or "/help"
    # A bot that is an admin of a group hears everything said there.
    replied_to = message.reply_to_message and message.reply_to_message.sender
    return text if message.private or (replied_to and replied_to.username == bot_name) else None


def _is_correction(message: Message) -> bool:
    delay = (message.edit_date or message.date) - message.date
    return bool(message.text or message.caption) and delay <= CORRECTION_SECONDS


def _addressee(message: Message, user: User) -> Addressee | None:
    return None if message.private or message.sender_chat else Addressee(user.id, user.first_name)
