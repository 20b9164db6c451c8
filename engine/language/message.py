"""These types are all that a channel sees of a conversation: what comes in, and what goes out."""

from dataclasses import dataclass
from typing import Literal

from engine.language.inference.schema import Inference


@dataclass(frozen=True)
class Typed:
    """Carries the shopper's text or a command such as `/start`. It is empty for other content."""

    text: str


@dataclass(frozen=True)
class Aided(Typed):
    """Carries text with a model's `inference` from it, or says what became of a `voice` note."""

    inference: Inference | None = None
    voice: Literal["heard", "unheard", "too-long"] | None = None


@dataclass(frozen=True)
class Pressed:
    """Carries a button's `action` as it came back. It may be old, doubled or forged."""

    action: str


Incoming = Typed | Pressed


@dataclass(frozen=True)
class Span:
    """Holds plain text, never markup."""

    text: str
    bold: bool = False
    italic: bool = False


Line = tuple[Span, ...]


@dataclass(frozen=True)
class Button:
    """Sends back `action`, at most 64 bytes, or else opens `url`, which is the catalog's."""

    label: str
    action: str | None = None
    url: str | None = None
    aside: bool = False  # It moves about the conversation, and answers nothing.
    tick: bool = False  # It ticks or unticks, and the message's other buttons stay good.
    count: str = ""  # The end of the label, for a channel that draws it apart.
    lines: range = range(0)  # The lines that describe the listed product that it opens.
    picture: str | None = None  # That product's picture.
    on_open: str | None = None  # An action to send back, unseen, when `url` is opened.
    detail: str = ""  # What a channel may show under the label, where it stands without its row.
    rank: int = 0  # Where not all buttons fit one message, lower ranks come sooner.


@dataclass(frozen=True)
class Message:
    """Holds one screen's text and buttons.

    Buttons are in reading order, so a channel that does not mirror rows itself must reverse them
    when the message is `right_to_left`.
    """

    lines: tuple[Line, ...]
    buttons: tuple[tuple[Button, ...], ...] = ()
    picture: str | None = None
    toast: str | None = None  # A passing remark on a press, shown apart from the message.
    right_to_left: bool = False
    language: str | None = None
    anew: bool = False  # It must not replace the tapped message, which may hold a person's words.
    thread: Literal["", "open", "talking"] = ""  # The state of the shopper's thread with the shop.
    resumes_at: str = ""  # The shopper has seen the buttons that rank before this action's.

    @property
    def text(self) -> str:
        return "\n".join("".join(span.text for span in line) for line in self.lines)
