"""All that a channel sees of a conversation: what comes in, and the message that goes out."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Typed:
    """Text from the shopper; a command such as `/start` too. Empty for anything but text."""

    text: str


@dataclass(frozen=True)
class Pressed:
    """A button's `action`, as it came back. It may be old, doubled or forged."""

    action: str


Incoming = Typed | Pressed


@dataclass(frozen=True)
class Span:
    """Plain text, never markup."""

    text: str
    bold: bool = False
    italic: bool = False


Line = tuple[Span, ...]


@dataclass(frozen=True)
class Button:
    """Sends back `action`, at most 64 bytes, or else opens `url`, which is the catalog's.

    The rest is for a channel that can draw more than a label. An `aside` moves about the
    conversation and answers nothing. `count` is the end of the label. A button that opens a listed
    product has the numbers of the `lines` that describe it, and its `picture`.
    """

    label: str
    action: str | None = None
    url: str | None = None
    aside: bool = False
    count: str = ""
    lines: range = range(0)
    picture: str | None = None


@dataclass(frozen=True)
class Message:
    """`toast` is a passing remark on a press, shown apart from the message.

    Buttons are in reading order, so a channel that does not mirror rows itself must reverse them
    when the message is `right_to_left`.
    """

    lines: tuple[Line, ...]
    buttons: tuple[tuple[Button, ...], ...] = ()
    picture: str | None = None
    toast: str | None = None
    right_to_left: bool = False
    language: str | None = None

    @property
    def text(self) -> str:
        return "\n".join("".join(span.text for span in line) for line in self.lines)
