"""What a group's Sentinels say of it: who is master, and which replicas could take over."""

import asyncio
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from redis.asyncio import Redis
from redis.asyncio.sentinel import MasterNotFoundError
from redis.exceptions import RedisError

# Sentinel promotes no replica that has been silent for longer.
SILENT_MILLISECONDS = 5000

ServerAddress = tuple[str, int]


class GroupState(NamedTuple):
    """`master` is None while a replica is being promoted.

    `followers` counts the replicas that answer and copy the master, and `replicas` all of them.
    """

    master: ServerAddress | None
    followers: int
    replicas: int


class _Report(NamedTuple):
    """One Sentinel's answers to MASTER, REPLICAS and GET-MASTER-ADDR-BY-NAME."""

    group: dict[str, Any]
    replicas: list[dict[str, Any]]
    master: ServerAddress

    @property
    def is_promoting(self) -> bool:
        return self.group.get("failover-state") not in (None, "reconf_slaves", "update_config")

    def followers(self, *, is_everyone_heard: bool) -> int:
        if "failover-state" in self.group:  # Its list is still of the old master's replicas.
            return 0
        return sum(
            replica["master-link-status"] == "ok"
            and replica["last-ok-ping-reply"] <= SILENT_MILLISECONDS
            # Promotion disconnects a replica too, and may be the work of a Sentinel not heard.
            and not (replica["is_sdown"] or (replica["is_disconnected"] and is_everyone_heard))
            for replica in self.replicas
        )


class Sentinels:
    """All of them are asked, since only the one that leads a failover knows of it at first."""

    def __init__(self, clients: Sequence[Redis], group: str) -> None:
        self._clients = clients
        self._group = group
        self._questions: dict[Redis, asyncio.Task[_Report | None]] = {}
        self._silent: set[Redis] = set()
        self._state: GroupState | None = None
        self._asked = 0.0
        self._one_at_a_time = asyncio.Lock()

    async def state(self, since: float) -> GroupState:
        """Returns the state as of a monotonic time or later. With no answer, the last stands."""
        if self._state is None or self._asked <= since:
            async with self._one_at_a_time:  # Callers that come together share one round.
                if self._state is None or self._asked <= since:
                    asked = time.monotonic()
                    if reports := await self._reports():
                        self._state = _state_in(reports)
                    self._asked = asked
        if self._state is None:
            raise MasterNotFoundError
        return self._state

    async def aclose(self) -> None:
        for question in self._questions.values():
            question.cancel()
        await asyncio.gather(*self._questions.values(), return_exceptions=True)
        for client in self._clients:
            await client.aclose()

    async def _reports(self) -> list[_Report]:
        """Asks every Sentinel, but does not wait for one that failed to answer the last time."""
        awaited = [each for each in self._clients if not (self._state and each in self._silent)]
        for client in self._clients:
            if client in awaited or self._questions[client].done():
                self._questions[client] = asyncio.create_task(self._report(client))
        reports = await asyncio.gather(*(self._questions[client] for client in awaited))
        return [report for report in reports if report]

    async def _report(self, client: Redis) -> _Report | None:
        questions = client.pipeline(transaction=False)
        questions.sentinel_master(self._group, return_responses=True)
        questions.sentinel_slaves(self._group)
        questions.sentinel_get_master_addr_by_name(self._group, return_responses=True)
        try:
            report = _Report(*await questions.execute())
        except (RedisError, OSError):
            self._silent.add(client)
            return None
        self._silent.discard(client)
        return report


def _state_in(reports: list[_Report]) -> GroupState:
    epoch = max(report.group["config-epoch"] for report in reports)
    latest = [report for report in reports if report.group["config-epoch"] == epoch]
    heard = all(report.group["num-other-sentinels"] < len(reports) for report in reports)
    return GroupState(
        None if any(report.is_promoting for report in reports) else latest[0].master,
        min(report.followers(is_everyone_heard=heard) for report in latest),
        max(report.group["num-slaves"] for report in latest),
    )
