"""What is stored for one shopper: the session, the deliveries it reflects, and what they left."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

import msgpack

from bot.conversation.pending import Errand
from bot.store.sealing import UnknownFormat
from engine.dialogue.session import Session, UnknownSessionFormat

VERSION = 1
# More than can come again: the 100 that Telegram hands over at once, and a full lane in the inbox.
REMEMBERED_DELIVERIES = 200


class Owed(NamedTuple):
    """A reply not known to be sent. It is remade from `before`, the session its delivery met.

    Until the time `until`, only `holder` may send it or take a turn for this shopper.
    """

    delivery: int
    before: bytes
    holder: int = 0
    until: float = 0


@dataclass(frozen=True)
class Record:
    """`packed` is the session as it is stored, and empty when there is none."""

    packed: bytes = b""
    deliveries: tuple[int, ...] = ()
    owed: tuple[Owed, ...] = ()
    errands: tuple[Errand, ...] = ()

    @cached_property
    def session(self) -> Session:
        return unpacked(self.packed)

    def owing(self, delivery: int) -> Owed | None:
        return next((owed for owed in self.owed if owed.delivery == delivery), None)

    def after(self, delivery: int, session: Session) -> "Record":
        deliveries = (*self.deliveries, delivery)[-REMEMBERED_DELIVERIES:]
        # A reply with no holder is never settled: the next delivery shows that it arrived.
        owed = [owed for owed in self.owed if owed.holder and owed.delivery in deliveries]
        packed = self.packed if session is self.session else session.dump()
        return Record(packed, deliveries, (*owed, Owed(delivery, self.packed)), self.errands)

    def held(self, delivery: int, holder: int, until: float) -> "Record":
        owed = (
            owed._replace(holder=holder, until=until) if owed.delivery == delivery else owed
            for owed in self.owed
        )
        return replace(self, owed=tuple(owed))

    def settled(self, delivery: int) -> "Record":
        return replace(self, owed=tuple(owed for owed in self.owed if owed.delivery != delivery))

    def without(self, errands: tuple[Errand, ...]) -> "Record":
        return replace(self, errands=tuple(e for e in self.errands if e not in errands))

    def wiped(self) -> "Record":
        """The deliveries stay, or one that came again would bring the session back."""
        return replace(self, packed=b"", owed=tuple(o._replace(before=b"") for o in self.owed))

    def dump(self) -> bytes:
        parts = self.packed, self.deliveries, self.owed, self.errands
        return bytes([VERSION]) + bytes(msgpack.packb(parts))

    @classmethod
    def load(cls, data: bytes) -> Self:
        if data[0] != VERSION:
            raise UnknownFormat
        packed, deliveries, owed, errands = msgpack.unpackb(data[1:], use_list=False)
        return cls(
            packed, deliveries, tuple(map(Owed._make, owed)), tuple(map(Errand._make, errands))
        )


def unpacked(packed: bytes) -> Session:
    try:
        return Session.load(packed) if packed else Session()
    except UnknownSessionFormat:
        raise UnknownFormat from None
