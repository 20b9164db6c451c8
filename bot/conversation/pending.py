"""How a turn's effects leave the conversation.

They are saved in the same write as the session, as an errand, and stay there until a clerk has
carried them out. So a turn that counts has its effects, and one that does not has none.
"""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from engine.dialogue.effects import Effect


class Errand(NamedTuple):
    """`receipt` is random, says nothing of the shopper, and is the same on every attempt."""

    receipt: bytes
    content: bytes


@dataclass(frozen=True)
class Contact:
    """How the shop can reach a Telegram user. A clerk keeps it only with a request."""

    user: int
    name: str
    username: str
    language: str


class Clerk(Protocol):
    async def objection(self, shopper: str, effects: tuple[Effect, ...]) -> str | None:
        """The message that refuses these effects, if they must be. The turn then does not count."""

    def note(self, shopper: str, effects: tuple[Effect, ...], contact: Contact | None) -> bytes:
        """An errand's content, in a versioned format. It may be thrown away, so do nothing yet."""

    def note_forgetting(self, shopper: str) -> bytes:
        """The same, for an errand that deletes what earlier ones left of this shopper."""

    async def carry_out(self, errand: Errand) -> None:
        """Called before the shopper gets the reply, and again after any failure or crash.

        To act exactly once, store the receipt in the same value as the result, and do nothing
        if it is there already. The shopper is waiting: write to the store, and send later.
        """
