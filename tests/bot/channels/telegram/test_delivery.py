"""What happens when Telegram, the store or the engine fails, by polling and by webhook."""

import asyncio
from contextlib import aclosing
from functools import partial
from itertools import count

import pytest

from bot.channels.telegram import service
from bot.conversation import privacy
from bot.delivery import chat_queue as lane
from bot.delivery import dispatcher, inbox
from bot.delivery import throttle as pace
from bot.errors import SetupError
from bot.store.redis import RedisStore
from bot.store.vault import Vault
from engine.adviser import Adviser
from engine.language.message import Message, Span
from tests.bot.channels.telegram.phone import Phone, running
from tests.bot.channels.telegram.rules import Refusal
from tests.bot.processes import PATIENCE, until
from tests.engine.shopper import Shopper

BAD_GATEWAY = Refusal(502, "Bad Gateway")


@pytest.fixture(params=["polling", "webhook"])
def bot(request, telegram, demo):
    return partial(running, telegram, demo, webhook=request.param == "webhook")


@pytest.fixture
async def phone(telegram, bot, vault):
    async with bot(vault):
        yield Phone(telegram)


@pytest.fixture
def brief_leases(monkeypatch):
    """So that the next run need not wait. Brief calls would do it too, but time out by chance."""
    monkeypatch.setattr(service, "LEASE_OVER_CALL", 0.01)


async def stuck(telegram, phone):
    """Sends /start, whose reply hangs until the event is set."""
    released, sent = asyncio.Event(), len(telegram.called("sendMessage"))
    telegram.before["sendMessage"].append(released.wait)
    phone.type("/start")
    await until(lambda: len(telegram.called("sendMessage")) > sent)
    return released


async def test_a_stuck_and_flooding_chat_delays_no_other_and_is_told_once(
    telegram, phone, demo, vault, monkeypatch
):
    monkeypatch.setattr(lane, "LONGEST_LANE", 3)
    released = await stuck(telegram, phone)
    for text in ["body = SUV", *["/help"] * 150]:
        phone.type(text)
    await Phone(telegram, user=2).types("/start")
    await until(lambda: not telegram.unconfirmed)
    assert phone.messages == []

    released.set()
    await until(lambda: len(phone.messages) == 4)
    expected = Shopper.of(demo.adviser)
    texts = [expected.message.text]
    for text in ("body = SUV", "/help"):
        expected.types(text)
        texts.append(expected.message.text)
    assert [m["text"] for m in phone.messages] == [*texts, demo.adviser.say("too-fast", "en")]
    async with asyncio.timeout(PATIENCE):
        while (await vault.read(inbox.SECTION)).value:  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_work_in_hand_is_bounded_and_the_rest_left_with_telegram(
    telegram, phone, monkeypatch
):
    monkeypatch.setattr(dispatcher, "MOST_IN_HAND", 1)
    released, other = await stuck(telegram, phone), Phone(telegram, user=2)
    update = other.type("/start")
    await asyncio.sleep(4 * dispatcher.TICK_SECONDS)
    assert (other.messages, update in telegram.unconfirmed) == ([], True)
    released.set()
    await until(lambda: other.messages)


def test_a_quick_thumb_is_never_slowed_and_a_script_is(monkeypatch):
    monkeypatch.setattr(pace, "SECONDS_A_TURN", 0.2)
    monkeypatch.setattr(pace.time, "monotonic", lambda: now)
    rates = pace.Pace()
    for now in (tap / 5 for tap in range(500)):  # noqa: B007
        assert rates.delay("thumb") == 0
    assert [rates.delay("script") for _ in range(100)][-1] == pytest.approx(12)
    assert rates.delay("thumb") == 0


async def test_a_reply_is_tried_until_it_is_sent(telegram, phone):
    telegram.before["getUpdates"] += [BAD_GATEWAY, Refusal(409, "Conflict: terminated by other")]
    telegram.before["sendMessage"] += [BAD_GATEWAY, Refusal(500, "Internal Server Error")] * 8
    await phone.types("/start")
    assert (len(phone.messages), len(telegram.called("sendMessage"))) == (1, 17)


async def test_a_reply_is_given_up_after_a_day(telegram, phone, monkeypatch, caplog):
    telegram.before["sendMessage"] += [BAD_GATEWAY] * 1000
    with monkeypatch.context() as hurried:
        hurried.setattr(dispatcher, "DELIVERY_LIFETIME", privacy.DELIVERY_LIFETIME / 1e6)
        phone.type("/start")
        await until(lambda: "given up" in caplog.text)
    telegram.before["sendMessage"].clear()
    await phone.types("/privacy")


async def test_a_picture_that_keeps_failing_is_left_out(telegram, phone, monkeypatch):
    card = Message(((Span("Kettle"),),), picture="https://slow.example/k.jpg")
    monkeypatch.setattr(Adviser, "respond", lambda _, s, *__: privacy.Turn(s, card, ()))
    telegram.before["sendMessage"] += [Refusal(504, "Gateway Timeout")] * 3
    await phone.types("/start")
    previews = [call["link_preview_options"].get("url") for call in telegram.called("sendMessage")]
    assert previews == [card.picture] * 3 + [None]


