"""Where in the conversation a shopper can be."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from engine.catalog.preference import Value

ListKind = Literal["matches", "options", "same", "like"]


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
    """All matches, the retrieval set, or the `same` or `like` link of `product`."""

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


Place = Annotated[
    Question | Results | Card | ProductList | Answers | Languages, Field(discriminator="at")
]
