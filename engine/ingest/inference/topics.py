"""The things shoppers choose by, and how much each usually matters."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from engine.ingest.words.headers import header_of


@dataclass(frozen=True)
class TopicProfile:
    """A profile says how columns on one topic are weighed, asked about and read.

    One of weight 1 is never asked about, and `most_asked` caps the questions on the others. A
    measure that is `never_zero` has 0 for unknown.
    """

    weight: int
    most_asked: int = 1
    better: Literal["more", "less"] | None = None
    is_measure: bool = False
    never_zero: bool = False


# A shop adds a column of its own, such as "Frame", because it matters there.
OWN_TOPIC = TopicProfile(3, 8, is_measure=True)
TOPICS = {
    None: OWN_TOPIC,
    "size": TopicProfile(8, is_measure=True),
    "category": TopicProfile(7),
    "type": TopicProfile(7, 2),
    "ram": TopicProfile(6, better="more", is_measure=True, never_zero=True),
    "screen": TopicProfile(6, is_measure=True, never_zero=True),
    "mileage": TopicProfile(6, better="less", is_measure=True),
    "audience": TopicProfile(6, 2, is_measure=True),
    "capacity": TopicProfile(6, 3, is_measure=True),
    "party": TopicProfile(6, is_measure=True),
    "storage": TopicProfile(5, better="more", is_measure=True),
    "brand": TopicProfile(5),
    "vendor": TopicProfile(5),
    "option": TopicProfile(5),
    "style": TopicProfile(5, 3),
    "place": TopicProfile(5),
    "season": TopicProfile(5),
    "drivetrain": TopicProfile(5, 3, is_measure=True),
    "processor": TopicProfile(4),
    "resolution": TopicProfile(4, better="more", is_measure=True, never_zero=True),
    "colour": TopicProfile(4),
    "material": TopicProfile(4),
    "year": TopicProfile(4, is_measure=True, never_zero=True),
    "condition": TopicProfile(4),
    "feature": TopicProfile(4, 4, is_measure=True),
    "battery": TopicProfile(4, better="more", is_measure=True, never_zero=True),
    "weight": TopicProfile(3, is_measure=True, never_zero=True),
    "dimension": TopicProfile(3, 3, is_measure=True, never_zero=True),
    "graphics": TopicProfile(3),
    "system": TopicProfile(3),
    "rating": TopicProfile(2, better="more", is_measure=True, never_zero=True),
    "model": TopicProfile(2),
    "tags": TopicProfile(2),
    "warranty": TopicProfile(1, better="more", is_measure=True),
    "small_print": TopicProfile(1, is_measure=True),
    "detail": TopicProfile(2, 4, is_measure=True),
}

_OF_THE_WHOLE = (
    *("type", "brand", "model", "colour", "material", "style", "drivetrain", "capacity"),
    *("party", "system", "weight", "dimension"),
)


@lru_cache(maxsize=4096)
def topic_of(name: str) -> str | None:
    """Picks the topic that explains most of a header. In "Screen type", "type" explains little."""
    header = header_of(name)
    matches = [match for match in header.matches if match.topic in TOPICS]
    if not matches:
        return None
    best = max(
        matches,
        key=lambda m: (m.whole, m.topic != "detail", m.exact, m.letters, TOPICS[m.topic].weight),
    )
    parts = [m.topic for m in matches if m.topic in ("detail", "small_print")]
    is_of_a_part = parts and not (best.whole and best.exact) and best.topic in _OF_THE_WHOLE
    return parts[0] if is_of_a_part else best.topic