async def test_a_lasting_refusal_is_not_retried_and_stalls_nothing(telegram, phone):
    telegram.before["sendMessage"] += [
        Refusal(403, "Forbidden: bot was blocked by the user"),
        Refusal(400, "Bad Request: not enough rights"),
        Refusal(400, "Bad Request: group chat was upgraded", migrate_to_chat_id=-5),
    ]
    for _ in range(3):
        phone.type("/start")
    await phone.types("/privacy")
    assert len(telegram.called("sendMessage")) == 4 and "/forget" in phone.text


async def test_an_expired_tap_still_moves_the_conversation(telegram, phone):
    await phone.types("/start")
    before = phone.text
    telegram.before["answerCallbackQuery"].append(Refusal(400, "Bad Request: query is too old"))
    phone.tap(phone.actions[0])
    await until(lambda: phone.text != before)


async def test_an_update_that_cannot_be_read_costs_only_itself(phone, caplog):
    phone.type({"from_a_later_bot_api": "private words"})
    phone.type("half a pair: \ud83d")
    await phone.types("/start")
    assert len(phone.messages) == 1
    assert caplog.text.count("could not be read") == 2 and "private words" not in caplog.text


async def test_update_ids_may_start_again_lower(telegram, phone):
    await phone.types("/start")
    telegram.update_ids = count(5)
    await phone.types("/help")
    assert len(phone.messages) == 2


async def test_a_fault_in_the_engine_gets_an_apology(phone, demo, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(Adviser, "respond", lambda *_: 1 / 0)
        await phone.types("/start")
    assert phone.text == demo.adviser.say("trouble", "en")
    await phone.types("/start")
    assert phone.actions


async def test_nothing_is_confirmed_lost_or_repeated_while_redis_is_away(
    telegram, demo, bot, redis_server, caplog
):
    phone, other = Phone(telegram), Phone(telegram, user=2)
    async with (
        aclosing(RedisStore.from_url(redis_server.url)) as store,
        bot(Vault(store, "shop", "secret")),
    ):
        released = await stuck(telegram, phone)
        redis_server.kill()
        update = other.type("/start")
        released.set()
        await until(lambda: phone.messages and "Redis cannot be reached" in caplog.text)
        await asyncio.sleep(4 * dispatcher.TICK_SECONDS)
        assert update in telegram.unconfirmed
        redis_server.start()
        await until(lambda: other.messages)
        await phone.types("/help")
    assert [len(phone.messages), len(other.messages)] == [2, 1]
    assert caplog.text.count("Redis cannot be reached") == 1


async def test_stopping_finishes_and_confirms_what_is_in_hand(telegram, bot, vault):
    phone = Phone(telegram)
    async with bot(vault):
        released = await stuck(telegram, phone)
        asyncio.get_running_loop().call_later(0.02, released.set)
    await until(lambda: not telegram.unconfirmed)
    assert len(phone.messages) == 1


@pytest.mark.parametrize("pause_stored", [True, False], ids=["in the pause", "as it begins"])
async def test_what_was_confirmed_and_not_answered_goes_to_the_next_run_in_order(
    telegram, demo, bot, vault, monkeypatch, caplog, brief_leases, pause_stored
):
    replace, reached = vault.replace, asyncio.Event()

    async def storing_the_pause(entry, value, *lifetime):
        if "Flood control" in caplog.text and inbox.SECTION not in entry.key:
            monkeypatch.setattr(vault, "replace", replace)
            if pause_stored:
                await replace(entry, value, *lifetime)
            reached.set()
            await asyncio.Future()
        return await replace(entry, value, *lifetime)

    monkeypatch.setattr(vault, "replace", storing_the_pause)
    monkeypatch.setattr(dispatcher, "DRAIN_SECONDS", 0)
    phone, expected = Phone(telegram), Shopper.of(demo.adviser)
    telegram.before["sendMessage"] += [Refusal(429, "Too Many Requests", retry_after=1)]
    clock, texts = asyncio.get_running_loop().time, [expected.message.text]
    async with bot(vault):
        started = clock()
        phone.type("/start")
        phone.type("body = SUV")
        await until(lambda: reached.is_set() and not telegram.unconfirmed)
    phone.type("seats = 7")
    async with bot(vault):
        await until(lambda: phone.messages)
        assert clock() - started >= 1
        await until(lambda: len(phone.messages) == 3)
    for text in ("body = SUV", "seats = 7"):
        expected.types(text)
        texts.append(expected.message.text)
    assert [message["text"] for message in phone.messages] == texts


async def test_a_revoked_token_stops_the_bot_and_loses_nothing(telegram, bot, vault, brief_leases):
    telegram.before["sendMessage"].append(Refusal(401, "Unauthorized"))
    phone = Phone(telegram)
    phone.type("/start")
    with pytest.raises(SetupError, match="TELEGRAM_BOT_TOKEN"):
        async with bot(vault) as task:
            await until(task.done)
    async with bot(vault):
        await until(lambda: phone.messages)
