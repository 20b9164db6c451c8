"""The client for each kind of REDIS_URL."""

from typing import Any

from redis.asyncio import Redis, RedisCluster
from redis.asyncio.cluster import ClusterNode
from redis.asyncio.connection import parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import ConnectionError as RedisConnectionError
from redis.exceptions import ReadOnlyError

from bot.store.redis_url import RedisUrl
from bot.store.sentinel_client import SentinelClient
from bot.store.sentinels import Sentinels

CONNECT_SECONDS = 2
# Short, so that a Sentinel that is down leaves time for the call itself.
SENTINEL_SECONDS = 1


def client_for(url: RedisUrl) -> Redis | RedisCluster:
    options: dict[str, Any] = {
        "socket_connect_timeout": CONNECT_SECONDS,
        # The store times each call itself. redis-py's timer costs a task for every command, and
        # on Python 3.11 it can swallow the cancellation that stops the bot.
        "socket_timeout": None,
        # One retry replaces a pooled connection that a restart of Redis has closed.
        "retry": Retry(NoBackoff(), 1),
    }
    if url.kind == "single":
        # After a failover the name may lead to the new master, but only for a new connection.
        return Redis.from_url(url.plain, retry_on_error=[ReadOnlyError], **options)
    options |= parse_url(url.plain)
    del options["host"]
    options.pop("port", None)
    if options.pop("connection_class", None):
        options["ssl"] = True
    if url.kind == "cluster":
        # Names outlast the addresses that the nodes have now.
        nodes = [ClusterNode(host, port) for host, port in url.nodes]
        return RedisCluster(startup_nodes=nodes, dynamic_startup_nodes=False, **options)
    asking = {name: value for name, value in options.items() if name.startswith("ssl")}
    asking |= dict.fromkeys(("socket_connect_timeout", "socket_timeout"), SENTINEL_SECONDS)
    asking |= {
        "password": url.sentinel_password,
        "retry": Retry(NoBackoff(), 1, (RedisConnectionError,)),
    }
    sentinels = [Redis(host=host, port=port, **asking) for host, port in url.nodes]
    return SentinelClient(Sentinels(sentinels, url.group), **options)
