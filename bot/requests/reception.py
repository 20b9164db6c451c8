"""Whether the shop invites messages: only while somebody reads them, and the owners want them."""

import math
import time
from contextlib import suppress
from datetime import timedelta

from bot.store.clock import CLOCK
from bot.store.formats import StoredModel, Versioned
from bot.store.vault import UNREADABLE, Vault

# Half of a thread's life, so that the last to be invited is still there when an owner returns.
LONGEST_ABSENCE = timedelta(days=14)
LOOK_PRECISION = timedelta(hours=1)
# How long a process goes by what it last read, so that a turn costs no further read.
FRESH_SECONDS = 2.0


class Attendance(Versioned):
    """The owners' switch, and when one of them last had the dashboard in view."""

    is_on: bool = True
    looked: float = 0

    @property
    def is_recent(self) -> bool:
        return CLOCK.now() - self.looked < LONGEST_ABSENCE.total_seconds()


class Reception:
    """With `has_messenger`, owners are sent each request, and so need not open the dashboard."""

    def __init__(self, vault: Vault, *, has_messenger: bool) -> None:
        self.has_messenger = has_messenger
        self.attendance = Attendance()
        self._stored = StoredModel(vault.slot("reception"), Attendance)
        self._read_at = -math.inf

    def invites(self, *, in_thread: bool = False) -> bool:
        """Answers as of the last `refresh`. The switch does not cut off a thread that is open."""
        is_read = self.has_messenger or self.attendance.is_recent
        return is_read and (self.attendance.is_on or in_thread)

    async def refresh(self) -> None:
        if time.monotonic() - self._read_at >= FRESH_SECONDS:
            try:
                self.attendance = await self._stored.read()
            except UNREADABLE:  # The adviser must go on working.
                self.attendance = Attendance()
            self._read_at = time.monotonic()
            if CLOCK.is_future(self.attendance.looked):  # It would stay recent until then.
                await self.note_look()

    async def note_look(self) -> None:
        def note(attendance: Attendance) -> None:
            if not CLOCK.is_since(CLOCK.now() - LOOK_PRECISION.total_seconds(), attendance.looked):
                attendance.looked = CLOCK.now()

        with suppress(*UNREADABLE):  # An owner must still be able to sign in.
            await self._stored.change(note)

    async def switch(self, *, on: bool) -> None:
        def turn(attendance: Attendance) -> None:
            attendance.is_on, attendance.looked = on, CLOCK.now()

        await self._stored.change(turn)
