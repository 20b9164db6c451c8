"""Chats side by side, and each chat's updates in order.

A platform holds later updates back behind one that is not confirmed. So an update that is not
answered at once goes into the inbox, and is confirmed from there.
"""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import suppress

from bot import metrics
from bot.conversation.privacy import DELIVERY_LIFETIME
from bot.delivery.chat_queue import ChatQueue, Job
from bot.delivery.inbox import Inbox
from bot.delivery.platform import Fatal
from bot.delivery.responder import Responder
from bot.delivery.retrying import store_pauses
from bot.delivery.throttle import Rate, Throttle
from bot.delivery.update import Update
from bot.store.clock import CLOCK
from bot.store.lease import Busy
from bot.store.store import StoreUnavailable
from bot.store.vault import UNREADABLE

MOST_IN_HAND = 2000
# Between looks at the inbox, while nothing arrives or is answered.
TICK_SECONDS = 0.3
# Changes gather for this long, and share a write. That rewrites every update, so more wait longer.
GATHER_SECONDS = 0.02
GATHER_SECONDS_AN_UPDATE = 0.00005
DRAIN_SECONDS = 5
HANDOVER_SECONDS = 1
# Any burst that a thumb can make, then five turns a second.
SHOPPER_RATE = Rate(burst=40, per_second=5)

log = logging.getLogger(__name__)


class Dispatcher:
    def __init__(self, responder: Responder, inbox: Inbox, pace: Rate | None = None) -> None:
        self._responder = responder
        self._inbox = inbox
        self._throttle = Throttle(pace or SHOPPER_RATE)
        self._queues: dict[str, ChatQueue] = {}
        self._workers: dict[str, asyncio.Task[None]] = {}
        self._in_hand = 0
        self._changed = asyncio.Event()
        self._store_answers = True
        self._fatal: Fatal | None = None

    async def admit(self, update: Update | None) -> asyncio.Event:
        """Waits for room and queues an update. The event is set when it may be confirmed."""
        while update:
            queue = self._queues.get(update.destination.chat)
            if queue and queue.turns_away(update):
                if self._store_answers:  # Otherwise the queue is no fault of the shopper's.
                    metrics.UPDATES_DROPPED.labels("flood").inc()
                    if notice := queue.notice_instead_of(update):
                        self._enqueue(notice)
                    break
            elif self._in_hand < MOST_IN_HAND:
                return self._enqueue(update).safe
            await asyncio.sleep(TICK_SECONDS)
        nothing_owed = asyncio.Event()
        nothing_owed.set()
        return nothing_owed

    async def run(self) -> None:
        """Stores the updates in hand and takes over lapsed ones, until a fault is fatal."""
        while not self._fatal:
            self._changed.clear()
            if await self._keep(jobs := list(self._jobs())):
                for job in jobs:
                    job.safe.set()
            with suppress(TimeoutError):
                async with asyncio.timeout(TICK_SECONDS):
                    await self._changed.wait()
                await asyncio.sleep(GATHER_SECONDS + GATHER_SECONDS_AN_UPDATE * len(jobs))
        raise self._fatal

    async def close(self) -> None:
        """Gives the work in hand a few seconds, then leaves the rest to another process."""
        if self._workers:
            await asyncio.wait(self._workers.values(), timeout=DRAIN_SECONDS)
        workers = list(self._workers.values())
        for worker in workers:
            worker.cancel()
        await asyncio.gather(*workers, return_exceptions=True)
        jobs = list(self._jobs())
        with suppress(StoreUnavailable, TimeoutError):
            async with asyncio.timeout(HANDOVER_SECONDS):
                await self._inbox.keep([job.update for job in jobs], leaving=True)
            for job in jobs:
                job.safe.set()

    def _jobs(self) -> Iterator[Job]:
        return (job for queue in self._queues.values() for job in queue.jobs.values())

    async def _keep(self, jobs: list[Job]) -> bool:
        try:
            taken = await self._inbox.keep([job.update for job in jobs])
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
        for update in taken:
            self._enqueue(update).safe.set()
        return True

    def _enqueue(self, update: Update) -> Job:
        chat = update.destination.chat
        if (queue := self._queues.get(chat)) is None:
            queue = self._queues[chat] = ChatQueue()
            self._workers[chat] = asyncio.create_task(self._work(chat, queue))
        if update.delivery not in queue.jobs:
            self._in_hand += 1
            metrics.UPDATES_IN_HAND.inc()
            self._changed.set()
        return queue.add(update)

    async def _work(self, chat: str, queue: ChatQueue) -> None:
        while queue.jobs:
            while delay := self._throttle.take(queue.first.update.shopper):  # noqa: ASYNC110
                await asyncio.sleep(delay)
            for pause in store_pauses():
                try:
                    if await self._finished(job := queue.first, queue):
                        break
                except Fatal as error:
                    self._fatal = error
                    return
                await asyncio.sleep(pause)
            del queue.jobs[job.update.delivery]
            self._in_hand -= 1
            metrics.UPDATES_IN_HAND.dec()
            self._changed.set()
            job.safe.set()
        del self._queues[chat], self._workers[chat]

    async def _finished(self, job: Job, queue: ChatQueue) -> bool:
        update = job.update
        try:
            age = max(0, CLOCK.trusted() - update.received)  # A doubted clock may be years ahead.
            if (left := DELIVERY_LIFETIME.total_seconds() - age) <= 0:
                raise TimeoutError
            if await self._inbox.has_earlier(update) or queue.first is not job:
                return False
            async with asyncio.timeout(left):
                await self._responder.handle(update)
        except (Busy, StoreUnavailable, *UNREADABLE):  # An unreadable inbox ends `run` too.
            return False
        except Fatal:
            raise
        except TimeoutError:
            metrics.UPDATES_DROPPED.labels("expired").inc()
            log.error("An update was given up after a day.", extra={"update": update.delivery})
        except Exception:  # Kept, it would fail for ever and hold up its chat.
            metrics.UPDATES_DROPPED.labels("failed").inc()
            log.exception("An update failed.", extra={"update": update.delivery})
        return True
