"""One chat's unanswered updates, oldest first. Platforms' flood limits go by chat too."""

import asyncio
from dataclasses import dataclass, field, replace

from bot.delivery.update import Declined, Searched, Undelivered, Update
from bot.store.clock import CLOCK

LONGEST_QUEUE = 60
TOO_FAST = Declined("too-fast")


@dataclass
class Job:
    """An update in hand. `safe` is set once it is answered or in the inbox, for confirming."""

    update: Update
    safe: asyncio.Event = field(default_factory=asyncio.Event)


class ChatQueue:
    def __init__(self) -> None:
        self.jobs: dict[str, Job] = {}

    @property
    def first(self) -> Job:
        return min(self.jobs.values(), key=_place)

    def turns_away(self, update: Update) -> bool:
        """Tells whether there is no room for an update. A platform's own report is no flood."""
        is_extra = update.delivery not in self.jobs and not isinstance(update.incoming, Undelivered)
        return is_extra and len(self.jobs) >= LONGEST_QUEUE

    def add(self, update: Update) -> Job:
        """Queues an update. One that is already here keeps its job, and the earlier place."""
        job = self.jobs.setdefault(update.delivery, Job(update))
        if update.received < job.update.received:
            job.update = update
        return job

    def notice_instead_of(self, update: Update) -> Update | None:
        """Makes the notice that an update was turned away, unless the chat has been told."""
        told = any(job.update.incoming == TOO_FAST for job in self.jobs.values())
        if told or isinstance(update.incoming, Searched):
            return None
        return replace(update, incoming=TOO_FAST, destination=update.destination.anew())


def _place(job: Job) -> tuple[bool, float]:
    # An update from the future came before the clock was set right, and so before the rest.
    return not CLOCK.is_future(job.update.received), job.update.received
