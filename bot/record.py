"""What is stored for one shopper: the session, and which deliveries it already reflects."""

import struct
from dataclasses import dataclass, field
from typing import Self

from bot.store.sealing import UnknownFormat
from engine.dialogue.session import Session, UnknownSessionFormat

VERSION = 1
# Telegram hands over at most 100 unconfirmed updates, and they may all be one shopper's.
REMEMBERED_DELIVERIES = 100

_HEADER = struct.Struct(">BBI")


@dataclass(frozen=True)
class Record:
    """`before` is the session that the last delivery met, from which its reply can be remade."""

    session: Session = field(default_factory=Session)
    before: Session = field(default_factory=Session)
    deliveries: tuple[int, ...] = ()

    def after(self, delivery: int, session: Session) -> "Record":
        return Record(session, self.session, (*self.deliveries, delivery)[-REMEMBERED_DELIVERIES:])

    def dump(self) -> bytes:
        session, count = self.session.dump(), len(self.deliveries)
        deliveries = struct.pack(f">{count}q", *self.deliveries)
        header = _HEADER.pack(VERSION, count, len(session))
        return header + deliveries + session + self.before.dump()

    @classmethod
    def load(cls, data: bytes) -> Self:
        if data[0] != VERSION:
            raise UnknownFormat
        _, count, length = _HEADER.unpack_from(data)
        body = struct.Struct(f">{_HEADER.size}x{count}q{length}s")
        *deliveries, session = body.unpack_from(data)
        try:
            return cls(Session.load(session), Session.load(data[body.size :]), tuple(deliveries))
        except UnknownSessionFormat:
            raise UnknownFormat from None
