"""What a shopper sent, and where the reply belongs, in terms that every platform shares.

The inbox stores these as they are, so their fields are part of its format.
"""

from dataclasses import dataclass, field, replace
from typing import Literal

from bot.requests.request import Contact
from bot.store.clock import CLOCK
from engine.language.message import Incoming


@dataclass(frozen=True)
class Addressee:
    """The person whom a message is for or about. It opens with their name, linked to `user`."""

    user: str
    name: str


@dataclass(frozen=True)
class Destination:
    """Where to reply. `editable` is the message whose button was tapped, and `tap` that tap.

    `phone` is the chat's number, where it has one. `tag` comes back in any report of failure.
    """

    chat: str
    topic: str | None = None
    editable: str | None = None
    tap: str | None = None
    addressee: Addressee | None = None
    phone: str = ""
    tag: str = ""

    def anew(self) -> "Destination":
        """Returns the same place for a new message, which edits nothing and answers no tap."""
        return replace(self, editable=None, tap=None)


@dataclass(frozen=True)
class Declined:
    """Input that is no turn. It is answered with this message from locales/."""

    notice: str


@dataclass(frozen=True)
class Searched:
    """A search from outside the conversation, such as an inline query."""

    id: str
    words: str


FailureCause = Literal["picture", "passing", "too-late", "lasting"]


@dataclass(frozen=True)
class Undelivered:
    """A platform's report that a message which it had accepted has failed."""

    tag: str
    cause: FailureCause


@dataclass(frozen=True)
class Document:
    file_id: str
    file_name: str = ""
    file_size: int = 0


@dataclass(frozen=True)
class VoiceNote:
    """A recording that the platform holds. Its length and size are 0 if it does not say."""

    file_id: str
    seconds: float = 0
    size: int = 0
    media_type: str = "audio/ogg"


@dataclass(frozen=True)
class MessageWording:
    """A message that can be edited: its id in the chat, and a digest of what it says now."""

    message: str
    digest: str


@dataclass(frozen=True)
class Update:
    """One thing that arrived. `shopper` is `chat:user`, and in a direct chat the two are equal.

    `contact` names the sender, for a thread. The rest is for owners: `attached` says
    that there is more than text, and `answering` is the Answer action of the request replied to.
    """

    delivery: str
    shopper: str
    incoming: Incoming | Declined | Searched | Undelivered
    language: str | None
    destination: Destination
    received: float = field(default_factory=CLOCK.now)
    contact: Contact | None = None
    document: Document | None = None
    attached: bool = False
    answering: str = ""
    voice: VoiceNote | None = None  # Only with no text.
    wording: MessageWording | None = None
    moved_from: str = ""  # The chat's former id, in an update that says only that.

    @property
    def user(self) -> str:
        return self.shopper.rpartition(":")[2]
