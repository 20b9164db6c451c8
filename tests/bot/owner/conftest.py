import asyncio
from contextlib import asynccontextmanager

import pytest

from bot.owner import waiting
from bot.owner.chat import notifier
from bot.shop import watcher
from bot.shop.gate import Gate
from tests.bot.channels.telegram.phone import running
from tests.bot.owner.people import OWNER, Person
from tests.bot.pauses import _short_pauses  # noqa: F401


@pytest.fixture(autouse=True)
def _quick(monkeypatch, loads):
    monkeypatch.setattr(waiting, "LOOK_SECONDS", 0.005)
    monkeypatch.setattr(notifier, "ROUND_SECONDS", 0.005)
    monkeypatch.setattr(notifier, "FAILURE_SECONDS", 0.005)


@pytest.fixture
def owner(telegram):
    person = Person(telegram, OWNER)
    assert person.messages == []  # Which also opens their chat.
    return person


@pytest.fixture
def shopper(telegram):
    return Person(telegram)


@pytest.fixture
def watching():
    @asynccontextmanager
    async def watch(shop, vault):
        task = asyncio.create_task(
            watcher.Watcher(shop, Gate(shop.source, vault, 0.01, shop), 0.01).run()
        )
        try:
            yield
        finally:
            task.cancel()
            await asyncio.wait([task])

    return watch


@pytest.fixture
def open_for_business(telegram, shop, vault, watching):
    @asynccontextmanager
    async def serve(shop=shop, vault=vault, owners=f"{OWNER}"):
        async with running(telegram, shop, vault, whichone_owners=owners), watching(shop, vault):
            yield

    return serve
