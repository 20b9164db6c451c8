"""The parts of an update that matter here.

python-telegram-bot's own objects take many times as long to build, and refuse a whole update
over a part that nobody reads.
"""

from typing import Any

from pydantic import BaseModel, Field

WANTED_UPDATES = ["message", "edited_message", "callback_query"]

RawUpdate = dict[str, Any]

_ATTACHMENTS = {"animation", "audio", "checklist", "contact", "dice", "document", "location"}
_ATTACHMENTS |= {"paid_media", "photo", "poll", "sticker", "story", "video", "video_note", "voice"}


# A limit makes pydantic decode each text, so it refuses one that could not be stored as UTF-8.
class Part(BaseModel, str_max_length=2**16):
    pass


class User(Part):
    id: int
    is_bot: bool = False
    first_name: str = ""
    username: str = ""
    language_code: str | None = None


class Chat(Part):
    id: int
    type: str


class Entity(Part):
    offset: int
    user: User | None = None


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
    reply_to_message: "Message | None" = None

    @property
    def private(self) -> bool:
        return self.chat.type == "private"

    @property
    def topic(self) -> int | None:
        return self.message_thread_id if self.is_topic_message else None

    @property
    def has_attachment(self) -> bool:
        return not _ATTACHMENTS.isdisjoint(self.model_extra or ())


class Tap(Part):
    id: str
    sender: User = Field(alias="from")
    data: str = ""
    message: Message | None = None


class Update(Part):
    update_id: int = Field(ge=0, lt=2**63)
    message: Message | None = None
    edited_message: Message | None = None
    callback_query: Tap | None = None
