"""The chat's HTTP API."""

import json
import re
import sqlite3
from contextlib import aclosing, closing
from importlib.resources import files

import pytest

from bot.app.settings import read_settings
from bot.channels.web.pages import FOLDER
from bot.channels.web.wire import message_as_json
from bot.errors import SetupError
from bot.store.redis import RedisStore
from bot.store.vault import Vault
from engine.dialogue.session import Session
from engine.dialogue.venue import Venue
from engine.language.message import Button, Message, Typed
from tests.bot.shops import open_shop


async def session_of(client):
    issued = await (await client.post("/api/chat/sessions")).json()
    return {"Authorization": f"Bearer {issued['session']}"}


async def turn(client, session, delivery, **said):
    body = {"delivery": delivery, **said}
    return await (await client.post("/api/chat/turns", json=body, headers=session)).json()


async def test_any_replica_gives_the_engines_reply_and_takes_a_delivery_once(connect, demo):
    one, other = await connect(), await connect()
    session = await session_of(one)
    expected = demo.adviser.respond(Session(), Typed("suv"), "en", Venue("web")).message
    assert await turn(other, session, 1, text="suv") == message_as_json(expected)
    await turn(one, session, 2, text="under 45k")
    back = await turn(one, session, 3, text="back")
    assert "SUV" in json.dumps(back["lines"])
    assert await turn(other, session, 3, text="back") == back
    assert await turn(other, session, 2, text="under 45k") == back
    assert await (await one.get("/api/chat/screen", headers=session)).json() == back
    stranger = await (await one.get("/api/chat/screen", headers=await session_of(one))).json()
    assert "SUV" not in json.dumps(stranger["lines"])


async def test_looking_stores_nothing(connect, home):
    def stored():
        with closing(sqlite3.connect(home / "store.sqlite3")) as database:
            return list(database.iterdump())

    client = await connect()
    session, before = await session_of(client), stored()
    for path in ("/", "/embed.js", "/api/chat/opening?start=p-1", "/api/chat/screen"):
        assert (await client.get(path, headers=session)).status == 200
    await session_of(client)
    assert stored() == before
    await turn(client, session, 1, text="suv")
    assert stored() != before


async def test_only_an_id_issued_by_this_shop_opens_a_session(connect, store):
    client = await connect()
    genuine = (await session_of(client))["Authorization"]
    elsewhere = await connect(vault=Vault(store, "another shop", "a secret that is long enough"))
    foreign = (await session_of(elsewhere))["Authorization"]
    borrowed = f"Bearer 1.{'0' * 32}.{genuine[-32:]}"
    for header in ("", "Bearer 1", "Bearer é", foreign, borrowed, genuine + "0"):
        body, headers = {"delivery": 1, "text": "suv"}, {"Authorization": header}
        assert (await client.post("/api/chat/turns", json=body, headers=headers)).status == 401
        assert (await client.get("/api/chat/screen", headers=headers)).status == 401


async def test_a_bad_turn_gets_a_reason(connect):
    client = await connect()
    session = await session_of(client)

    async def in_pieces():
        for _ in range(20):
            yield b" " * 1024

    for body, status, reason in [
        (b"\xff", 400, "JSON"),
        (b"[" * 5000, 400, "JSON"),
        (b'{"text": "a"}', 400, "delivery"),
        (b'{"delivery": 1e30, "text": "a"}', 400, "delivery"),
        (b'{"delivery": 1}', 400, "either"),
        (b'{"delivery": 1, "text": "a", "action": "b"}', 400, "either"),
        (b'{"delivery": 1, "text": "\\ud800"}', 400, "JSON"),
        (b'{"delivery": 1, "txet": "a"}', 400, "txet"),
        (b" " * 20_000, 413, "16 KiB"),
        (in_pieces(), 413, "16 KiB"),
    ]:
        response = await client.post("/api/chat/turns", data=body, headers=session)
        assert (response.status, reason in (await response.json())["error"]) == (status, True)


async def test_a_store_that_is_away_asks_for_a_retry(connect, redis_server):
    async with aclosing(RedisStore.from_url(redis_server.url)) as store:
        client = await connect(vault=Vault(store, "shop", "secret"))
        session = await session_of(client)
        redis_server.kill()
        response = await client.get("/api/chat/screen", headers=session)
        assert (response.status, response.headers["Retry-After"]) == (503, "2")
        assert (await client.get("/")).status == 200


