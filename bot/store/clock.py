"""The time by which stored things age, which does not follow the machine's clock in a jump.

A clock that is two years ahead looks just like a shop that was off for two years. So a jump is
believed only once it has lasted through a day of running. Until then the trusted time goes on from
where it was, and nothing is deleted by the new one.
"""

import threading
import time
from typing import NamedTuple

DAY_SECONDS = 86_400
# A smaller step, such as a night switched off, is believed at once.
JUMP_SECONDS = DAY_SECONDS
DOUBT_SECONDS = DAY_SECONDS
# More than the clocks of replicas may differ.
SKEW_SECONDS = 60


class Reading(NamedTuple):
    """The trusted time, and how far ahead of it the machine's clock is.

    `least` is the smallest `gap` of the `doubted` seconds of running since it opened.
    """

    trusted: float
    gap: float = 0
    least: float = 0
    doubted: float = 0

    def after(self, seconds: float, machine: float) -> "Reading":
        """Returns the reading after `seconds` of running, when the machine's clock says this."""
        trusted = self.trusted + seconds
        if abs(gap := machine - trusted) <= JUMP_SECONDS:
            return Reading(machine)
        if abs(gap - self.gap) <= JUMP_SECONDS:
            trusted, gap = machine - self.gap, self.gap
        if gap * self.least <= 0:
            return Reading(trusted, gap, gap)
        # Only the least is believed, or a wrong clock could use the wait of a real absence.
        least, doubted = min(gap, self.least, key=abs), self.doubted + seconds
        if doubted < DOUBT_SECONDS:
            return Reading(trusted, gap, least, doubted)
        return Reading(trusted + least).after(0, machine)


class Clock:
    def __init__(self) -> None:
        self._lock = threading.Lock()  # SQLite has a thread of its own.
        self.resume(None)

    def resume(self, reading: Reading | None) -> None:
        """Goes on from an earlier run's reading or, with none, believes the machine's clock."""
        with self._lock:
            self._reading, self._read_at = reading, time.monotonic()

    def read(self) -> Reading:
        with self._lock:
            machine, running = time.time(), time.monotonic()
            last = self._reading or Reading(machine)
            self._reading, self._read_at = last.after(running - self._read_at, machine), running
            return self._reading

    def trusted(self) -> float:
        """Returns the time to delete by."""
        return self.read().trusted

    def now(self) -> float:
        """Returns the time to stamp with: the machine's, unless that has jumped back."""
        return max(self.trusted(), time.time())

    def is_future(self, stamp: float) -> bool:
        """Tells whether a stamp can only have come from a clock that was ahead."""
        return stamp > self.now() + SKEW_SECONDS

    def not_future(self, stamp: float) -> float:
        """Returns the stamp, or the present in place of one that would not age."""
        return self.now() if self.is_future(stamp) else stamp

    def is_since(self, moment: float, stamp: float) -> bool:
        """Tells whether a stamp lies between a moment and the present."""
        return stamp > moment and not self.is_future(stamp)

    def is_before(self, until: float, longest: float) -> bool:
        """Tells whether a wait still runs. None does that ends over a minute past `longest`."""
        return 0 < until - self.now() <= longest + SKEW_SECONDS


CLOCK = Clock()
