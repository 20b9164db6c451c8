"""The parts of an update that matter here.

python-telegram-bot's own objects take many times as long to build, and refuse a whole update
over a part that nobody reads.
"""

from typing import Any

from pydantic import BaseModel, Field

WANTED_UPDATES = ["message", "edited_message", "callback_query", "inline_query"]

RawUpdate = dict[str, Any]

_ATTACHMENTS = {"animation", "audio", "checklist", "contact", "dice", "location"}
_ATTACHMENTS |= {"paid_media", "photo", "poll", "sticker", "story", "video", "video_note", "voice"}


# A limit makes pydantic decode each text, so it refuses one that could not be stored as UTF-8.
class Part(BaseModel, str_max_length=2**16):
    pass


class User(Part):
    id: int
    is_bot: bool = False
    first_name: str = ""
    last_name: str = ""
    username: str = ""
    language_code: str | None = None


class Chat(Part):
    id: int
    type: str


class Entity(Part):
    offset: int
    user: User | None = None


class Document(Part, frozen=True):
    file_id: str
    file_name: str = ""
    file_size: int = 0


class Key(Part):
    callback_data: str = ""


class Keyboard(Part):
    inline_keyboard: list[list[Key]] = []


class Replied(Part):
    sender: User | None = Field(None, alias="from")
    reply_markup: Keyboard = Keyboard()


class Message(Part, extra="allow"):
    """`date` is 0 for a message that the bot can no longer see."""

    message_id: int
    date: int
    chat: Chat
    sender: User | None = Field(None, alias="from")
    sender_chat: Chat | None = None
    text: str | None = None
    caption: str | None = None
    entities: list[Entity] = []
    edit_date: int | None = None
    media_group_id: str | None = None
    message_thread_id: int | None = None
    is_topic_message: bool = False
    document: Document | None = None
    reply_to_message: Replied | None = None

    @property
    def private(self) -> bool:
        return self.chat.type == "private"

    @property
    def topic(self) -> int | None:
        return self.message_thread_id if self.is_topic_message else None

    @property
    def has_attachment(self) -> bool:
        return bool(self.document) or not _ATTACHMENTS.isdisjoint(self.model_extra or ())


class Tap(Part):
    id: str
    sender: User = Field(alias="from")
    data: str = ""
    message: Message | None = None


class Search(Part):
    id: str
    sender: User = Field(alias="from")
    query: str = ""


class Update(Part):
    update_id: int = Field(ge=0, lt=2**63)
    message: Message | None = None
    edited_message: Message | None = None
    callback_query: Tap | None = None
    inline_query: Search | None = None
