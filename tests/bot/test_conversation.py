import asyncio
from contextlib import aclosing
from datetime import timedelta
from itertools import count

import pytest

from bot.conversation import Conversations
from bot.record import Record
from bot.store.redis import RedisStore
from bot.store.vault import Vault
from engine.language.message import Pressed, Typed


@pytest.fixture
def conversations(demo, vault):
    return Conversations(demo, vault, "test")


async def stored(vault):
    return Record.load((await vault.read("test", "7")).value)


@pytest.mark.parametrize("text", ["/help", "body = SUV", "30000"])
async def test_a_redelivery_gets_the_same_reply_and_changes_nothing(conversations, vault, text):
    await conversations.turn("7", 1, Typed("/start"), "en")
    reply = await conversations.turn("7", 2, Typed(text), "en")
    record = await stored(vault)
    assert await conversations.turn("7", 2, Typed(text), "en") == reply
    assert await conversations.turn("7", 1, Typed("/start"), "en") is None
    assert await stored(vault) == record


async def test_turns_at_once_all_count(conversations, vault):
    wishes = ["body = SUV", "price = 90000", "seats = 5"]
    await asyncio.gather(
        *(conversations.turn("7", n, Typed(wish), "en") for n, wish in enumerate(wishes))
    )
    record = await stored(vault)
    assert set(record.session.now.query.preferences) == {"body", "price", "seats"}
    assert sorted(record.deliveries) == [0, 1, 2]


async def test_a_session_from_a_newer_release_is_left_as_it_is(conversations, demo, vault):
    await vault.replace(await vault.read("test", "7"), b"\x63 the future")
    reply = await conversations.turn("7", 1, Typed("/start"), "ru")
    assert reply.text == demo.adviser.say("trouble", "ru")
    assert (await vault.read("test", "7")).value == b"\x63 the future"


async def test_each_turn_gives_the_session_thirty_more_days(demo, redis_server):
    async with aclosing(RedisStore.from_url(redis_server.url)) as store:
        vault = Vault(store, "shop", "secret")
        conversations, key = Conversations(demo, vault, "test"), (await vault.read("test", "7")).key
        with redis_server.client() as redis:
            await conversations.turn("7", 1, Typed("/start"), "en")
            redis.expire(key, timedelta(days=1))
            await conversations.turn("7", 2, Typed("/help"), "en")
            assert round(timedelta(seconds=redis.ttl(key)) / timedelta(days=1)) == 30


async def test_the_saved_list_outlives_the_session_until_it_is_emptied(conversations, vault):
    deliveries = count()

    async def says(incoming):
        return await conversations.turn("7", next(deliveries), incoming, "en")

    async def presses(message, verb):
        actions = [button.action or "" for row in message.buttons for button in row]
        return await says(Pressed(next(a for a in actions if f"|{verb}" in a)))

    async def expires():
        assert await vault.replace(await vault.read("test", "7"), None)

    async def opens_a_card():
        return await presses(await presses(await says(Typed("body = SUV")), "results"), "card")

    await presses(await opens_a_card(), "save")
    [saved] = (await stored(vault)).session.saved
    await expires()
    await says(Typed("/help"))
    session = (await stored(vault)).session
    assert (session.saved, session.now.query.preferences) == ((saved,), {})

    await presses(await opens_a_card(), "unsave")
    await expires()
    assert (await vault.read("test-keepsake", "7")).value is None
