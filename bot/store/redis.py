"""The store on Redis."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Self, cast

from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import AuthenticationError, RedisError, ResponseError

from bot.store.store import StoreUnavailable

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
    def __init__(self, client: Redis) -> None:
        self._client = client
        self._swap = client.register_script(_SWAP)

    @classmethod
    def from_url(cls, url: str) -> Self:
        pool = BlockingConnectionPool.from_url(
            url,
            max_connections=50,
            timeout=5,
            socket_connect_timeout=5,
            socket_timeout=5,
            # One retry replaces a pooled connection that a restart of Redis has closed.
            retry=Retry(NoBackoff(), 1),
        )
        return cls(Redis.from_pool(pool))

    async def read(self, key: str) -> bytes | None:
        with _explained():
            return cast(bytes | None, await self._client.get(key))

    async def swap(
        self, key: str, old: bytes | None, new: bytes | None, lifetime: timedelta | None = None
    ) -> bool:
        milliseconds = "" if lifetime is None else str(lifetime // timedelta(milliseconds=1))
        with _explained():
            return bool(await self._swap([key], [_marked(old), _marked(new), milliseconds]))

    async def aclose(self) -> None:
        await self._client.aclose()


def _marked(value: bytes | None) -> bytes:
    return b"" if value is None else b"=" + value


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except AuthenticationError:
        raise StoreUnavailable("Redis refused the password. Correct it in REDIS_URL.") from None
    except ResponseError as error:
        raise StoreUnavailable(f"The Redis at REDIS_URL refuses to work: {error}") from None
    except (RedisError, OSError):
        raise StoreUnavailable(
            "Redis cannot be reached. Start it, correct REDIS_URL, or unset that to use a file."
        ) from None
