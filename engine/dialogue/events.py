"""What a shopper can do. Buttons and typed text both become these."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.catalog.preference import Preference, Value
from engine.dialogue.places import Doubt, Place
from engine.dialogue.remarks import Remark
from engine.retrieval.critiques import Steps


@dataclass(frozen=True)
class Start:
    """Forget every answer and begin again; `then` is where a link leads."""

    greeted: bool = False
    then: "Event | None" = None


@dataclass(frozen=True)
class Answer:
    preferences: Mapping[str, Preference]


@dataclass(frozen=True)
class Tell:
    """All that one typed message says. `steps` are taken from `anchor`, or the product in view.

    `place` is where the words point, such as a product they name.
    """

    preferences: Mapping[str, Preference] = field(default_factory=dict)
    skips: tuple[str, ...] = ()
    steps: Steps = field(default_factory=dict)
    anchor: str = ""
    doubts: tuple[Doubt, ...] = ()
    place: Place | None = None
    unread: tuple[str, ...] = ()


@dataclass(frozen=True)
class Mean:
    """Settle a doubt: it was about this attribute, or, if empty, about none on offer."""

    attribute: str


@dataclass(frozen=True)
class Need:
    """Take the preferences of one of the shop's needs; if empty, go on without one."""

    name: str


@dataclass(frozen=True)
class Insist:
    """Make an answer a must, or a mere preference."""

    attribute: str
    must: bool


@dataclass(frozen=True)
class Steer:
    """Like this product, but different. Here and below, no `product` means the one in view."""

    steps: Steps
    product: str = ""


@dataclass(frozen=True)
class Reject:
    """Not this one."""

    product: str = ""


@dataclass(frozen=True)
class Restore:
    """Bring back the products turned down."""


@dataclass(frozen=True)
class Save:
    product: str = ""
    on: bool = True


@dataclass(frozen=True)
class Compare:
    products: tuple[str, ...] = ()


@dataclass(frozen=True)
class Note:
    """Words for the shop, to go with a request."""

    text: str


@dataclass(frozen=True)
class Send:
    """Agree to send the request."""


@dataclass(frozen=True)
class Skip:
    """Doesn't matter. It also drops an earlier answer, unless that is being narrowed."""

    attribute: str


@dataclass(frozen=True)
class Several:
    """Start ticking values of the open question."""


@dataclass(frozen=True)
class Tick:
    attribute: str
    value: Value
    on: bool


@dataclass(frozen=True)
class Done:
    """Answer with the ticked values."""


@dataclass(frozen=True)
class Page:
    number: int


@dataclass(frozen=True)
class Why:
    """Why do you ask?"""


@dataclass(frozen=True)
class Go:
    place: Place


@dataclass(frozen=True)
class Back:
    pass


@dataclass(frozen=True)
class Choose:
    """Help me choose: ask on until one product wins."""


@dataclass(frozen=True)
class Relax:
    """Take the relaxation that changes the musts with this key."""

    key: str


@dataclass(frozen=True)
class Speak:
    language: str


@dataclass(frozen=True)
class Stay:
    """Change nothing, and show the present screen again."""

    remark: Remark | None = None


Event = (
    Start
    | Answer
    | Tell
    | Mean
    | Need
    | Insist
    | Steer
    | Reject
    | Restore
    | Save
    | Compare
    | Note
    | Send
    | Skip
    | Several
    | Tick
    | Done
    | Page
    | Why
    | Go
    | Back
    | Choose
    | Relax
    | Speak
    | Stay
)
