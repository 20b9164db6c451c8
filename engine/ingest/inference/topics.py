"""The things shoppers choose by, and how much each usually matters."""

from dataclasses import dataclass
from typing import Literal

from engine.ingest.words.headers import header_of

DEPARTMENT_WEIGHT = 10
# The size of the party is asked before the budget, which depends on it.
PARTY_WEIGHT = 9
PRICE_WEIGHT = 8


@dataclass(frozen=True)
class Topic:
    """One of weight 1 is never asked about, and `most_asked` caps the questions on the others.

    A measure that is `never_zero` has 0 for unknown.
    """

    weight: int
    most_asked: int = 1
    better: Literal["more", "less"] | None = None
    is_measure: bool = False
    never_zero: bool = False


TOPICS = {
    "size": Topic(8, is_measure=True),
    "category": Topic(7),
    "type": Topic(7, 2),
    "ram": Topic(6, better="more", is_measure=True, never_zero=True),
    "screen": Topic(6, is_measure=True, never_zero=True),
    "mileage": Topic(6, better="less", is_measure=True),
    "audience": Topic(6, 2, is_measure=True),
    "capacity": Topic(6, 3, is_measure=True),
    "party": Topic(6, is_measure=True),
    "storage": Topic(5, better="more", is_measure=True),
    "brand": Topic(5),
    "vendor": Topic(5),
    "option": Topic(5),
    "style": Topic(5, 3),
    "place": Topic(5),
    "season": Topic(5),
    "drivetrain": Topic(5, 3, is_measure=True),
    "processor": Topic(4),
    "resolution": Topic(4, better="more", is_measure=True, never_zero=True),
    "colour": Topic(4),
    "material": Topic(4),
    "year": Topic(4, is_measure=True, never_zero=True),
    "condition": Topic(4),
    "feature": Topic(4, 4, is_measure=True),
    "battery": Topic(4, better="more", is_measure=True, never_zero=True),
    "weight": Topic(3, is_measure=True, never_zero=True),
    "dimension": Topic(3, 3, is_measure=True, never_zero=True),
    "graphics": Topic(3),
    "system": Topic(3),
    "rating": Topic(2, better="more", is_measure=True, never_zero=True),
    "model": Topic(2),
    "tags": Topic(2),
    "warranty": Topic(1, better="more", is_measure=True),
    "small_print": Topic(1, is_measure=True),
    "detail": Topic(2, 4, is_measure=True),
}
# A shop adds a column of its own, such as "Frame", because it matters there.
OWN_TOPIC = Topic(3, 8, is_measure=True)

_OF_THE_WHOLE = (
    *("type", "brand", "model", "colour", "material", "style", "drivetrain", "capacity"),
    *("party", "system", "weight", "dimension"),
)


def topic_of(name: str) -> str | None:
    """The topic that explains most of a header. In "Screen type", "type" alone explains little."""
    header = header_of(name)
    mentions = [mention for mention in header.mentions if mention.topic in TOPICS]
    if not mentions:
        return None
    best = max(
        mentions,
        key=lambda m: (m.whole, m.topic != "detail", m.exact, m.letters, TOPICS[m.topic].weight),
    )
    parts = [m.topic for m in mentions if m.topic in ("detail", "small_print")]
    is_of_a_part = parts and not (best.whole and best.exact) and best.topic in _OF_THE_WHOLE
    return parts[0] if is_of_a_part else best.topic
