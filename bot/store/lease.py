"""Leases, by which replicas take turns at what only one may do."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Lease:
    """The sole right to send, for `seconds`. `holder` names a process, and is never 0."""

    holder: int
    seconds: float


class Busy(Exception):
    """Another process holds the lease."""
