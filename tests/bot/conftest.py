import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing
from copy import copy

import pytest
from aiohttp.test_utils import TestServer

from bot.app import startup
from bot.owner import publishing
from bot.owner.editing import trials
from bot.shop import gate, public_network, reloading
from bot.shop.candidate import load_candidate
from bot.store.clock import CLOCK
from bot.store.redis import RedisStore
from bot.store.sqlite import SqliteStore
from bot.store.vault import Vault
from tests.bot.browsers import browser  # noqa: F401
from tests.bot.channels.telegram.double import TelegramDouble
from tests.bot.channels.whatsapp.double import MetaDouble
from tests.bot.owner.people import SECRET
from tests.bot.processes import RedisServer
from tests.bot.shops import KETTLE_SETTINGS, Site, kettles, open_shop


@pytest.fixture(autouse=True)
def _away_from_home(home):
    pass


@pytest.fixture(autouse=True)
def _with_a_new_clock():
    """A test stands for a process, and must not doubt the time because of another's."""
    CLOCK.resume(None)


@pytest.fixture
async def store(home):
    async with aclosing(SqliteStore(home / "store.sqlite3")) as store:
        yield store


@pytest.fixture
def vault(store):
    return Vault(store, "shop", "a secret that is long enough")


@pytest.fixture(scope="session")
def _loaded_demo():
    with ThreadPoolExecutor(1) as thread:  # This thread may already run an event loop.
        return thread.submit(asyncio.run, open_shop(None)).result()


@pytest.fixture
def demo(_loaded_demo):
    return copy(_loaded_demo)


@pytest.fixture
def redis_server(home):
    with RedisServer(home) as server:
        yield server


@pytest.fixture
async def redis_vault(redis_server):
    async with aclosing(RedisStore.from_url(redis_server.url)) as store:
        yield Vault(store, "4242", SECRET)


@pytest.fixture
async def shop(home):
    (home / "shop.toml").write_text(f'source = "k.csv"\nname = "Kettle & Co"{KETTLE_SETTINGS}')
    (home / "k.csv").write_text(kettles())
    return await open_shop("shop.toml")


@pytest.fixture
async def telegram():
    async with TelegramDouble().listening() as double:
        yield double
    assert double.faults == []


@pytest.fixture
async def meta():
    async with MetaDouble().listening() as double:
        yield double
    assert double.faults == []


@pytest.fixture
async def site():
    site = Site()
    async with TestServer(site.application) as server:
        site.url = str(server.make_url(""))
        yield site


@pytest.fixture
def public_site(site, monkeypatch):
    """The site, with its loopback address and no other taken for a public one."""
    monkeypatch.setattr(public_network, "is_public", lambda address: address == "127.0.0.1")
    return site


@pytest.fixture
def loads(monkeypatch):
    """Loads with no process each time, which would take most of a second, and lists the loads."""
    snapshots = []

    async def load(snapshot, *arguments):
        snapshots.append(snapshot)
        return load_candidate(snapshot, *arguments)

    for module in (gate, publishing, reloading, startup, trials):
        monkeypatch.setattr(module, "load_in_subprocess", load)
    return snapshots
