"""Has a release fill a store of each kind, for the tests that open it with later code.

    python -m tests.bot.upgrade.make_stores PATH/TO/RELEASE/bin/whichone tests/bot/upgrade/0.1.0

Only the release's own command writes to the stores. Never make a release's fixtures again with
later code.
"""

import asyncio
import json
import sqlite3
import sys
import time
from base64 import b64encode
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp
from aiohttp.test_utils import TestServer

from tests.bot import processes
from tests.bot.channels.telegram.double import TelegramDouble
from tests.bot.owner.people import OWNER, SECRET, Person
from tests.bot.processes import RedisServer, serving, until
from tests.bot.shops import KETTLE_SETTINGS, Site, kettles

ABSENT_OWNER, ANN, BEN, CYD, DEE = OWNER + 1, 101, 102, 103, 104
OWNERS = f"{OWNER},{ABSENT_OWNER}"
FIRST_SECRET = "the key before it was changed"
SHOP_TOML = f'source = "k.csv"\nname = "Kettle & Co"{KETTLE_SETTINGS}'


async def web_shopper(server, *texts):
    async with aiohttp.ClientSession(server.url) as client:
        session = (await (await client.post("/api/chat/sessions")).json())["session"]
        for delivery, text in enumerate(texts):
            body, headers = (
                {"delivery": delivery, "text": text},
                {"Authorization": f"Bearer {session}"},
            )
            assert (await client.post("/api/chat/turns", json=body, headers=headers)).ok
    return session


async def fill_the_bots_shop(folder, settings):
    """Leaves sessions, saved lists, totals, uploads, a draft, a request and an inbox."""
    (folder / "shop.toml").write_text(SHOP_TOML)
    (folder / "k.csv").write_text(kettles())
    async with TelegramDouble().listening() as telegram:
        owner, ann, ben, cyd, dee = (Person(telegram, user) for user in (OWNER, ANN, BEN, CYD, DEE))
        telegram.unmet.add(ABSENT_OWNER)
        settings = settings | {"TELEGRAM_BOT_TOKEN": telegram.token, "WHICHONE_OWNERS": OWNERS}
        settings |= {"TELEGRAM_API_URL": telegram.url, "WHICHONE_RELOAD_SECONDS": "0.1"}
        catalog = folder / "shop.toml"
        async with serving(catalog, **settings | {"WHICHONE_SECRET_KEY": FIRST_SECRET}):
            await ben.says("/start p-k2")
            await ben.presses("Save")
            await ben.says("/language")
            await ben.presses("Deutsch")
        async with serving(catalog, **settings, WHICHONE_OLD_SECRET_KEY=FIRST_SECRET) as server:
            for count in (13, 14):
                await owner.uploads(kettles(count), f"{count}.csv")
                await owner.presses("Publish")
            await ann.asks_about("k1", "Is it in stock?")
            await until(lambda: "New request" in owner.text)
            await ann.says("/start")
            await ann.says("blue under 105")
            await owner.uploads(kettles(15), "15.csv")
            seen = {"web": await web_shopper(server, "green")}
            await dee.says("/start p-k3")

            # Killed with one reply saved and unsent, and more updates waiting behind it.
            telegram.before["sendMessage"] += [asyncio.Future] * 2
            cyd.type("/start")
            cyd.type("red")
            dee.type("/help")
            dee.tap(dee.action("Save"))
            await until(lambda: not telegram.unconfirmed)
            seen["chats"] = {chat: list(sent.values()) for chat, sent in telegram.chats.items()}
            seen["next_update"] = next(telegram.update_ids)
    return seen


async def fill_the_web_shop(settings):
    """Leaves a shop with no bot: a web session, and a version that is held back."""
    site = Site()
    site.pages["/k.csv"] = kettles(price=500)
    async with TestServer(site.application) as host:
        address = str(host.make_url("/k.csv"))
        async with serving(address, **settings, WHICHONE_RELOAD_SECONDS="0.1") as server:
            session = await web_shopper(server, "red")
            site.pages["/k.csv"] = kettles(3, price=500)
            await server.logs("down from 12")
    return {"address": address, "web": session}


async def fill(folder, **settings):
    settings |= {"WHICHONE_SECRET_KEY": SECRET, "WHICHONE_DATA_DIR": str(folder)}
    seen = await fill_the_bots_shop(folder, settings)
    return seen | {"web_shop": await fill_the_web_shop(settings), "time": time.time()}


async def main(command, target):
    processes.WHICHONE = command
    target.mkdir()
    with TemporaryDirectory() as folder:
        seen = await fill(Path(folder))
        with closing(sqlite3.connect(Path(folder) / "whichone.sqlite3")) as database:
            database.execute("VACUUM INTO ?", [str(target / "whichone.sqlite3")])
    (target / "sqlite.json").write_text(json.dumps(seen))
    with TemporaryDirectory() as folder, RedisServer(Path(folder)) as server:
        seen = await fill(Path(folder), REDIS_URL=server.url)
        with server.client() as redis:
            # Not a snapshot file, whose keys would have expired by the time that it is read.
            dumps = {k.decode(): (redis.pttl(k), redis.get(k)) for k in sorted(redis.keys())}
        seen["keys"] = {key: (ttl, b64encode(data).decode()) for key, (ttl, data) in dumps.items()}
    (target / "redis.json").write_text(json.dumps(seen))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], Path(sys.argv[2])))
