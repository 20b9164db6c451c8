"""Callers that share a call."""

import asyncio
from contextlib import aclosing

from bot.store.batcher import Batcher
from bot.store.redis import RedisStore


async def test_items_that_come_during_a_batch_share_the_next_unless_cancelled():
    batches, begun, released = [], asyncio.Event(), asyncio.Event()

    async def doubled(items):
        batches.append(items)
        begun.set()
        await released.wait()
        return [2 * item for item in items]

    batcher = Batcher(doubled)
    futures = [batcher.submit(1), batcher.submit(2)]
    await begun.wait()
    futures += map(batcher.submit, (3, 4, 5))
    futures[0].cancel(), futures[3].cancel()
    released.set()
    assert [await futures[n] for n in (1, 2, 4)] == [4, 6, 10]
    assert batches == [[1, 2], [3, 5]]


async def test_an_error_reaches_its_own_item_or_its_whole_batch_and_no_later_one():
    async def inverses(items):
        return [1 / item if item >= 0 else ValueError() for item in items]

    async def kinds(*items):
        answers = await asyncio.gather(*map(batcher.submit, items), return_exceptions=True)
        return [type(answer) for answer in answers]

    batcher = Batcher(inverses)
    assert await kinds(1, 0) == [ZeroDivisionError, ZeroDivisionError]
    assert await kinds(1, -1) == [float, ValueError]


async def test_calls_to_redis_share_a_connection_and_outlast_its_scripts(redis_server):
    keys = [f"key {number}" for number in range(20)]
    async with aclosing(RedisStore.from_url(redis_server.url)) as store:
        await store.swap(keys[0], None, b"taken")
        swapped = await asyncio.gather(*(store.swap(key, None, key.encode()) for key in keys))
        assert swapped == [False] + [True] * 19
        assert await asyncio.gather(*map(store.read, keys[1:])) == [k.encode() for k in keys[1:]]
        with redis_server.client() as client:
            assert len(client.client_list()) == 2
            client.script_flush()
        assert await store.swap(keys[0], b"taken", None)
