"""Leases, by which replicas take turns at what only one may do."""

import secrets
from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True)
class Lease:
    """The sole right to send, for `seconds`. `holder` names its user, and is never 0."""

    holder: int
    seconds: float

    @classmethod
    def new(cls, seconds: float) -> Self:
        return cls(1 + secrets.randbits(62), seconds)


class Busy(Exception):
    """Another process holds the lease."""