async def test_a_closed_shop_says_so_while_its_store_is_away(connect, redis_server):
    shop = await open_shop(None)
    shop.is_open = False
    async with aclosing(RedisStore.from_url(redis_server.url)) as store:
        client = await connect(shop, Vault(store, "shop", "secret"))
        redis_server.kill()
        response = await client.get("/api/chat/opening")
        assert response.status == 200
        assert "come back soon" in await response.text()


@pytest.mark.parametrize(
    "url", ["javascript:alert(1)", "data:text/html,x", "//x.example", " http://x", "tg://user"]
)
def test_only_web_addresses_reach_the_page(url):
    buttons = (Button("Buy", url=url),), (Button("Open", "0|card|a", picture=url),)
    assert url not in json.dumps(message_as_json(Message((), buttons, picture=url)))


async def test_the_page_speaks_the_most_wanted_language_it_has(connect):
    client = await connect()
    for query, wanted, language in [
        ("", "fr-FR,fr;q=0.9,en;q=0.5,pt-BR;q=0.8", "pt"),
        ("", "de;q=0, *;q=x,,", "en"),
        ("?lang=uk", "de", "uk"),
        ('?lang="><b>', "de", "de"),
    ]:
        response = await client.get(f"/{query}", headers={"Accept-Language": wanted})
        assert f'<html lang="{language}"' in await response.text()


async def test_every_response_has_a_strict_policy(connect):
    client = await connect(origins=("https://shop.example",))
    for path, status in [
        ("/", 200),
        ("/assets/main.js", 200),
        ("/assets/..%2Findex.html", 404),
        ("/api/chat/screen", 401),
    ]:
        response = await client.get(path)
        policy = response.headers["Content-Security-Policy"].split("; ")
        assert response.status == status
        assert {"default-src 'none'", "script-src 'self'", "style-src 'self'"} <= set(policy)
        assert "frame-ancestors 'self' https://shop.example" in policy


def test_the_page_uses_the_words_in_the_locale_and_has_none_of_its_own():
    html = (FOLDER / "index.html").read_text("utf-8")
    scripts = "".join(file.read_text("utf-8") for file in FOLDER.rglob("*.js"))
    defined = set(re.findall(r"^web-(\S+)", (files("locales") / "en/web.ftl").read_text(), re.M))
    used = {
        *re.findall(r'data-(?:text|label)="(.*?)"', html),
        *re.findall(r'"(.*?)"', "".join(re.findall(r"\bsay\((.*?)\)", scripts))),
        *re.findall(r"\bwords\.(\w+)", scripts.replace("words.js", "")),
    }
    assert used == defined - {"no-script"}
    assert re.sub(r"<.*?>|{{.*?}}", " ", html).split() == []


def test_settings_are_read_as_an_owner_writes_them(monkeypatch):
    monkeypatch.setenv("WHICHONE_WEB_ORIGINS", "HTTPS://Shop.example:443/, http://bücher.de:81")
    monkeypatch.setenv("WHICHONE_TRUSTED_PROXIES", "127.0.0.1 10.1.2.3/8,::1")
    monkeypatch.setenv("WHICHONE_WEB_COLOR", "0b7a5c")
    web = read_settings().web
    assert web.origins == ("https://shop.example", "http://xn--bcher-kva.de:81")
    assert list(map(str, web.proxies)) == ["127.0.0.1/32", "10.0.0.0/8", "::1/128"]
    assert web.color == "#0b7a5c"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("WHICHONE_WEB_ORIGINS", "*"),
        ("WHICHONE_WEB_ORIGINS", "shop.example"),
        ("WHICHONE_WEB_ORIGINS", "https://shop.example/cart"),
        ("WHICHONE_WEB_ORIGINS", "https://a;script-src"),
        ("WHICHONE_TRUSTED_PROXIES", "caddy"),
        ("WHICHONE_TRUSTED_PROXIES", "0.0.0.0/0"),
        ("WHICHONE_WEB_COLOR", "red;"),
    ],
)
def test_a_wrong_setting_is_named(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(SetupError, match=name):
        read_settings()
