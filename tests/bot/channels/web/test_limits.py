"""Rate limits, on a clock that stands still until a test moves it."""

import asyncio
from ipaddress import ip_network

import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer

from bot.channels.web import limits
from bot.channels.web.clients import Clients
from bot.channels.web.limits import ADVICE, LOCAL_ADVICE, NEW_SESSIONS, TURNS
from bot.channels.web.routes import application
from bot.delivery.throttle import Throttle

PROXIES = (ip_network("127.0.0.1"), ip_network("10.0.0.0/8"))


async def admitted(client, count, forwarded=lambda _: None, path="/api/recommend"):
    """The body is empty, so a request that is let in costs next to nothing."""
    statuses = []
    for number in range(count):
        headers = {"X-Forwarded-For": forwarded(number)} if forwarded(number) else {}
        statuses.append((await client.post(path, headers=headers)).status)
    return count - statuses.count(429)


async def test_every_route_is_limited_but_the_monitors_and_those_added_later(
    demo, vault, clock, monkeypatch
):
    async def added(_):
        return web.Response()

    monkeypatch.setattr(Throttle, "take", lambda *_: 7)
    routes = application(demo, vault, clock=clock)
    routes.router.add_post("/webhook", added)
    async with TestClient(TestServer(routes)) as client:
        answered = set()
        for route in routes.router.routes():
            path = route.resource.canonical.format(name="main.js")
            if (await client.request(route.method, path)).status != 429:
                answered.add(path)
    assert answered == {"/healthz", "/readyz", "/webhook"}


async def test_a_refusal_says_when_to_come_back(connect, clock):
    client, path = await connect(), "/api/chat/sessions"
    assert await admitted(client, NEW_SESSIONS.burst + 5, path=path) == NEW_SESSIONS.burst
    refusal = await client.post(path)
    assert "Too many requests" in (await refusal.json())["error"]
    assert (await client.get("/api/chat/opening")).status == 200
    clock.now += int(refusal.headers["Retry-After"])
    assert await admitted(client, 3, path=path) == 1


async def test_a_forged_address_gains_nothing(connect, caplog):
    tries = ADVICE.burst + 5
    assert await admitted(await connect(), tries, lambda n: f"203.0.113.{n}") == ADVICE.burst
    assert caplog.text.count("WHICHONE_TRUSTED_PROXIES=127.0.0.1") == 1

    behind = await connect(proxies=PROXIES)
    forged = await admitted(behind, tries, lambda n: f"203.0.113.{n}, 198.51.100.1, 10.0.0.{n}")
    assert forged == ADVICE.burst
    assert await admitted(behind, 1, lambda _: "198.51.100.2") == 1


async def test_only_a_script_with_no_proxy_gets_the_local_allowance(connect, clock):
    tries = ADVICE.burst + 5
    assert await admitted(await connect(), tries) == tries
    assert await admitted(await connect(proxies=PROXIES), tries) == ADVICE.burst
    stopped = Throttle(LOCAL_ADVICE, clock)
    assert not any(stopped.take("127.0.0.1") for _ in range(10_000))


@pytest.mark.parametrize(
    ("forwarded", "name"),
    [
        (["198.51.100.1:4711"], "198.51.100.1"),
        (["::ffff:198.51.100.1"], "198.51.100.1"),
        (["[2001:db8::1:2]:4711"], "2001:db8::/64"),
        (["2001:db8::9%eth0"], "2001:db8::/64"),
        (["203.0.113.9", "198.51.100.1, 10.0.0.1"], "198.51.100.1"),
        (["203.0.113.9, unknown"], "127.0.0.1"),
    ],
)
async def test_a_client_is_the_last_address_that_no_proxy_has(forwarded, name):
    async def who(request):
        return web.Response(text=Clients(PROXIES).name(request))

    routes = web.Application()
    routes.router.add_get("/", who)
    async with TestClient(TestServer(routes)) as client:
        response = await client.get("/", headers=[("X-Forwarded-For", line) for line in forwarded])
        assert await response.text() == name


def test_a_quick_thumb_is_never_refused(clock):
    limit = Throttle(TURNS, clock)
    for _ in range(5000):
        clock.now += 1 / 8
        assert limit.take("shopper") == 0


async def test_a_packed_body_is_not_unpacked(connect):
    response = await (await connect()).post("/api/recommend", data=b"{}", compress="gzip")
    assert (response.status, "not valid JSON" in await response.text()) == (400, True)


async def test_a_body_that_never_comes_is_not_waited_for(connect, monkeypatch):
    monkeypatch.setattr(limits, "BODY_SECONDS", 0)
    client = await connect()
    for length, status in ((10, b"408"), (2**30, b"413")):
        reader, writer = await asyncio.open_connection(client.host, client.port)
        writer.write(
            b"POST /api/recommend HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n" % length
        )
        assert status in await reader.readline()
        writer.close()
