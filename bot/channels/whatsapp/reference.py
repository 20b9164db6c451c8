"""What goes out with each message, and comes back in its statuses, so that nothing is stored."""

from typing import NamedTuple, Self

from bot.delivery.update import Destination
from engine.catalog.keys import digest

_MARK = "whichone1"


class Reference(NamedTuple):
    """`picture` is a digest of the picture's address, or empty."""

    user: str
    phone: str
    picture: str
    tag: str

    @classmethod
    def of(cls, to: Destination, picture: str | None) -> Self:
        return cls(to.chat, to.phone, digest(picture) if picture else "", to.tag)

    @classmethod
    def parse(cls, text: str) -> Self | None:
        """Returns None for a message that another program sent from the same number."""
        mark, *parts = text.split("|", len(cls._fields))
        return cls(*parts) if mark == _MARK and len(parts) == len(cls._fields) else None

    def dump(self) -> str:
        return "|".join((_MARK, *self))
