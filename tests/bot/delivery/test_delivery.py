"""What happens when the platform, the store or the engine fails, on every kind of platform."""

import asyncio
from contextlib import aclosing

import pytest

from bot.app import messaging
from bot.conversation import privacy
from bot.delivery import chat_queue, dispatcher
from bot.delivery.platform import Fatal
from bot.delivery.throttle import Throttle
from bot.delivery.update import Undelivered
from bot.store.redis import RedisStore
from bot.store.vault import Vault
from engine.adviser import Adviser, Turn
from engine.language.message import Message, Span
from tests.bot.delivery.services import PagerService, TelegramService
from tests.bot.owner.people import eventually
from tests.bot.processes import until
from tests.engine.shopper import Shopper

ANN, BEN = 1, 2


@pytest.fixture(params=["polling", "webhook", "pager"])
def service(request, telegram):
    if request.param == "pager":
        return PagerService()
    return TelegramService(telegram, webhook=request.param == "webhook")


@pytest.fixture
async def serving(service, demo, vault):
    async with service.running(demo, vault):
        yield service


@pytest.fixture
def brief_leases(monkeypatch):
    """So that the next run need not wait. Brief calls would do it too, but time out by chance."""
    monkeypatch.setattr(messaging, "LEASE_OVER_CALL", 0.01)


async def reply_to(service, user, text):
    before = len(service.texts(user))
    update = service.says(user, text)
    await until(lambda: len(service.texts(user)) > before and update not in service.unconfirmed)
    return service.texts(user)[-1]


async def stuck(service, user):
    """Sends /start, whose reply hangs until the event is set."""
    released = asyncio.Event()
    service.mishaps.append(released.wait)
    service.says(user, "/start")
    await until(lambda: not service.mishaps)
    return released


def replies(demo, *texts):
    shopper = Shopper.of(demo.adviser)
    found = [shopper.message.text]
    for text in texts:
        shopper.types(text)
        found.append(shopper.message.text)
    return found


async def test_a_stuck_and_flooding_chat_delays_no_other_and_is_told_once(
    serving, demo, vault, monkeypatch
):
    async def inbox_is_empty():
        return await inbox.read() is None

    monkeypatch.setattr(chat_queue, "LONGEST_QUEUE", 3)
    released, inbox = await stuck(serving, ANN), vault.slot(f"{serving.name}-inbox")
    for text in ["body = SUV", *["/help"] * 150]:
        serving.says(ANN, text)
    await reply_to(serving, BEN, "/start")
    await until(lambda: not serving.unconfirmed)
    assert serving.texts(ANN) == [] and await inbox.read()
    released.set()
    await until(lambda: len(serving.texts(ANN)) == 4)
    too_fast = demo.adviser.say("too-fast", "en")
    assert serving.texts(ANN) == [*replies(demo, "body = SUV", "/help"), too_fast]
    await eventually(inbox_is_empty)


async def test_a_flood_does_not_crowd_out_a_report_of_failure(demo, vault, monkeypatch):
    monkeypatch.setattr(chat_queue, "LONGEST_QUEUE", 1)
    async with (pager := PagerService()).running(demo, vault):
        released = await stuck(pager, ANN)
        pager.push(f"user-{ANN}", Undelivered("", "passing"))
        await until(lambda: not pager.unconfirmed)
        released.set()
        await until(lambda: len(pager.texts(ANN)) == 2)
    welcome, second_attempt = pager.texts(ANN)
    assert welcome.endswith(second_attempt)


async def test_a_slow_update_is_stored_and_confirmed_without_waiting_for_a_tick(
    service, demo, vault, monkeypatch
):
    async def inbox_is_empty():
        return await inbox.read() is None

    monkeypatch.setattr(dispatcher, "TICK_SECONDS", 3600)
    async with service.running(demo, vault):
        released, inbox = await stuck(service, ANN), vault.slot(f"{service.name}-inbox")
        service.says(ANN, "body = SUV")
        await until(lambda: not service.unconfirmed)
        assert b"/start" in await inbox.read() and b"body = SUV" in await inbox.read()
        released.set()
        await eventually(inbox_is_empty)


async def test_work_in_hand_is_bounded_and_the_rest_left_with_the_platform(serving, monkeypatch):
    monkeypatch.setattr(dispatcher, "MOST_IN_HAND", 1)
    released = await stuck(serving, ANN)
    update = serving.says(BEN, "/start")
    await asyncio.sleep(4 * dispatcher.TICK_SECONDS)
    assert (serving.texts(BEN), update in serving.unconfirmed) == ([], True)
    released.set()
    await until(lambda: serving.texts(BEN))


async def test_a_throttled_shopper_waits_and_no_other_does(serving, monkeypatch):
    throttled, take = {serving.shopper(ANN)}, Throttle.take
    monkeypatch.setattr(Throttle, "take", lambda t, key: 0.01 if key in throttled else take(t, key))
    serving.says(ANN, "/start")
    await reply_to(serving, BEN, "/start")
    assert serving.texts(ANN) == []
    throttled.clear()
    await until(lambda: serving.texts(ANN))


