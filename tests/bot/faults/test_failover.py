"""A crowd of shoppers on Redis under Sentinel, and on a Cluster, while a server is killed."""

import asyncio
from contextlib import ExitStack

import pytest

from bot.app.settings import Settings
from bot.conversation.repository import Repository
from bot.errors import SetupError
from tests.bot.channels.telegram.phone import running
from tests.bot.faults.audit import audit
from tests.bot.faults.crowd import Crowd
from tests.bot.faults.messengers import OnTelegram
from tests.bot.processes import PATIENCE, until
from tests.bot.shops import INBOX, open_vault
from tests.bot.store import topologies

pytestmark = pytest.mark.topology
CHATS, MOVES = 64, 10


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


async def shopping_through(disaster, topology, telegram, demo):
    crowd = Crowd(OnTelegram(telegram), seed=1)
    async with (
        asyncio.timeout(2 * PATIENCE),
        open_vault(Settings(redis_url=topology.url), "shop") as vault,
        running(telegram, demo, vault, webhook=True),
    ):
        shopping = asyncio.create_task(crowd.shop(CHATS, MOVES))
        await until(lambda: crowd.sent > CHATS * MOVES / 3)
        await disaster(topology.masters[0])
        await shopping
        while telegram.unconfirmed or await vault.slot(INBOX).read():  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        for chat in crowd.said:
            record = await Repository(vault, "telegram").read(f"{chat}:{chat}")
            assert len(set(record.deliveries)) == len(record.deliveries)
        found = await audit(crowd, demo.adviser, vault)
    print(dict(found))
    assert not (found["wrong sessions"] or found["unanswered"] or found["taps left spinning"])
    return found


async def test_a_failover_loses_at_most_the_latest_turns(stack, home, telegram, demo, caplog):
    async def killed(master):
        master.kill()

    topology = topologies.sentinel(stack, home, tls=False, down_after=1.5)
    found = await shopping_through(killed, topology, telegram, demo)
    assert "Shoppers are waiting" in caplog.text
    assert found["not taken once"] <= CHATS


async def test_a_cluster_node_restarts_and_nothing_is_lost(stack, home, telegram, demo):
    async def restarted(node):
        node.kill()
        await asyncio.sleep(1)
        await asyncio.to_thread(node.start)

    topology = topologies.cluster(stack, home, tls=False)
    assert (await shopping_through(restarted, topology, telegram, demo))["not taken once"] == 0


async def test_a_cluster_given_as_one_server_names_the_fix(stack, home):
    complaints = []
    for node in topologies.cluster(stack, home, tls=False).masters:
        url = node.url.replace("//", f"//:{topologies.QUOTED_PASSWORD}@")
        try:
            async with open_vault(Settings(redis_url=url), "shop") as vault:
                await asyncio.gather(*(vault.slot("web", str(n)).read() for n in range(30)))
        except SetupError as error:
            complaints.append("redis+cluster://" in str(error))
    assert complaints == [True] * 3
