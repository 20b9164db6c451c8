"""Two clients write and read all through a change of master, or the loss of what surrounds it."""

import asyncio
import time
from contextlib import ExitStack, aclosing, suppress
from itertools import count

import pytest

from bot.store.redis import RedisStore
from bot.store.store import StoreUnavailable, Write, update
from tests.bot.processes import PATIENCE, RedisServer, until
from tests.bot.store import topologies
from tests.bot.store.topologies import ask, command

pytestmark = pytest.mark.topology


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


class Writers:
    """Each client adds numbers to one list, as a turn does: again after any failure."""

    def __init__(self):
        self.confirmed, self.stale_reads, self.times = set(), 0, []
        self._numbers = count()

    async def write(self, store):
        for number in self._numbers:
            while number not in self.confirmed:
                with suppress(StoreUnavailable):
                    await self._add(store, number)
                await asyncio.sleep(0.005)

    async def _add(self, store, number):
        async def add(data):
            self.stale_reads += not earlier <= numbers_in(data)
            is_there = number in numbers_in(data)
            return None if is_there else Write(b"%b %d" % (data or b"", number)), None

        earlier = set(self.confirmed)
        await update(store, "numbers", add)
        self.confirmed.add(number)
        self.times.append(time.monotonic())

    async def go_on(self):
        enough = len(self.confirmed) + 100
        await until(lambda: len(self.confirmed) >= enough)


def numbers_in(data):
    return set(map(int, (data or b"").split()))


async def writing_through(event, url):
    """`event` runs in a thread, and returns when Redis has come to rest."""
    writers = Writers()
    async with (
        aclosing(RedisStore.from_url(url)) as one,
        aclosing(RedisStore.from_url(url)) as other,
        asyncio.TaskGroup() as group,
    ):
        tasks = [group.create_task(writers.write(store)) for store in (one, other)]
        await writers.go_on()
        await asyncio.to_thread(event)
        await writers.go_on()
        for task in tasks:
            task.cancel()
        lost = writers.confirmed - numbers_in(await one.read("numbers"))
    pause = max(map(float.__sub__, writers.times[1:], writers.times))
    print(f"{len(lost)} of {len(writers.confirmed)} lost; longest pause {pause:.1f} s")
    assert (len(lost), writers.stale_reads) == (0, 0)


def is_master(server):
    return command(server, "INFO", "replication")["role"] == "master"


def has_moved(group):
    address = f"127.0.0.1:{group.masters[0].port}"
    named = (ask(each, "INFO", "sentinel")["master0"]["address"] for each in group.sentinels)
    return address not in named and topologies.is_in_step(group.masters[0])


@pytest.mark.parametrize(("replicas", "leader_is_listed"), [(1, True), (2, True), (1, False)])
async def test_sentinel_failover_loses_nothing(stack, home, replicas, leader_is_listed):
    def fail_over():
        ask(leader, "SENTINEL", "FAILOVER", "shop")
        topologies.eventually(lambda: has_moved(group))

    group = topologies.sentinel(stack, home, tls=False, replicas=replicas)
    leader = group.sentinels[-1]
    url = group.url if leader_is_listed else group.url.replace(f",127.0.0.1:{leader.port}", "")
    await writing_through(fail_over, url)


async def test_the_failover_command_behind_the_sentinels_backs_loses_nothing(stack, home):
    def fail_over():
        command(group.masters[0], "FAILOVER")
        topologies.eventually(lambda: is_master(group.replicas[0]))

    group = topologies.sentinel(stack, home, tls=False, down_after=1.5)
    await writing_through(fail_over, group.url)


async def test_cluster_failover_loses_nothing(stack, home):
    def fail_over():
        command(cluster.replicas[0], "CLUSTER", "FAILOVER")
        topologies.eventually(lambda: topologies.is_in_step(cluster.masters[0]))

    cluster = topologies.replicated_cluster(stack, home)
    await writing_through(fail_over, cluster.url)


async def test_one_address_that_is_moved_to_the_new_master_is_followed(stack, home):
    def fail_over():
        with old.client() as client:
            topologies.eventually(lambda: client.info().get("slave0", {}).get("state") == "online")
            client.execute_command("FAILOVER")
            topologies.eventually(lambda: client.info().get("master_link_status") == "up")
        address.unlink()
        address.symlink_to(new.folder / "socket")

    config = "unixsocket socket", "repl-diskless-sync-delay 0"
    old = stack.enter_context(RedisServer(home, *config))
    new = stack.enter_context(RedisServer(home, *config, f"replicaof 127.0.0.1 {old.port}"))
    (address := home / "address").symlink_to(old.folder / "socket")
    await writing_through(fail_over, f"unix://{address}")


@pytest.mark.parametrize("end", [RedisServer.kill, RedisServer.freeze])
@pytest.mark.parametrize("lost", ["the replica", "the replica and a Sentinel", "every Sentinel"])
async def test_a_master_serves_without(stack, home, lost, end):
    group = topologies.sentinel(stack, home, tls=False, down_after=PATIENCE)
    servers = {
        "the replica": group.replicas,
        "the replica and a Sentinel": [*group.replicas, group.sentinels[0]],
        "every Sentinel": group.sentinels,
    }
    await writing_through(lambda: list(map(end, servers[lost])), group.url)
