"""All that is remembered about one shopper, and its stored format."""

import zlib
from dataclasses import dataclass, field

from pydantic import TypeAdapter

from engine.dialogue.places import Place
from engine.retrieval.query import Query

FORMAT = 1
MOST_HISTORY = 20
MOST_SAVED = 20


class UnknownSessionFormat(ValueError):
    """Written by a newer release. It must be left as it is."""


@dataclass(frozen=True)
class Moment:
    """What Back returns to. With no `place`, the next question or the results come next.

    `choosing` is on after Help me choose. `network` has the keys of the products last listed,
    in order; their differences and links follow from the query.
    """

    query: Query = field(default_factory=Query)
    place: Place | None = None
    choosing: bool = False
    network: tuple[str, ...] = ()


@dataclass(frozen=True)
class Session:
    """`turn` counts moves, so that a button from an earlier screen can be told apart.

    `language` is set only when the shopper has chosen one. `saved` has product keys, and
    `counted` a mark for each total that this conversation is already in.
    """

    now: Moment = field(default_factory=Moment)
    history: tuple[Moment, ...] = ()
    language: str | None = None
    turn: int = 0
    saved: tuple[str, ...] = ()
    counted: tuple[str, ...] = ()

    def profile(self) -> "Session | None":
        """What is worth keeping after the session itself has expired."""
        kept = Session(language=self.language, saved=self.saved)
        return None if kept == Session() else kept

    def dump(self) -> bytes:
        # The history repeats the query with small changes, so it compresses to almost nothing.
        return bytes([FORMAT]) + zlib.compress(_SESSION.dump_json(self))

    @staticmethod
    def load(data: bytes) -> "Session":
        if data[:1] != bytes([FORMAT]):
            raise UnknownSessionFormat(f"session format {int.from_bytes(data[:1])} is not known")
        return _SESSION.validate_json(zlib.decompress(data[1:]))


_SESSION = TypeAdapter(Session)
