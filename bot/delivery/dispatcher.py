"""Chats side by side, and each chat's updates in order.

Telegram holds later updates back behind one that is not confirmed. So an update that is not
answered at once goes into the inbox, and is confirmed from there.
"""

import asyncio
import logging
import time
from collections.abc import Iterator
from contextlib import suppress

from telegram.error import InvalidToken

from bot import metrics
from bot.channels.telegram.parsing import Arrival
from bot.conversation.privacy import DELIVERY_LIFETIME
from bot.conversation.turns import Busy
from bot.delivery.chat_queue import Job, Lane
from bot.delivery.inbox import Inbox
from bot.delivery.responder import Channel
from bot.delivery.retrying import store_pauses
from bot.delivery.throttle import Pace
from bot.errors import SetupError
from bot.store.store import StoreUnavailable

MOST_IN_HAND = 2000
# Between looks at the inbox; also how long an update may take before it goes there.
TICK_SECONDS = 0.3
DRAIN_SECONDS = 5
HANDOVER_SECONDS = 1

log = logging.getLogger(__name__)


class Dispatcher:
    def __init__(self, channel: Channel, inbox: Inbox) -> None:
        self._channel = channel
        self._inbox = inbox
        self._pace = Pace()
        self._lanes: dict[int, Lane] = {}
        self._workers: dict[int, asyncio.Task[None]] = {}
        self._in_hand = 0
        self._store_answers = True
        self._fatal: InvalidToken | None = None
        metrics.UPDATES_IN_HAND.set_function(lambda: self._in_hand)

    async def admit(self, arrival: Arrival | None) -> asyncio.Event:
        """Waits for room. The event is set when the update may be confirmed."""
        while arrival:
            lane = self._lanes.get(arrival.destination.chat)
            if lane and lane.full and arrival.delivery not in lane.jobs:
                if self._store_answers:  # Otherwise the queue is no fault of the shopper's.
                    metrics.UPDATES_DROPPED.labels("flood").inc()
                    if notice := lane.notice_instead_of(arrival):
                        self._queue(notice)
                    break
            elif self._in_hand < MOST_IN_HAND:
                return self._queue(arrival).safe
            await asyncio.sleep(TICK_SECONDS)
        nothing_owed = asyncio.Event()
        nothing_owed.set()
        return nothing_owed

    async def run(self) -> None:
        """Keeps the inbox until cancelled. Raises what stops the whole bot."""
        while not self._fatal:
            overdue = time.time() - TICK_SECONDS
            slow = [j for j in self._jobs() if j.safe.is_set() or j.arrival.received < overdue]
            if await self._keep(slow):
                for job in slow:
                    job.safe.set()
            self._pace.forget_the_rested()
            await asyncio.sleep(TICK_SECONDS)
        raise self._fatal

    async def close(self) -> None:
        """Give the work in hand a few seconds, then leave the rest to another process."""
        if self._workers:
            await asyncio.wait(self._workers.values(), timeout=DRAIN_SECONDS)
        workers = list(self._workers.values())
        for worker in workers:
            worker.cancel()
        await asyncio.gather(*workers, return_exceptions=True)
        jobs = list(self._jobs())
        with suppress(StoreUnavailable, TimeoutError):
            async with asyncio.timeout(HANDOVER_SECONDS):
                await self._inbox.keep([job.arrival for job in jobs], leaving=True)
            for job in jobs:
                job.safe.set()

    def _jobs(self) -> Iterator[Job]:
        return (job for lane in self._lanes.values() for job in lane.jobs.values())

    async def _keep(self, jobs: list[Job]) -> bool:
        try:
            taken = await self._inbox.keep([job.arrival for job in jobs])
        except StoreUnavailable as error:
            if self._store_answers:
                log.warning("Shoppers are waiting. %s", error)
            self._store_answers = False
            return False
        if not self._store_answers:
            log.info("The store is back.")
        self._store_answers = True
        if taken:
            log.info("Took over updates from a process that stopped.", extra={"count": len(taken)})
        for arrival in taken:
            self._queue(arrival).safe.set()
        return True

    def _queue(self, arrival: Arrival) -> Job:
        chat = arrival.destination.chat
        if (lane := self._lanes.get(chat)) is None:
            lane = self._lanes[chat] = Lane()
            self._workers[chat] = asyncio.create_task(self._work(chat, lane))
        self._in_hand += arrival.delivery not in lane.jobs
        return lane.add(arrival)

    async def _work(self, chat: int, lane: Lane) -> None:
        while lane.jobs:
            if delay := self._pace.delay(lane.first.arrival.shopper):
                await asyncio.sleep(delay)
            for pause in store_pauses():
                try:
                    if await self._finished(job := lane.first, lane):
                        break
                except InvalidToken as error:
                    self._fatal = error
                    return
                await asyncio.sleep(pause)
            del lane.jobs[job.arrival.delivery]
            self._in_hand -= 1
            job.safe.set()
        del self._lanes[chat], self._workers[chat]

    async def _finished(self, job: Job, lane: Lane) -> bool:
        arrival = job.arrival
        try:
            left = arrival.received + DELIVERY_LIFETIME.total_seconds() - time.time()
            if left <= 0:
                raise TimeoutError
            if await self._inbox.has_earlier(arrival) or lane.first is not job:
                return False
            async with asyncio.timeout(left):
                await self._channel.handle(arrival)
        except (Busy, StoreUnavailable, SetupError):  # The last is about to end `run` too.
            return False
        except InvalidToken:
            raise
        except TimeoutError:
            metrics.UPDATES_DROPPED.labels("expired").inc()
            log.error("An update was given up after a day.", extra={"update": arrival.delivery})
        except Exception:  # Kept, it would fail for ever and hold up its chat.
            metrics.UPDATES_DROPPED.labels("failed").inc()
            log.exception("An update failed.", extra={"update": arrival.delivery})
        return True
