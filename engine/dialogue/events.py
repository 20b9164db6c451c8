"""What a shopper can do. Buttons and typed text both become these."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.catalog.preference import Preference, Value
from engine.dialogue.places import Place
from engine.dialogue.remarks import Remark


@dataclass(frozen=True)
class Start:
    """Forget every answer and begin again."""

    greeted: bool = False


@dataclass(frozen=True)
class Answer:
    preferences: Mapping[str, Preference]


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
