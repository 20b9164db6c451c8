"""Things said in passing, above whichever screen is showing."""

from dataclasses import dataclass
from enum import StrEnum


class Topic(StrEnum):
    GREETING = "greeting"
    HELP = "help"
    OLD_BUTTON = "old-button"
    NOT_UNDERSTOOD = "not-understood"
    NOT_TEXT = "not-text"
    TOO_LONG = "too-long"
    UNKNOWN_ATTRIBUTE = "unknown-attribute"
    UNKNOWN_VALUE = "unknown-value"
    UNKNOWN_PRODUCT = "unknown-product"
    PRODUCT_GONE = "product-gone"
    TOO_MANY = "too-many"
    NOTHING_BEFORE = "nothing-before"


@dataclass(frozen=True)
class Remark:
    """`text` is the shopper's own, and `attribute` the one it was meant for."""

    topic: Topic
    text: str = ""
    attribute: str = ""
