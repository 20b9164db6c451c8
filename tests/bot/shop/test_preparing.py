"""A shop serves while its index is being built."""

import asyncio
import json
import pickle
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from aiohttp.test_utils import TestClient, TestServer

from bot.channels.web.routes import application
from bot.conversation.turn_input import TurnInput
from bot.conversation.turns import Conversations
from bot.shop import pickling, subprocess_load
from bot.shop.gate import Gate
from bot.shop.watcher import Watcher
from bot.shop.workers import LoadFailed
from engine.dialogue.session import Session
from engine.dialogue.venue import Venue
from engine.language.message import Pressed, Typed
from tests.bot.processes import PATIENCE, until
from tests.bot.shops import KETTLE_SETTINGS, open_shop

SETTINGS = f'source = "s.csv"{KETTLE_SETTINGS}'
WISH = Typed("a leather sofa")


def sofas(price=100):
    names = "Sofa cover", "Leather sofa", "Corner sofa"
    rows = [
        f"s{n},{names[n % 3]} {70000 + n},{('red', 'blue')[n % 2]},{price + n}" for n in range(30)
    ]
    return "\n".join(["id,name,colour,price", *rows, ""])


class SlowWorker:
    """Does its jobs on copies, as a process would, once it is `free`."""

    def __init__(self):
        self.jobs, self.free, self.fault = 0, asyncio.Event(), None

    async def __call__(self, job, *_):
        self.jobs += 1
        await self.free.wait()
        if self.fault:
            raise self.fault
        return pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(job))(None)))


@pytest.fixture
def worker(monkeypatch):
    monkeypatch.setattr(subprocess_load, "MOST_LETTERS_IN_A_THREAD", 0)
    monkeypatch.setattr(subprocess_load, "in_worker", worker := SlowWorker())
    return worker


@pytest.fixture
async def shop(home):
    (home / "shop.toml").write_text(SETTINGS)
    (home / "s.csv").write_text(sofas())
    return await open_shop("shop.toml")


@pytest.fixture
async def ready(shop):
    """The same shop, indexed before anything else is asked of it."""
    loaded = (await shop.source.fetch()).load()
    assert loaded.catalog.text.index.kinds.parts.any()
    return shop.snapshot.adviser(loaded)


@pytest.fixture
def says(shop, vault):
    conversations = Conversations(shop, vault, Venue("web"))

    def turn(shopper, incoming):
        said = TurnInput(shopper, repr(incoming), incoming, "en")
        return asyncio.create_task(conversations.turn(said))

    return turn


async def test_taps_go_on_while_typed_messages_wait_for_the_one_index(shop, ready, says, worker):
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(1))
    async with shop.preparing():
        typed = [says(f"typist {n}", WISH) for n in range(3)]
        session, incoming = Session(), Typed("/start")
        for _ in range(4):
            session, expected, _ = ready.respond(session, incoming, "en", Venue("web"))
            assert await asyncio.wait_for(says("tapper", incoming), PATIENCE) == expected
            incoming = Pressed(expected.buttons[0][0].action)
        assert not (shop.loaded.catalog.text.is_indexed or any(task.done() for task in typed))
        worker.free.set()
        expected = ready.respond(Session(), WISH, "en", Venue("web")).message
        assert await asyncio.gather(*typed) == [expected] * 3
    assert "Leather sofa" in expected.text and worker.jobs == 1


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("POST", "/api/recommend", {"text": "leather sofa"}),
        ("GET", "/api/chat/opening?start=leather", None),
    ],
)
async def test_a_route_that_reads_words_waits_too(shop, vault, worker, method, path, body):
    async def asked():
        async with client.request(method, path, json=body) as response:
            return response.status, json.dumps(await response.json())

    async def prepared():
        worker.free.set()
        await wait()

    wait, shop.prepared = shop.prepared, prepared
    async with shop.preparing(), TestClient(TestServer(application(shop, vault))) as client:
        early = await asked()
        assert worker.free.is_set() and early == await asked()
    assert early[0] == 200 and "Leather sofa" in early[1]


async def test_a_worker_that_fails_costs_only_time(shop, ready, says, worker, caplog):
    worker.fault = LoadFailed("Killed.")
    async with shop.preparing():
        typed = says("typist", WISH)
        worker.free.set()
        assert await typed == ready.respond(Session(), WISH, "en", Venue("web")).message
    assert "Killed." in caplog.text


async def test_stopping_does_not_wait_for_the_index(shop, worker):
    async with shop.preparing():
        await until(lambda: worker.jobs)
    assert not shop.loaded.catalog.text.is_indexed


async def test_a_later_version_is_indexed_before_it_serves(home, shop, vault, worker, loads):
    tick, first = Watcher(shop, Gate(shop.source, vault, 0.001, shop), 1e-9).tick, shop.adviser
    (home / "s.csv").write_text(sofas(price=200))
    looking = asyncio.create_task(tick())
    await until(lambda: worker.jobs)
    assert shop.adviser is first
    worker.free.set()
    await looking
    assert shop.adviser is not first and shop.adviser.catalog.text.is_indexed
    assert worker.jobs == 1


async def test_a_real_worker_builds_the_same_index(shop, ready, monkeypatch):
    monkeypatch.setattr(subprocess_load, "MOST_LETTERS_IN_A_THREAD", 0)
    await subprocess_load.index_in_subprocess(shop.loaded.catalog.text)
    assert shop.loaded.catalog.text.is_indexed
    assert shop.adviser.respond(Session(), WISH, "en") == ready.respond(Session(), WISH, "en")


@pytest.mark.parametrize("odd", ["", "a\0b", "\ud800é", 7])
def test_long_collections_come_back_as_they_were(odd, monkeypatch):
    monkeypatch.setattr(pickling, "AT_ONCE", 2)
    texts, file = ["a", "b", "c", odd, "e"], BytesIO()
    pickling.dump(sent := (texts, texts, dict.fromkeys(texts, texts)), file.write)
    first, second, by_text = found = pickling.load(BytesIO(file.getvalue()))
    assert found == sent and first is second is by_text["a"]
