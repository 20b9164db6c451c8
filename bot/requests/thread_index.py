"""The list of a shop's threads, with how far each has been sent to its shopper and its owners."""

from collections.abc import Collection
from typing import Literal

from pydantic import Field

from bot.requests.queue import REQUEST_LIFETIME
from bot.requests.thread import Thread
from bot.store.clock import CLOCK, DAY_SECONDS
from bot.store.formats import Json, Versioned
from bot.store.lease import Lease

MOST_THREADS = 500
MOST_REFUSALS = 20

Refusal = Literal["refused", "too-late"]


class ThreadProgress(Json):
    """Line numbers in one thread. Until `until`, only `holder` may send any of its lines."""

    channel: str
    is_open: bool = True
    last: int = 0
    last_written: float = 0
    last_reply: int = 0
    shopper_has: int = 0
    refusals: dict[int, Refusal] = Field(default_factory=dict)
    # Until then, the platform may yet report that the line `shopper_has` failed.
    verdict_at: float = 0
    shopper_not_before: float = 0
    # An owner who is added later starts from here, and is not sent every old line.
    all_owners_have: int = 0
    owner_has: dict[str, int] = Field(default_factory=dict)
    holder: int = 0
    until: float = 0

    @property
    def waits(self) -> bool:
        """Tells whether the last word is the shopper's."""
        return self.is_open and self.last_reply < self.last

    @property
    def has_expired(self) -> bool:
        age = CLOCK.trusted() - max(self.last / 1000, self.last_written)
        return age > REQUEST_LIFETIME.total_seconds()

    @property
    def is_paused(self) -> bool:
        return CLOCK.is_before(self.shopper_not_before, DAY_SECONDS)

    def sent_to(self, owner: str) -> int:
        return self.owner_has.get(owner, self.all_owners_have)

    def owes_shopper(self, channel: str) -> bool:
        return self.channel == channel and self.shopper_has < self.last_reply and not self.is_paused

    def is_leased_against(self, lease: Lease) -> bool:
        return self.holder != lease.holder and lease.runs(self.until)

    def is_in_doubt(self, number: int) -> bool:
        """Tells whether one of the shop's lines has yet to reach the shopper or fail."""
        awaits_verdict = number == self.shopper_has and CLOCK.is_before(self.verdict_at, 0)
        return number not in self.refusals and (number > self.shopper_has or awaits_verdict)

    def note_refusal(self, number: int, refusal: Refusal) -> None:
        """Records that a line failed. Owners who have had the line are owed it again."""
        if number not in self.refusals:
            self.refusals = dict([*self.refusals.items(), (number, refusal)][-MOST_REFUSALS:])
            self.all_owners_have = min(self.all_owners_have, number - 1)
            self.owner_has = {owner: min(has, number - 1) for owner, has in self.owner_has.items()}

    def note_owner(self, owner: str, number: int, owners: Collection[str]) -> None:
        self.owner_has[owner] = max(self.sent_to(owner), number)
        self.all_owners_have = least = min(map(self.sent_to, owners))
        self.owner_has = {each: has for each, has in self.owner_has.items() if has > least}


class ThreadIndex(Versioned):
    threads: dict[str, ThreadProgress] = Field(default_factory=dict)

    def oldest_first(self) -> list[tuple[str, ThreadProgress]]:
        return sorted(self.threads.items(), key=lambda entry: entry[1].last)

    def in_reading_order(self) -> list[str]:
        """Lists the ids: those that wait, then the open, then the ended, each latest first."""
        live = [entry for entry in self.oldest_first()[::-1] if not entry[1].has_expired]
        live.sort(key=lambda entry: (not entry[1].waits, not entry[1].is_open))
        return [key for key, _ in live]

    @property
    def waiting(self) -> int:
        return sum(each.waits and not each.has_expired for each in self.threads.values())

    def owe_owners_nothing(self) -> None:
        for each in self.threads.values():
            each.all_owners_have, each.owner_has = each.last, {}

    def owes(self, owner: str) -> bool:
        return any(each.sent_to(owner) < each.last for each in self.threads.values())

    def note(self, thread: Thread) -> list[str]:
        """Records a thread's latest line, and returns the ids of threads that must make room."""
        progress = self.threads.setdefault(thread.id, ThreadProgress(channel=thread.channel))
        if thread.lines[-1].number > progress.last:
            progress.last, progress.is_open = thread.lines[-1].number, thread.is_open
            progress.last_written = thread.lines[-1].written
            progress.last_reply = max((line.number for line in thread.replies_after(0)), default=0)
        for each in self.threads.values():
            each.last_written = CLOCK.not_future(each.last_written)
        return self._make_room(keeping=thread.id)

    def _make_room(self, keeping: str) -> list[str]:
        """Drops every expired thread and, if too many remain, the ended and answered ones first."""
        others = [(key, each) for key, each in self.oldest_first() if key != keeping]
        others.sort(key=lambda entry: (not entry[1].has_expired, entry[1].is_open, entry[1].waits))
        expired = sum(each.has_expired for _, each in others)
        leaving = [key for key, _ in others[: max(expired, len(self.threads) - MOST_THREADS)]]
        for key in leaving:
            del self.threads[key]
        return leaving
