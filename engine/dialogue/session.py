"""All that is remembered about one shopper, and its stored format."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field

from pydantic import TypeAdapter

from engine.dialogue.places import Place, Requesting
from engine.dialogue.variants import SavedVariants, Variant
from engine.retrieval.query import Query
from engine.stored_format import with_version, without_version

FORMAT = 1
MOST_HISTORY = 20
MOST_SAVED = 20
LONGEST_QUESTION = 300


@dataclass(frozen=True)
class Ended:
    """Holds what the shop's totals have of a conversation: its marks, and where it ended."""

    counted: tuple[str, ...]
    where: str


@dataclass(frozen=True)
class Moment:
    """One point of a conversation, which Back can return to.

    With no `place`, the next question or the results come next.
    `choosing` is on after Help me choose. `network` has the keys of the products last listed,
    in order; their differences and links follow from the query. `ended` is on the last moment
    of a conversation that Start set aside.
    """

    query: Query = field(default_factory=Query)
    place: Place | None = None
    choosing: bool = False
    network: tuple[str, ...] = ()
    ended: Ended | None = None


@dataclass(frozen=True)
class ThreadState:
    """Where the shopper stands with a person at the shop. The bot stores what was said."""

    open: bool = False
    talking: bool = False  # What they type goes to the shop.
    seen: int = 0  # The number of the last of the shop's lines that they were shown.


@dataclass(frozen=True)
class Session:
    """One shopper's conversation.

    `turn` counts moves, so that a button from an earlier screen can be told apart.
    `language` is set only when the shopper has chosen one, and `written` is the one that they write
    in, where their app names none. `saved` has product keys, `variants` the
    variant saved of those that have several, and `counted` a mark for each total that this
    conversation is already in. `question` is the last message, if the shop had no answer to it.
    `missed` has a mark for each thing that this shopper is counted as having asked for in vain.
    """

    now: Moment = field(default_factory=Moment)
    history: tuple[Moment, ...] = ()
    language: str | None = None
    turn: int = 0
    saved: tuple[str, ...] = ()
    counted: tuple[str, ...] = ()
    variants: Mapping[str, Variant] = field(default_factory=dict)
    question: str = ""
    thread: ThreadState = ThreadState()
    missed: tuple[str, ...] = ()
    written: str | None = None

    @property
    def writes_to_shop(self) -> bool:
        """Tells whether typed words are for a person, and so for nothing else to read."""
        return self.thread.talking or isinstance(self.now.place, Requesting)

    @property
    def saved_variants(self) -> SavedVariants:
        return {key: self.variants.get(key, {}) for key in self.saved}

    def profile(self) -> "Session | None":
        """Returns the saved list and chosen language, which outlive the session, if any."""
        if self.language is None and not (self.saved or self.variants):
            return None
        return Session(language=self.language, saved=self.saved, variants=self.variants)

    def dump(self) -> bytes:
        # The history repeats the query with small changes, so it compresses to almost nothing.
        return with_version(FORMAT, zlib.compress(_SESSION.dump_json(self)))

    @staticmethod
    def load(data: bytes) -> "Session":
        stored = zlib.decompress(without_version(FORMAT, data))
        # 0.1.0 had a list of products by name. Quotes inside a text are escaped, so none matches.
        return _SESSION.validate_json(stored.replace(b'"kind":"named"', b'"kind":"matches"'))


_SESSION = TypeAdapter(Session)
