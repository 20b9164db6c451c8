"""One contract, kept by every store."""

import asyncio
from contextlib import ExitStack, aclosing
from datetime import timedelta
from functools import cache

import pytest
from fakeredis import FakeAsyncRedis, FakeServer

from bot.store.redis import RedisStore
from bot.store.sqlite import SqliteStore
from tests.bot.processes import PATIENCE
from tests.bot.store import topologies

MOMENT, AGE = timedelta(milliseconds=20), timedelta(days=30)


TOPOLOGIES = [pytest.param(name, marks=pytest.mark.topology) for name in topologies.BY_NAME]


@pytest.fixture(autouse=True)
def _patient(monkeypatch):
    """Sixty TLS handshakes at once can take seconds on a busy machine."""
    monkeypatch.setattr("bot.store.redis.CALL_SECONDS", PATIENCE)
    monkeypatch.setattr("bot.store.redis_clients.CONNECT_SECONDS", PATIENCE)
    monkeypatch.setattr("bot.store.redis_clients.SENTINEL_SECONDS", PATIENCE)


@pytest.fixture(scope="module")
def url_of(tmp_path_factory):
    with ExitStack() as stack:
        yield cache(lambda name: topologies.BY_NAME[name](stack, tmp_path_factory.mktemp("redis")))


@pytest.fixture(params=["sqlite", "fakeredis", "redis-server", *TOPOLOGIES])
def connect(request, home, url_of):
    """Each call is another connection to the same data."""
    if request.param == "sqlite":
        return lambda: SqliteStore(home / "store.sqlite3")
    if request.param == "fakeredis":
        server = FakeServer()
        return lambda: RedisStore(FakeAsyncRedis(server=server))
    if request.param == "redis-server":
        url = request.getfixturevalue("redis_server").url
    else:
        url = url_of(request.param).emptied()
    return lambda: RedisStore.from_url(url)


@pytest.fixture
async def store(connect):
    async with aclosing(connect()) as store:
        yield store


async def test_any_bytes_come_back_as_they_went_in(store):
    values = [b"", b"=", b"9007199254740993", bytes(range(256)) * 1000]
    for number, value in enumerate(values):
        assert await store.read(f"é{number}") is None
        assert await store.swap(f"é{number}", None, value)
    assert [await store.read(f"é{number}") for number in range(len(values))] == values


async def test_a_swap_needs_the_present_value(store):
    assert not await store.swap("k", b"", b"one")
    assert await store.swap("k", None, b"one")
    assert not await store.swap("k", None, b"two")
    assert not await store.swap("k", b"other", None)
    assert await store.read("k") == b"one"
    assert await store.swap("k", b"one", None)
    assert await store.read("k") is None


async def test_a_repeated_swap_is_harmless(store):
    assert await store.swap("k", None, b"one")
    assert await store.swap("k", None, b"one")
    assert await store.read("k") == b"one"


async def test_each_write_sets_the_lifetime_afresh(store):
    lifetimes = {"shortened": (AGE, MOMENT), "lengthened": (MOMENT, AGE), "kept": (MOMENT, None)}
    for key, (first, second) in lifetimes.items():
        await store.swap(key, None, b"v", first)
        await store.swap(key, None, b"v", second)
    await asyncio.sleep(3 * MOMENT.total_seconds())
    assert [await store.read(key) for key in lifetimes] == [None, b"v", b"v"]
    assert await store.swap("shortened", None, b"new")


async def test_of_rival_writers_exactly_one_wins(connect, store):
    async with aclosing(connect()) as other:
        for turn in range(5):
            old = await store.read("k")
            offers = [f"{turn}.{number}".encode() for number in range(60)]
            won = await asyncio.gather(
                *((store, other)[n % 2].swap("k", old, offer) for n, offer in enumerate(offers))
            )
            assert sum(won) == 1
            assert await other.read("k") == offers[won.index(True)]


async def test_values_outlive_the_connection(connect):
    async with aclosing(connect()) as first:
        await first.swap("k", None, b"v", AGE)
    async with aclosing(connect()) as second:
        assert await second.read("k") == b"v"
