"""Stores that release 0.1.0 (720ccf0) wrote open whole. make_stores.py says what is in them."""

import json
import shutil
import sqlite3
from base64 import b64decode
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest
import time_machine
from aiohttp.test_utils import TestClient, TestServer

from bot.analytics.figures import recent_figures
from bot.app.settings import Settings
from bot.app.startup import find_vault, open_shop, open_store
from bot.channels.web.routes import application
from bot.conversation.repository import Repository
from bot.requests.queue import RequestQueue
from bot.shop.hold import Holds
from bot.shop.source import Source
from bot.store.vault import Slot
from engine.catalog.errors import CatalogError
from tests.bot.channels.telegram.double import TOKEN
from tests.bot.channels.telegram.phone import running
from tests.bot.owner.conftest import _quick, _short_pauses, watching  # noqa: F401
from tests.bot.owner.people import OWNER, SECRET, Person, eventually
from tests.bot.processes import until
from tests.bot.shops import kettles
from tests.bot.upgrade.make_stores import ABSENT_OWNER, ANN, BEN, CYD, DEE, OWNERS, SHOP_TOML

FIXTURES = Path(__file__).with_name("0.1.0")


@pytest.fixture(params=["sqlite", "redis"])
def released(request, home, monkeypatch):
    """Restores a store, an hour after it was written. Returns what its shoppers had seen."""
    seen = json.loads((FIXTURES / f"{request.param}.json").read_text())
    monkeypatch.setenv("WHICHONE_SECRET_KEY", SECRET)
    if request.param == "sqlite":
        (home / "data").mkdir()
        with closing(sqlite3.connect(shutil.copy(FIXTURES / "whichone.sqlite3", "data"))) as copy:
            seen["keys"] = [key for (key,) in copy.execute("SELECT key FROM entries")]
    else:
        server = request.getfixturevalue("redis_server")
        monkeypatch.setenv("REDIS_URL", server.url)
        with server.client() as redis:
            for key, (ttl, value) in seen["keys"].items():
                redis.set(key, b64decode(value), px=ttl if ttl > 0 else None)
    (home / "shop.toml").write_text(SHOP_TOML)
    (home / "k.csv").write_text(kettles())
    with time_machine.travel(seen["time"] + 3600):
        yield seen


@pytest.fixture
def unopened(released, monkeypatch):
    """The keys whose values have not been decrypted yet. A key ring is needed for all the rest."""
    keys, opened = {key for key in released["keys"] if not key.endswith("key-ring")}, Slot._opened

    async def noting(slot, sealed):
        keys.discard(slot.key)
        return await opened(slot, sealed)

    monkeypatch.setattr(Slot, "_opened", noting)
    return lambda shop: {key for key in keys if key.startswith(f"whichone:{shop}:")}


async def web_screen(shop, vault, session):
    async with TestClient(TestServer(application(shop, vault))) as client:
        reply = await client.get("/api/chat/screen", headers={"Authorization": f"Bearer {session}"})
        assert reply.status == 200
    record = await Repository(vault, "web").read(session.split(".")[1])
    return record.session.now.query.preferences["colour"].values


async def test_a_bots_shop_opens_whole(released, unopened, telegram, watching):  # noqa: F811
    for chat, messages in released["chats"].items():
        telegram.chats[int(chat)] = {
            -m["message_id"]: m | {"message_id": -m["message_id"]} for m in messages
        }
    telegram.update_ids = count(released["next_update"])
    telegram.chats[ABSENT_OWNER] = {}
    users = OWNER, ABSENT_OWNER, ANN, BEN, CYD, DEE
    owner, latecomer, ann, ben, cyd, dee = (Person(telegram, user) for user in users)
    request, draft = owner.messages[-2:]
    assert len(unopened("4242")) > 15

    async with open_store(settings := Settings(telegram_bot_token=TOKEN)) as vaults:
        shop, vault, *_ = await open_shop(settings, vaults, Source.named("shop.toml"))
        records, queue = Repository(vault, "telegram"), RequestQueue(vault)
        assert (shop.snapshot.name, shop.products) == ("14.csv", 14)
        assert await web_screen(shop, vault, released["web"]) == ("green",)
        figures = await recent_figures(vault, shop.adviser.voice(), 2)
        assert [figures.total(name) for name in ("conversations", "requests")] == [6, 1]
        assert {row.key for row in figures.lists["opened"]} == {"k1", "k2", "k3"}
        assert await queue.objection(f"telegram:{ANN}", anonymous=False) is None

        async def session_of(person):
            return (await records.read(f"{person.chat}:{person.chat}")).session

        async def request_is_delivered():
            return not (await queue.read()).requests

        async def dee_has_saved():
            return (await session_of(dee)).saved == ("k3",)

        async with running(telegram, shop, vault, whichone_owners=OWNERS), watching(shop, vault):
            # The inbox: a reply that was saved and not sent, and the updates behind it.
            await until(lambda: len(cyd.messages) == 2)
            assert (await session_of(cyd)).now.query.preferences["colour"].values == ("red",)
            await eventually(dee_has_saved)
            figures = await recent_figures(vault, shop.adviser.voice(), 2)
            assert figures.total("conversations") == 6

            # The request goes to the owner who lacks it, and the other can still answer it.
            await eventually(request_is_delivered)
            [late] = latecomer.messages
            assert "Is it in stock?" in late["text"] and owner.messages[-1] == draft

            # A button from before still works, in a session that has its answers.
            await ann.taps(next(action for action in ann.actions if action.endswith("|card|k4")))
            now = (await session_of(ann)).now
            assert (now.place.product, set(now.query.preferences)) == ("k4", {"colour", "price"})
            await owner.says("Two left.", reply_to_message=request)
            assert "Two left." in ann.text

            # The saved list and the language are in the session, and outlive it.
            for _ in range(2):
                kept = await session_of(ben)
                assert (kept.saved, kept.language) == (("k2",), "de")
                await vault.slot("telegram", f"{BEN}:{BEN}").write(None)

            # The earlier upload is there to restore, and the draft to publish.
            await owner.says("/restore")
            assert owner.text.startswith("13.csv")
            publish = draft["reply_markup"]["inline_keyboard"][0][-1]["callback_data"]
            await owner.taps(publish, draft)
            assert (shop.snapshot.name, shop.products) == ("15.csv", 15)
    assert unopened("4242") == set()


async def test_a_shop_with_no_bot_opens_whole(released, unopened, demo, monkeypatch):
    async def away(*_):
        raise CatalogError

    monkeypatch.setattr(Source, "fetch", away)
    seen = released["web_shop"]
    async with open_store(settings := Settings()) as vaults:
        vault, _ = await find_vault(settings, vaults, Source.named(seen["address"]))
        assert unopened(vault.shop)
        assert await web_screen(demo, vault, seen["web"]) == ("red",)
        assert (await recent_figures(vault, demo.adviser.voice(), 2)).total("conversations") == 1
        hold = await Holds(vault).accept()
        assert (hold.before.products, hold.after.products) == (12, 3)
    assert unopened(vault.shop) == set()


async def test_the_token_can_be_removed_once_this_release_has_started(released):
    for settings in (Settings(telegram_bot_token=TOKEN), Settings()):
        async with open_store(settings) as vaults:
            shop, vault, *_ = await open_shop(settings, vaults, Source.named("shop.toml"))
            assert (shop.products, await web_screen(shop, vault, released["web"])) == (
                14,
                ("green",),
            )
