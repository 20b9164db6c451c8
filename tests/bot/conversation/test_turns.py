import asyncio
from contextlib import aclosing
from dataclasses import replace
from datetime import timedelta
from itertools import count
from threading import Event

import pytest

from bot.analytics.totals import Totals
from bot.conversation.privacy import DELIVERY_LIFETIME, PROFILE_LIFETIME, SESSION_LIFETIME
from bot.conversation.record import Record
from bot.conversation.turn_input import TurnInput
from bot.conversation.turns import MOST_TURNS_AT_ONCE, Conversations
from bot.store.lease import Busy, Lease
from bot.store.redis import RedisStore
from bot.store.store import StoreUnavailable
from bot.store.vault import Vault
from engine.adviser import Adviser
from engine.dialogue.venue import Venue
from engine.language.message import Pressed, Typed
from tests.bot.processes import until


@pytest.fixture
def conversations(demo, vault):
    return Conversations(demo, vault, Venue("test"))


async def stored(vault):
    return Record.load(await vault.slot("test", "7").read())


@pytest.mark.parametrize("text", ["/help", "body = SUV", "30000"])
async def test_a_redelivery_gets_the_same_reply_and_changes_nothing(conversations, vault, text):
    await conversations.turn(TurnInput("7", "1", Typed("/start"), "en"))
    reply = await conversations.turn(TurnInput("7", "2", Typed(text), "en"))
    record = await stored(vault)
    assert await conversations.turn(TurnInput("7", "2", Typed(text), "en")) == reply
    assert await conversations.turn(TurnInput("7", "1", Typed("/start"), "en")) is None
    assert await stored(vault) == record


async def test_a_burst_of_turns_does_not_queue_at_the_store(conversations, store, monkeypatch):
    read, waiting, longest = store.read, set(), 0

    async def counted(key):
        nonlocal longest
        waiting.add(task := asyncio.current_task())
        longest = max(longest, len(waiting))
        try:
            return await read(key)
        finally:
            waiting.remove(task)

    monkeypatch.setattr(store, "read", counted)
    burst = [TurnInput(str(n), "1", Pressed("old"), "en") for n in range(2 * MOST_TURNS_AT_ONCE)]
    # Under a lease, as on a messenger: without one, a turn also clears its effects afterwards.
    assert all(await asyncio.gather(*(conversations.turn(said, Lease(1, 10)) for said in burst)))
    assert longest <= MOST_TURNS_AT_ONCE + 1  # The totals have a write of their own.


async def test_turns_at_once_all_count(conversations, vault):
    preferences = ["body = SUV", "price = 90000", "seats = 5"]
    await asyncio.gather(
        *(
            conversations.turn(TurnInput("7", str(n), Typed(preference), "en"))
            for n, preference in enumerate(preferences)
        )
    )
    record = await stored(vault)
    assert set(record.session.now.query.preferences) == {"body", "price", "seats"}
    assert sorted(record.deliveries) == [0, 1, 2]


async def test_a_session_from_a_newer_release_is_left_as_it_is(conversations, demo, vault):
    await vault.slot("test", "7").write(b"\x63 the future")
    reply = await conversations.turn(TurnInput("7", "1", Typed("/start"), "ru"))
    assert reply.text == demo.adviser.say("trouble", "ru")
    assert await vault.slot("test", "7").read() == b"\x63 the future"


async def test_each_turn_gives_the_session_thirty_more_days(demo, redis_server):
    async with aclosing(RedisStore.from_url(redis_server.url)) as store:
        vault = Vault(store, "shop", "secret")
        conversations, key = Conversations(demo, vault, Venue("test")), vault.slot("test", "7").key
        with redis_server.client() as redis:
            await conversations.turn(TurnInput("7", "1", Typed("/start"), "en"))
            redis.expire(key, timedelta(days=1))
            await conversations.turn(TurnInput("7", "2", Typed("/help"), "en"))
            assert round(timedelta(seconds=redis.ttl(key)) / timedelta(days=1)) == 30


async def test_the_saved_list_outlives_the_session_until_it_is_emptied(conversations, vault):
    deliveries = count()

    async def says(incoming):
        return await conversations.turn(TurnInput("7", str(next(deliveries)), incoming, "en"))

    async def presses(message, verb):
        actions = [button.action or "" for row in message.buttons for button in row]
        return await says(Pressed(next(a for a in actions if f"|{verb}" in a)))

    async def expires():
        await vault.slot("test", "7").write(None)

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
    assert await vault.slot("test-keepsake", "7").read() is None


async def test_privacy_is_told_in_the_chosen_language_and_keeps_the_place(conversations, demo):
    await conversations.turn(TurnInput("7", "1", Pressed("0|speak|ar"), "en"))
    await conversations.turn(TurnInput("7", "2", Typed("body = SUV"), "en"))
    screen = await conversations.current("7", "en")
    policy = await conversations.turn(TurnInput("7", "3", Typed(" /Privacy please"), "en"))
    assert demo.adviser.say("privacy-session", "ar") in policy.text and policy.right_to_left
    [[onward]] = policy.buttons
    assert await conversations.turn(TurnInput("7", "4", Pressed(onward.action), "en")) == screen


def test_privacy_states_the_real_lifetimes(demo):
    for language in demo.adviser.locales.languages:
        assert str(SESSION_LIFETIME.days) in demo.adviser.say("privacy-session", language)
        for notice in ("not-your-buttons", "too-fast"):
            assert len(demo.adviser.say(notice, language)) <= 200
    assert (PROFILE_LIFETIME.days, DELIVERY_LIFETIME.days) == (365, 1)


