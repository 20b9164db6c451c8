"""Telegram's updates, turned into the neutral ones that delivery takes."""

import logging
import re
import zlib
from dataclasses import replace

from pydantic import ValidationError

from bot import metrics
from bot.channels.telegram.wire import RawUpdate, Tap, User, WireMessage, WireUpdate
from bot.delivery.update import (
    Addressee,
    Declined,
    Destination,
    Document,
    MessageWording,
    Searched,
    Update,
    VoiceNote,
)
from bot.owner.chat.formatting import ACTION_PREFIX
from bot.requests.request import Contact
from engine.language.message import Incoming, Pressed, Typed
from engine.language.understand.typed import LONGEST_TEXT

# An edit made later than this is tidying up, not a correction that waits for an answer.
CORRECTION_SECONDS = 600
LONGEST_LANGUAGE_CODE = 8

log = logging.getLogger(__name__)


def update_of(raw: RawUpdate, bot_name: str) -> Update | None:
    """Parses an update. Returns None for one that calls for no reply, or cannot be read."""
    try:
        wire = WireUpdate.model_validate(raw)
    except ValidationError:  # Its text might quote the shopper.
        log.warning("An update could not be read and was skipped.")
        metrics.UPDATES_DROPPED.labels("unreadable").inc()
        return None
    if wire.callback_query:
        return _tapped(str(wire.update_id), wire.callback_query)
    if search := wire.inline_query:
        user, words = search.sender, Searched(search.id, search.query)
        to = Destination(user.id)
        return Update(str(wire.update_id), f"inline:{user.id}", words, user.language_code, to)
    message = wire.message or wire.edited_message
    if message is None or (wire.edited_message and not _is_correction(message)):
        return None
    if message.migrate_from_chat_id:
        return _moved(str(wire.update_id), message.chat.id, message.migrate_from_chat_id)
    return _written(str(wire.update_id), message, bot_name)


def _moved(delivery: str, chat: str, former: str) -> Update:
    return Update(delivery, f"{chat}:", Typed(""), None, Destination(chat), moved_from=former)


def _tapped(delivery: str, tap: Tap) -> Update:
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
    return _from(user, delivery, incoming, to)


def _from(user: User, delivery: str, incoming: Incoming | Declined, to: Destination) -> Update:
    name, language = f"{user.first_name} {user.last_name}".strip(), user.language_code
    contact = Contact(user.id, name, user.username, (language or "")[:LONGEST_LANGUAGE_CODE])
    return Update(delivery, f"{to.chat}:{user.id}", incoming, language, to, contact=contact)


def _written(delivery: str, message: WireMessage, bot_name: str) -> Update | None:
    user, text = message.sender, _text(message, bot_name)
    if user is None or text is None or (user.is_bot and not message.sender_chat):
        return None
    if message.is_automatic_forward:  # A channel's post, copied into its discussion group.
        return None
    incoming: Incoming | Declined = Typed(text.strip()[: LONGEST_TEXT + 1])
    if message.sender_chat:  # Their taps would come under another name.
        incoming = Declined("anonymous-sender")
    if message.media_group_id and not text:
        # An album comes as one update for each picture. Sharing an id, they get one reply.
        delivery = str(-1 - zlib.crc32(message.media_group_id.encode()))
    to = Destination(message.chat.id, message.topic, addressee=_addressee(message, user))
    update = _from(user, delivery, incoming, to)
    if file := message.document:
        update = replace(update, document=Document(file.file_id, file.file_name, file.file_size))
    if (voice := message.voice) and not message.caption:
        update = replace(update, voice=VoiceNote(voice.file_id, voice.duration, voice.file_size))
    answering, wording = _answering(message, bot_name), _wording(message, text) if text else None
    return replace(update, attached=message.has_attachment, answering=answering, wording=wording)


def _wording(message: WireMessage, text: str) -> MessageWording:
    # An edit can replace a file too. Of a file's two ids, only this one stays the same.
    file = message.document.file_unique_id if message.document else ""
    return MessageWording(message.message_id, f"{zlib.crc32(f'{file} {text}'.encode()):08x}")


def _answering(message: WireMessage, bot_name: str) -> str:
    replied = message.reply_to_message
    if not (replied and replied.sender and replied.sender.username == bot_name):
        return ""
    actions = (key.callback_data for row in replied.reply_markup.inline_keyboard for key in row)
    return next((action for action in actions if action.startswith(f"{ACTION_PREFIX}answer|")), "")


def _text(message: WireMessage, bot_name: str) -> str | None:
    """Returns the words, which an attachment may lack, or None if they are not for this bot."""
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
    # With privacy mode off, or as an admin, a bot hears everything said in a group.
    replied_to = message.reply_to_message and message.reply_to_message.sender
    return text if message.private or (replied_to and replied_to.username == bot_name) else None


def _is_correction(message: WireMessage) -> bool:
    delay = (message.edit_date or message.date) - message.date
    return bool(message.text or message.caption) and delay <= CORRECTION_SECONDS


def _addressee(message: WireMessage, user: User) -> Addressee | None:
    return None if message.private or message.sender_chat else Addressee(user.id, user.first_name)
