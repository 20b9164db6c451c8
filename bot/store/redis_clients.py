"""redis-py's own client for each kind of REDIS_URL."""

from typing import Any

from redis.asyncio import Redis, RedisCluster, Sentinel
from redis.asyncio.cluster import ClusterNode
from redis.asyncio.connection import parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from bot.store.redis_url import RedisUrl

CONNECT_SECONDS = 2
# Short, so that a Sentinel that is down leaves time to ask the next.
SENTINEL_SECONDS = 1


def clients_for(url: RedisUrl) -> list[Redis | RedisCluster]:
    """Returns the client to use, then those of any Sentinels. All must be closed."""
    options: dict[str, Any] = {
        "socket_connect_timeout": CONNECT_SECONDS,
        # The store times each call itself. redis-py's timer costs a task for every command, and
        # on Python 3.11 it can swallow the cancellation that stops the bot.
        "socket_timeout": None,
        # One retry replaces a pooled connection that a restart of Redis has closed.
        "retry": Retry(NoBackoff(), 1),
    }
    if url.kind == "single":
        return [Redis.from_url(url.plain, **options)]
    options |= parse_url(url.plain)
    del options["host"]
    options.pop("port", None)
    if options.pop("connection_class", None):
        options["ssl"] = True
    if url.kind == "cluster":
        # Names outlast the addresses that the nodes have now.
        nodes = [ClusterNode(host, port) for host, port in url.nodes]
        return [RedisCluster(startup_nodes=nodes, dynamic_startup_nodes=False, **options)]
    asking = {name: value for name, value in options.items() if name.startswith("ssl")}
    asking |= dict.fromkeys(("socket_connect_timeout", "socket_timeout"), SENTINEL_SECONDS)
    asking["password"] = url.sentinel_password
    sentinel = Sentinel(url.nodes, sentinel_kwargs=asking, **options)
    return [sentinel.master_for(url.group), *sentinel.sentinels]
