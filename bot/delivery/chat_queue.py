"""One chat's unanswered updates, oldest first. Telegram's flood limits go by chat too."""

import asyncio
from dataclasses import dataclass, field, replace

from bot.channels.telegram.parsing import Arrival, Declined, Searched

LONGEST_LANE = 60
TOO_FAST = Declined("too-fast")


@dataclass
class Job:
    """`safe` is set when Telegram need not keep the update: it is answered, or in the inbox."""

    arrival: Arrival
    safe: asyncio.Event = field(default_factory=asyncio.Event)


class Lane:
    def __init__(self) -> None:
        self.jobs: dict[int, Job] = {}

    @property
    def full(self) -> bool:
        return len(self.jobs) >= LONGEST_LANE

    @property
    def first(self) -> Job:
        return min(self.jobs.values(), key=lambda job: job.arrival.received)

    def add(self, arrival: Arrival) -> Job:
        """An update that is already here keeps its job, and the earlier of the two places."""
        job = self.jobs.setdefault(arrival.delivery, Job(arrival))
        if arrival.received < job.arrival.received:
            job.arrival = arrival
        return job

    def notice_instead_of(self, arrival: Arrival) -> Arrival | None:
        """However many updates a full lane turns away, the chat is told once."""
        told = any(job.arrival.incoming == TOO_FAST for job in self.jobs.values())
        if told or isinstance(arrival.incoming, Searched):
            return None
        to = replace(arrival.destination, editable=None, tap=None)
        return replace(arrival, incoming=TOO_FAST, destination=to)
