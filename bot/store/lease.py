"""Leases, by which replicas take turns at what only one may do."""

import secrets
from dataclasses import dataclass
from typing import Self

from bot.store.clock import CLOCK


@dataclass(frozen=True)
class Lease:
    """The sole right to send, for `seconds`. `holder` names its user, and is never 0."""

    holder: int
    seconds: float

    @classmethod
    def new(cls, seconds: float) -> Self:
        return cls(1 + secrets.randbits(62), seconds)

    def end(self) -> float:
        """Returns when this lease ends if it is taken now."""
        return CLOCK.now() + self.seconds

    def runs(self, until: float) -> bool:
        """Tells whether a lease like this one, which was stored with that end, still runs."""
        return CLOCK.is_before(until, self.seconds)


class Busy(Exception):
    """Another process holds the lease."""
