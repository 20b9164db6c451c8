from contextlib import aclosing
from io import BytesIO

import pytest
from aiohttp.test_utils import TestClient, TestServer

from bot.channels.web.routes import application
from bot.store.redis import RedisStore
from bot.store.vault import Vault
from engine.api import recommend


@pytest.fixture
async def client(demo, vault):
    async with TestClient(TestServer(application(demo, vault))) as client:
        yield client


async def test_advice_is_the_engines(client, demo):
    request = {"query": {"body": "SUV", "price": {"max": 40000}}}
    response = await client.post("/api/recommend", json=request)
    assert (response.status, await response.json()) == (200, recommend(demo.adviser, request))


@pytest.mark.parametrize(
    ("body", "status"),
    [(b"", 400), (b"\xff", 400), (b"[]", 400), (b'{"k": 0}', 400), (b" " * 2**21, 413)],
    ids=range(5),
)
async def test_a_bad_request_gets_a_reason(client, body, status):
    response = await client.post("/api/recommend", data=BytesIO(body))
    assert (response.status, list(await response.json())) == (status, ["error"])


async def test_readiness_follows_the_store_and_health_does_not(demo, redis_server):
    async with (
        aclosing(RedisStore.from_url(redis_server.url)) as store,
        TestClient(TestServer(application(demo, Vault(store, "shop", "secret")))) as client,
    ):

        async def statuses():
            return [(await client.get(path)).status for path in ("/healthz", "/readyz")]

        assert await statuses() == [200, 200]
        redis_server.kill()
        assert await statuses() == [200, 503]
        redis_server.start()
        assert await statuses() == [200, 200]
