"""Where in the conversation a shopper can be."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from engine.catalog.preference import Preference, Value

ListKind = Literal["matches", "options", "same", "like", "named", "saved"]


@dataclass(frozen=True)
class Question:
    """`changing` replaces an earlier answer; otherwise an earlier answer is being narrowed.

    `ticks` is None until the shopper asks to pick several values.
    """

    attribute: str
    changing: bool = False
    page: int = 0
    ticks: tuple[Value, ...] | None = None
    at: Literal["question"] = "question"


@dataclass(frozen=True)
class Results:
    at: Literal["results"] = "results"


@dataclass(frozen=True)
class Card:
    product: str
    at: Literal["card"] = "card"


@dataclass(frozen=True)
class ProductList:
    """All matches, the retrieval set, the saved list, or the `same` or `like` link of `product`.

    For `named`, `product` is some words of a title.
    """

    kind: ListKind
    product: str = ""
    page: int = 0
    at: Literal["list"] = "list"


@dataclass(frozen=True)
class Answers:
    at: Literal["answers"] = "answers"


@dataclass(frozen=True)
class Languages:
    at: Literal["languages"] = "languages"


@dataclass(frozen=True)
class Needs:
    page: int = 0
    at: Literal["needs"] = "needs"


@dataclass(frozen=True)
class Comparison:
    products: tuple[str, ...]
    at: Literal["comparison"] = "comparison"


@dataclass(frozen=True)
class Doubt:
    """Some of the shopper's words, and what they would ask of each attribute they could mean."""

    text: str
    readings: Mapping[str, Preference]


@dataclass(frozen=True)
class Clarifying:
    doubts: tuple[Doubt, ...]
    at: Literal["clarifying"] = "clarifying"


@dataclass(frozen=True)
class Requesting:
    """About to ask the shop about a product. `note` is the shopper's own text."""

    product: str
    note: str = ""
    at: Literal["request"] = "request"


Place = Annotated[
    Question
    | Results
    | Card
    | ProductList
    | Answers
    | Languages
    | Needs
    | Comparison
    | Clarifying
    | Requesting,
    Field(discriminator="at"),
]