async def test_an_update_that_comes_again_gets_one_reply(serving, demo):
    update = serving.says(ANN, "/start")
    await until(lambda: serving.texts(ANN) and not serving.unconfirmed)
    serving.redeliver(update)
    await reply_to(serving, ANN, "body = SUV")
    assert serving.texts(ANN) == replies(demo, "body = SUV")


async def test_a_reply_is_tried_until_it_is_sent(serving):
    serving.mishaps += [serving.passing] * 16
    await reply_to(serving, ANN, "/start")
    assert (len(serving.texts(ANN)), len(serving.pictures_tried)) == (1, 17)


async def test_a_reply_is_given_up_after_a_day(serving, monkeypatch, caplog):
    serving.mishaps += [serving.passing] * 1000
    with monkeypatch.context() as hurried:
        hurried.setattr(dispatcher, "DELIVERY_LIFETIME", privacy.DELIVERY_LIFETIME / 1e6)
        serving.says(ANN, "/start")
        await until(lambda: "given up" in caplog.text)
    serving.mishaps.clear()
    assert "/forget" in await reply_to(serving, ANN, "/privacy")


async def test_a_picture_that_keeps_failing_is_left_out(serving, monkeypatch):
    card = Message(((Span("Kettle"),),), picture="https://slow.example/k.jpg")
    monkeypatch.setattr(Adviser, "respond", lambda _, session, *__: Turn(session, card, ()))
    serving.mishaps += [serving.passing] * 3
    await reply_to(serving, ANN, "/start")
    assert serving.pictures_tried == [card.picture] * 3 + [None]


async def test_a_lasting_refusal_is_not_retried_and_stalls_nothing(serving):
    serving.mishaps += serving.lasting
    for _ in serving.lasting:
        serving.says(ANN, "/start")
    assert "/forget" in await reply_to(serving, ANN, "/privacy")
    assert len(serving.pictures_tried) == len(serving.lasting) + 1


async def test_a_fault_in_the_engine_gets_an_apology(serving, demo, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(Adviser, "respond", lambda *_: 1 / 0)
        assert await reply_to(serving, ANN, "/start") == demo.adviser.say("trouble", "en")
    assert [await reply_to(serving, ANN, "/start")] == replies(demo)


async def test_nothing_is_confirmed_lost_or_repeated_while_redis_is_away(
    service, demo, redis_server, caplog
):
    async with (
        aclosing(RedisStore.from_url(redis_server.url)) as store,
        service.running(demo, Vault(store, "shop", "secret")),
    ):
        released = await stuck(service, ANN)
        redis_server.kill()
        update = service.says(BEN, "/start")
        released.set()
        await until(lambda: service.texts(ANN) and "Redis cannot be reached" in caplog.text)
        await asyncio.sleep(4 * dispatcher.TICK_SECONDS)
        assert update in service.unconfirmed
        redis_server.start()
        await until(lambda: service.texts(BEN))
        await reply_to(service, ANN, "/help")
    assert [len(service.texts(ANN)), len(service.texts(BEN))] == [2, 1]
    assert caplog.text.count("Redis cannot be reached") == 1


async def test_stopping_finishes_and_confirms_what_is_in_hand(service, demo, vault):
    async with service.running(demo, vault):
        released = await stuck(service, ANN)
        asyncio.get_running_loop().call_later(0.02, released.set)
    await until(lambda: not service.unconfirmed)
    assert len(service.texts(ANN)) == 1


@pytest.mark.parametrize("pause_stored", [True, False], ids=["in the pause", "as it begins"])
async def test_what_was_confirmed_and_not_answered_goes_to_the_next_run_in_order(
    service, demo, vault, store, monkeypatch, caplog, brief_leases, pause_stored
):
    swap, reached = store.swap, asyncio.Event()

    async def storing_the_pause(key, *arguments):
        if "will be tried again" in caplog.text and not key.endswith("-inbox"):
            monkeypatch.setattr(store, "swap", swap)
            if pause_stored:
                await swap(key, *arguments)
            reached.set()
            await asyncio.Future()
        return await swap(key, *arguments)

    monkeypatch.setattr(store, "swap", storing_the_pause)
    monkeypatch.setattr(dispatcher, "DRAIN_SECONDS", 0)
    service.mishaps.append(service.pause)
    clock = asyncio.get_running_loop().time
    async with service.running(demo, vault):
        started = clock()
        service.says(ANN, "/start")
        service.says(ANN, "body = SUV")
        await until(lambda: reached.is_set() and not service.unconfirmed)
    service.says(ANN, "seats = 7")
    async with service.running(demo, vault):
        await until(lambda: service.texts(ANN))
        assert clock() - started >= 1
        await until(lambda: len(service.texts(ANN)) == 3)
    assert service.texts(ANN) == replies(demo, "body = SUV", "seats = 7")


async def test_a_fatal_error_stops_the_bot_and_loses_nothing(service, demo, vault, brief_leases):
    service.mishaps.append(service.fatal)
    service.says(ANN, "/start")
    with pytest.raises(Fatal, match=r"TELEGRAM_BOT_TOKEN|contract"):
        async with service.running(demo, vault) as task:
            await until(task.done)
    async with service.running(demo, vault):
        await until(lambda: service.texts(ANN))
