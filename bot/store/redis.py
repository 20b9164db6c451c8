"""The store on Redis."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from functools import partial
from typing import Any, Self, cast

from redis.asyncio import Redis, RedisCluster
from redis.exceptions import (
    AuthenticationError,
    MovedError,
    RedisClusterException,
    RedisError,
    ResponseError,
)

from bot.store.batcher import Batcher
from bot.store.redis_clients import client_for
from bot.store.redis_url import RedisUrl
from bot.store.store import StoreUnavailable

# Each of redis-py's pools raises, rather than waits, past 100 connections.
MOST_CALLS = 50
CALL_SECONDS = 5

RedisCommand = tuple[str | bytes | int, ...]

# Values travel behind a one-byte mark, so that an absent key ("") differs from an empty value.
_SWAP = """
local stored = redis.call('GET', KEYS[1])
local current = stored and ('=' .. stored) or ''
local old, new, milliseconds = ARGV[1], ARGV[2], ARGV[3]
if current ~= old and current ~= new then return 0 end
if new == '' then
    redis.call('DEL', KEYS[1])
elseif milliseconds == '' then
    redis.call('SET', KEYS[1], string.sub(new, 2))
else
    redis.call('SET', KEYS[1], string.sub(new, 2), 'PX', milliseconds)
end
return 1
"""


class RedisStore:
    def __init__(self, client: Redis | RedisCluster) -> None:
        self._client = client
        self._swap = client.register_script(_SWAP)
        self._calls = asyncio.Semaphore(MOST_CALLS)
        # Any other client has to route or confirm each command by itself.
        self._pipelines = Batcher(partial(_pipelined, client)) if type(client) is Redis else None

    @classmethod
    def from_url(cls, url: str) -> Self:
        return cls(client_for(RedisUrl.parse(url)))

    async def read(self, key: str) -> bytes | None:
        return cast(bytes | None, await self._call(("GET", key), partial(self._client.get, key)))

    async def swap(
        self, key: str, old: bytes | None, new: bytes | None, lifetime: timedelta | None = None
    ) -> bool:
        milliseconds = "" if lifetime is None else str(lifetime // timedelta(milliseconds=1))
        arguments = _marked(old), _marked(new), milliseconds
        command = "EVALSHA", self._swap.sha, 1, key, *arguments
        return bool(await self._call(command, partial(self._swap, [key], arguments)))

    async def _call(self, command: RedisCommand, alone: Callable[[], Awaitable[Any]]) -> Any:
        with _explained():
            if self._pipelines:
                # Only `alone` knows the remedies for a refusal, such as loading the script.
                with suppress(ResponseError):
                    return await self._pipelines.submit(command)
            async with self._calls, asyncio.timeout(CALL_SECONDS):
                return await alone()

    async def aclose(self) -> None:
        await self._client.aclose()


async def _pipelined(client: Redis, commands: list[RedisCommand]) -> list[Any]:
    """Sends commands in one round trip, so that they also share Redis's wait for its disk."""
    pipeline = client.pipeline(transaction=False)
    for command in commands:
        pipeline.execute_command(*command)
    async with asyncio.timeout(CALL_SECONDS):
        return await pipeline.execute(raise_on_error=False)


def _marked(value: bytes | None) -> bytes:
    return b"" if value is None else b"=" + value


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except AuthenticationError:
        raise StoreUnavailable("Redis refused the password. Correct it in REDIS_URL.") from None
    except MovedError:
        raise StoreUnavailable(
            "This Redis is a Cluster. Begin REDIS_URL with redis+cluster://."
        ) from None
    except ResponseError as error:
        raise StoreUnavailable(f"The Redis at REDIS_URL refuses to work: {error}") from None
    except (RedisError, RedisClusterException, OSError):
        raise StoreUnavailable(
            "Redis cannot be reached. Start it, correct REDIS_URL, or unset that to use a file."
        ) from None
