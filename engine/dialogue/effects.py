"""What a step asks of the world outside. These are data: carrying them out is the bot's job."""

from dataclasses import dataclass
from enum import StrEnum

from engine.catalog.products import Product
from engine.retrieval.query import Query


class Measure(StrEnum):
    """All but REACHED and WENT_ON are counted once in a conversation for each subject.

    Those two differ, for each screen, by the number of conversations that ended there.
    """

    STARTED = "started"
    FINISHED = "finished"
    ASKED = "asked"
    OPENED = "opened"
    REQUESTED = "requested"
    UNMET = "unmet"
    REACHED = "reached"
    WENT_ON = "went-on"


@dataclass(frozen=True)
class Count:
    """One more for a total. `subject` never has a shopper's identity or their own words.

    It is an attribute for ASKED, a product's key for OPENED and REQUESTED, and a query in JSON for
    UNMET. For REACHED and WENT_ON it is a kind of place, or `question:` and an attribute.
    """

    measure: Measure
    subject: str = ""


@dataclass(frozen=True)
class Request:
    """The shopper has agreed that the shop gets these."""

    product: Product
    query: Query
    note: str


Effect = Count | Request