@pytest.mark.parametrize("lease", [None, Lease(1, 60)])
async def test_forget_leaves_only_update_ids_for_a_day(demo, redis_server, lease):
    said = [Pressed("0|speak|ru"), Typed("body = SUV"), Typed("/forget")]
    async with aclosing(RedisStore.from_url(redis_server.url)) as store:
        vault = Vault(store, "shop", "secret")
        conversations = Conversations(demo, vault, Venue("test"))
        for delivery, incoming in enumerate(said):
            reply = await conversations.turn(TurnInput("7", str(delivery), incoming, "en"), lease)
        assert reply.text.startswith(demo.adviser.say("forgotten", "ru"))
        await conversations.turn(TurnInput("7", "1", said[1], "en"), lease)
        record = await stored(vault)
        assert record.packed == b"" and not any(owed.before for owed in record.owed)
        with redis_server.client() as redis:
            [key] = set(redis.keys()) - set(redis.keys("*:totals:*"))
            assert 0 < redis.ttl(key) <= 24 * 3600

        await conversations.turn(TurnInput("7", "3", Typed("seats = 7"), "en"), lease)
        await conversations.turn(TurnInput("7", "2", said[2], "en"), lease)
        session = (await stored(vault)).session
    assert (list(session.now.query.preferences), session.language) == (["seats"], None)


async def test_a_reply_is_one_holders_until_it_is_settled(conversations):
    mine, theirs = Lease(1, 60), Lease(2, 60)
    reply = await conversations.turn(TurnInput("7", "1", Typed("/start"), "en"), mine)
    for delivery in (1, 2):
        with pytest.raises(Busy):
            await conversations.turn(TurnInput("7", str(delivery), Typed("/start"), "en"), theirs)
    assert await conversations.turn(TurnInput("7", "1", Typed("/start"), "en"), mine) == reply
    await conversations.settle("7", "1")
    assert await conversations.turn(TurnInput("7", "1", Typed("/start"), "en"), theirs) is None


async def test_a_dead_holders_reply_is_still_owed_after_a_later_turn(conversations):
    await conversations.turn(TurnInput("7", "1", Typed("body = SUV"), "en"), Lease(1, 0))
    await conversations.turn(TurnInput("7", "2", Typed("seats = 7"), "en"), Lease(2, 60))
    await conversations.settle("7", "2")
    late = await conversations.turn(TurnInput("7", "1", Typed("body = SUV"), "en"), Lease(2, 60))
    assert late == await conversations.current("7", "en")


@pytest.fixture
def failing_once(monkeypatch):
    """Makes the next count raise, after it has been stored. Returns each attempt's receipt."""

    def arrange(fault):
        add, attempts = Totals.add, []

        async def failing(totals, receipt, posting):
            await add(totals, receipt, posting)
            attempts.append(receipt)
            if len(attempts) == 1:
                raise fault

        monkeypatch.setattr(Totals, "add", failing)
        return attempts

    return arrange


async def begun(vault):
    return sum(day["started"].total() for day in (await Totals(vault).of_last(2)).values())


async def test_effects_are_saved_with_the_session_until_carried_out(
    conversations, vault, failing_once
):
    attempts, start = failing_once(StoreUnavailable()), TurnInput("7", "1", Typed("/start"), "en")
    with pytest.raises(StoreUnavailable):
        await conversations.turn(start)
    [effect] = (await stored(vault)).pending
    for _ in range(2):
        await conversations.turn(start)
    assert (attempts, await begun(vault)) == ([effect.receipt] * 2, 1)
    assert (await stored(vault)).pending == ()


async def test_a_faulty_effect_costs_the_shopper_nothing(conversations, vault, failing_once):
    attempts = failing_once(ZeroDivisionError())
    assert (await conversations.turn(TurnInput("7", "1", Typed("/start"), "en"))).buttons
    await conversations.turn(TurnInput("7", "2", Typed("/privacy"), "en"))
    assert (len(attempts), await begun(vault), (await stored(vault)).pending) == (2, 1, ())


@pytest.mark.parametrize("ids", [("7", "07"), ("-0", "0"), ("9" * 30, "9" * 31), ("wamid.A", "٧")])
async def test_any_text_is_an_id_of_its_own(conversations, vault, ids):
    for delivery in (*ids, *ids):
        await conversations.turn(TurnInput("7", delivery, Typed("/help"), "en"))
    assert tuple(map(str, (await stored(vault)).deliveries)) == ids


@pytest.mark.parametrize(("incoming", "rows"), [(Typed("SUV"), 100), (Pressed("0|why"), 10**6)])
async def test_a_heavy_turn_holds_up_no_other(conversations, demo, monkeypatch, incoming, rows):
    begun, released, respond = Event(), Event(), Adviser.respond

    def slowly(adviser, session, said, *rest):
        if said == incoming:
            begun.set()
            assert released.wait(10)
        return respond(adviser, session, said, *rest)

    monkeypatch.setattr(Adviser, "respond", slowly)
    demo.loaded = replace(demo.loaded, rows=rows)
    heavy = asyncio.create_task(conversations.turn(TurnInput("7", "1", incoming, "en")))
    await until(begun.is_set)
    await conversations.turn(TurnInput("8", "1", Typed("/start"), "en"))
    released.set()
    assert (await heavy).buttons
