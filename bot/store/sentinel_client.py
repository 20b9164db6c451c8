"""A client for the master of a Sentinel group, whose every answer outlasts a planned failover.

Sentinel promotes a replica without telling the master, which takes writes for ten more seconds and
then throws them away. So an answer counts only once each replica that could be promoted has all
that the master had when it answered. If a replica does not say so, the Sentinels are asked whether
it is merely lost, or is the new master.
"""

import asyncio
import time
from typing import Any

from redis.asyncio import Redis
from redis.exceptions import NoPermissionError

from bot.store.sentinels import GroupState, Sentinels, ServerAddress

# How old the Sentinels' word may be while every replica follows: less than a new one needs to
# copy the master, be discovered and be promoted.
FRESH_SECONDS = 0.5
WAIT_MILLISECONDS = 250
PAUSE_SECONDS = 0.05


class SentinelClient(Redis):
    """A command is repeated until it is confirmed, so it must be safe to repeat, and be timed."""

    def __init__(self, sentinels: Sentinels, **options: Any) -> None:
        super().__init__(**options)
        self._sentinels = sentinels
        self._options = options
        self._servers: dict[ServerAddress, Redis] = {}

    async def execute_command(self, *command: Any, **options: Any) -> Any:
        while True:
            before = await self._sentinels.state(time.monotonic() - FRESH_SECONDS)
            answer, copies = await self._send(before, command, options)
            age = FRESH_SECONDS if copies is not None and copies >= before.replicas else 0
            after = await self._sentinels.state(time.monotonic() - age)
            if after.master == before.master and copies is not None and copies >= after.followers:
                if isinstance(answer, Exception):
                    raise answer
                return answer
            await asyncio.sleep(PAUSE_SECONDS)

    async def aclose(self, close_connection_pool: bool | None = None) -> None:
        await self._sentinels.aclose()
        for server in self._servers.values():
            await server.aclose()
        await super().aclose(close_connection_pool)

    async def _send(
        self, state: GroupState, command: tuple[Any, ...], options: dict[str, Any]
    ) -> tuple[Any, int | None]:
        """Returns the answer, and how many replicas are as far: None if there is no master."""
        if state.master is None:
            return None, None
        if state.master not in self._servers:
            host, port = state.master
            self._servers[state.master] = Redis(host=host, port=port, **self._options)
        steps = self._servers[state.master].pipeline(transaction=False)
        steps.execute_command(*command, **options)
        # WAIT covers only what this connection sent to the replicas, and a read sends nothing.
        # A message is sent to them too, but needs neither the disk nor free memory.
        steps.publish("whichone", "")
        steps.wait(state.followers, WAIT_MILLISECONDS)
        answer, _, copies = await steps.execute(raise_on_error=False)
        if isinstance(copies, NoPermissionError):
            raise copies
        # Only a server that has become a replica refuses to wait.
        return answer, None if isinstance(copies, Exception) else copies
