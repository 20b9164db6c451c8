"""What a file does not settle, as questions for its owner. Each answer is a setting."""

from collections.abc import Mapping
from enum import StrEnum

from pydantic import BaseModel, JsonValue, field_validator

from engine.catalog.errors import CatalogError
from engine.ingest.limits import LONGEST_QUOTE

# A part of a catalog.toml.
Fragment = dict[str, JsonValue]
# What an owner has answered, by the key of each doubt.
Answers = Mapping[str, Fragment]


class Stake(StrEnum):
    """What a wrong guess would cost, which decides what happens until the owner answers."""

    # A price, or whether a row is for sale. The file is not published.
    SALE = "sale"
    # Something private. The column is hidden.
    PRIVACY = "privacy"
    # Nothing. The shop is served without it.
    MISSING = "missing"


class Answer(BaseModel, frozen=True):
    """A choice, worded by the message `answer-LABEL` with `$value`."""

    label: str
    settings: Fragment
    value: str = ""


class Doubt(BaseModel, frozen=True):
    """A question, worded by the message `doubt-TOPIC` with `$column`, `$example` and `$detail`.

    An answer is used again wherever a later file raises a doubt with the same key. So `detail`
    holds whatever else the answers depend on, such as a status value or a rival column.
    """

    topic: str
    stake: Stake
    column: str
    example: str = ""
    detail: str = ""
    answers: tuple[Answer, ...]

    @field_validator("example")
    @classmethod
    def _never_blank(cls, example: str) -> str:
        """Marks a column with nothing to quote, so that no question ends in "such as ."."""
        return example if example.strip() else "—"

    @property
    def key(self) -> str:
        return f"{self.topic}|{self.column}|{self.detail}"


class InDoubt(CatalogError):
    """Inference met a doubt whose stake is SALE. Every answer to it must settle it.

    Loading tries again with the owner's answer or, to find any further doubts, with the first.
    """

    def __init__(self, doubt: Doubt) -> None:
        super().__init__(f'"{doubt.column}" needs an answer.')
        self.doubt = doubt


def in_doubt(topic: str, column: str, example: str, *answers: Answer, detail: str = "") -> InDoubt:
    """Makes the error that asks about a price, or about what is for sale."""
    example = example[:LONGEST_QUOTE]
    doubt = Doubt(
        topic=topic,
        stake=Stake.SALE,
        column=column,
        example=example,
        detail=detail,
        answers=answers,
    )
    return InDoubt(doubt)
