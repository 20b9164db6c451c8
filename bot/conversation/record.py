"""What is stored for one shopper: the session, the deliveries it reflects, and what they left."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from bot.store.clock import CLOCK, DAY_SECONDS
from bot.store.formats import pack, unpack
from bot.store.lease import Lease
from engine.dialogue.session import Session

VERSION = 1
# More than can come again: the 100 that Telegram hands over at once, and a full chat queue.
REMEMBERED_DELIVERIES = 200
MOST_PENDING = 100

# An owed reply's aid is stored as an entry of its own, which 0.1.0 takes for a lapsed reply.
AID_ENTRY = "aid "

StoredId = int | str


class Owed(NamedTuple):
    """A reply not known to be sent. It is remade from `before`, the session its delivery met.

    Until the time `until`, only `holder` may send it or take a turn for this shopper.
    `aid` is what a model made of the delivery.
    """

    delivery: StoredId
    before: bytes
    holder: int = 0
    until: float = 0
    aid: bytes = b""


class PendingEffect(NamedTuple):
    """What a turn has yet to do. `receipt` is random, and the same on every attempt."""

    receipt: bytes
    content: bytes


@dataclass(frozen=True)
class Record:
    """One shopper's stored value. `packed` is the dumped session, and empty when there is none."""

    packed: bytes = b""
    deliveries: tuple[StoredId, ...] = ()
    owed: tuple[Owed, ...] = ()
    pending: tuple[PendingEffect, ...] = ()

    @cached_property
    def session(self) -> Session:
        return unpacked(self.packed)

    def has_taken(self, delivery: str) -> bool:
        return _stored(delivery) in self.deliveries

    def owing(self, delivery: str) -> Owed | None:
        return next((owed for owed in self.owed if owed.delivery == _stored(delivery)), None)

    def is_leased_against(self, lease: Lease) -> bool:
        # A lease may have been stretched over a long pause.
        others = (owed for owed in self.owed if owed.holder != lease.holder)
        return any(CLOCK.is_before(owed.until, DAY_SECONDS) for owed in others)

    def after(self, delivery: str, session: Session, effect: PendingEffect | None) -> "Record":
        """Returns the record with one more turn taken, and its reply owed."""
        deliveries = (*self.deliveries, _stored(delivery))[-REMEMBERED_DELIVERIES:]
        # A reply with no holder is never settled: the next delivery shows that it arrived.
        owed = [owed for owed in self.owed if owed.holder and owed.delivery in deliveries]
        packed = self.packed if session is self.session else session.dump()
        pending = (*self.pending, effect)[-MOST_PENDING:] if effect else self.pending
        return Record(packed, deliveries, (*owed, Owed(deliveries[-1], self.packed)), pending)

    def aided(self, aid: bytes) -> "Record":
        """Adds what a model gave to the turn that was just taken."""
        return replace(self, owed=(*self.owed[:-1], self.owed[-1]._replace(aid=aid)))

    def leased(self, delivery: str, lease: Lease) -> "Record":
        target, until = self.owing(delivery), lease.end()
        owed = (
            o._replace(holder=lease.holder, until=until) if o is target else o for o in self.owed
        )
        return replace(self, owed=tuple(owed))

    def settled(self, delivery: str) -> "Record":
        return replace(self, owed=tuple(o for o in self.owed if o.delivery != _stored(delivery)))

    def without(self, done: tuple[PendingEffect, ...]) -> "Record":
        return replace(self, pending=tuple(effect for effect in self.pending if effect not in done))

    def wiped(self) -> "Record":
        """Drops the session. The deliveries stay, or one that came again would bring it back."""
        owed = tuple(o._replace(before=b"", aid=b"") for o in self.owed)
        return replace(self, packed=b"", owed=owed)

    def dump(self) -> bytes:
        aids = [Owed(f"{AID_ENTRY}{o.delivery}", o.aid) for o in self.owed if o.aid]
        entries = [owed[:4] for owed in (*self.owed, *aids)]
        return pack(VERSION, (self.packed, self.deliveries, entries, self.pending))

    @classmethod
    def load(cls, data: bytes) -> Self:
        packed, deliveries, entries, pending = unpack(VERSION, data)
        aids = {name: aid for name, aid, *_ in entries if str(name).startswith(AID_ENTRY)}
        replies = (Owed(*entry) for entry in entries if entry[0] not in aids)
        owed = tuple(o._replace(aid=aids.get(f"{AID_ENTRY}{o.delivery}", b"")) for o in replies)
        effects = tuple(map(PendingEffect._make, pending))
        return cls(packed, deliveries, owed, effects)


def unpacked(packed: bytes) -> Session:
    return Session.load(packed) if packed else Session()


def _stored(delivery: str) -> StoredId:
    """Gives an id that spells a 64-bit number as that number, which takes half the room."""
    return int(delivery) if re.fullmatch("0|-?[1-9][0-9]{0,17}", delivery) else delivery
