"""The parts of an update that matter here.

python-telegram-bot's own objects take many times as long to build, and refuse a whole update
over a part that nobody reads.
"""

from typing import Annotated, Any

from pydantic import BaseModel, Field

WANTED_UPDATES = ["message", "edited_message", "callback_query", "inline_query"]

RawUpdate = dict[str, Any]
# Telegram's ids are numbers, and ours are text.
Id = Annotated[str, Field(coerce_numbers_to_str=True, pattern="^-?[0-9]+$")]

_ATTACHMENTS = {"animation", "audio", "checklist", "contact", "dice", "location"}
_ATTACHMENTS |= {"paid_media", "photo", "poll", "sticker", "story", "video", "video_note"}


# A limit makes pydantic decode each text, so it refuses one that could not be stored as UTF-8.
class Part(BaseModel, str_max_length=2**16):
    pass


class User(Part):
    id: Id
    is_bot: bool = False
    first_name: str = ""
    last_name: str = ""
    username: str = ""
    language_code: str | None = None


class Chat(Part):
    id: Id
    type: str


class Entity(Part):
    offset: int
    user: User | None = None


class WireDocument(Part):
    file_id: str
    file_unique_id: str = ""
    file_name: str = ""
    file_size: int = 0


class WireVoice(Part):
    file_id: str = ""
    duration: int = 0
    file_size: int = 0


class Key(Part):
    callback_data: str = ""


class Keyboard(Part):
    inline_keyboard: list[list[Key]] = []


class Replied(Part):
    sender: User | None = Field(None, alias="from")
    reply_markup: Keyboard = Keyboard()


class WireMessage(Part, extra="allow"):
    """A message. Its `date` is 0 if the bot can no longer see it."""

    message_id: Id
    date: int
    chat: Chat
    sender: User | None = Field(None, alias="from")
    sender_chat: Chat | None = None
    text: str | None = None
    caption: str | None = None
    entities: list[Entity] = []
    edit_date: int | None = None
    media_group_id: str | None = None
    message_thread_id: Id | None = None
    is_topic_message: bool = False
    document: WireDocument | None = None
    voice: WireVoice | None = None
    reply_to_message: Replied | None = None
    is_automatic_forward: bool = False
    migrate_from_chat_id: Id | None = None

    @property
    def private(self) -> bool:
        return self.chat.type == "private"

    @property
    def topic(self) -> str | None:
        return self.message_thread_id if self.is_topic_message else None

    @property
    def has_attachment(self) -> bool:
        others = not _ATTACHMENTS.isdisjoint(self.model_extra or ())
        return bool(self.document or self.voice or others)


class Tap(Part):
    id: str
    sender: User = Field(alias="from")
    data: str = ""
    message: WireMessage | None = None


class Search(Part):
    id: str
    sender: User = Field(alias="from")
    query: str = ""


class WireUpdate(Part):
    update_id: int = Field(ge=0, lt=2**63)
    message: WireMessage | None = None
    edited_message: WireMessage | None = None
    callback_query: Tap | None = None
    inline_query: Search | None = None
