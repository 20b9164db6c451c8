"""What happens when Telegram, the store or the engine fails."""

import asyncio
from itertools import count

import pytest

from bot.channels.telegram import polling, retrying
from bot.channels.telegram.service import serve_telegram
from bot.errors import SetupError
from bot.store.redis import RedisStore
from bot.store.vault import Vault
from engine.language.adviser import Adviser
from tests.bot.channels.telegram.double import TOKEN
from tests.bot.channels.telegram.phone import Phone, running
from tests.bot.channels.telegram.rules import Refusal
from tests.bot.processes import free_port, until
from tests.engine.shopper import Shopper

BAD_GATEWAY = Refusal(502, "Bad Gateway")


@pytest.fixture(autouse=True)
def _short_pauses(monkeypatch):
    monkeypatch.setattr(retrying, "FIRST_PAUSE", 0.005)
    monkeypatch.setattr(retrying, "LONGEST_PAUSE", 0.01)
    monkeypatch.setattr(polling, "BUSY_POLL_SECONDS", 0.01)


@pytest.fixture
async def phone(telegram, demo, vault):
    async with running(telegram, demo, vault):
        yield Phone(telegram)


async def test_an_update_is_confirmed_only_once_answered_and_delays_no_other_shopper(
    telegram, phone
):
    released = asyncio.Event()
    telegram.before["sendMessage"].append(released.wait)
    slow = phone.type("/start")
    await until(lambda: telegram.called("sendMessage"))
    phone.type("/help")
    other = Phone(telegram, user=2)
    other.type("/start")
    await until(lambda: other.messages)
    polls = len(telegram.called("getUpdates"))
    await until(lambda: len(telegram.called("getUpdates")) > polls)
    assert slow in telegram.unconfirmed
    assert phone.messages == []

    released.set()
    await until(lambda: not telegram.unconfirmed)
    assert (len(phone.messages), len(other.messages)) == (2, 1)
    assert phone.messages[0]["text"] == other.text


async def test_passing_faults_are_retried(telegram, phone):
    telegram.before["getUpdates"] += [BAD_GATEWAY, Refusal(409, "Conflict: terminated by other")]
    telegram.before["sendMessage"] += [BAD_GATEWAY, Refusal(500, "Internal Server Error")]
    await phone.types("/start")
    assert len(phone.messages) == 1


async def test_flood_control_is_obeyed(telegram, phone):
    clock = asyncio.get_running_loop().time
    telegram.before["sendMessage"].append(Refusal(429, "Too Many Requests", retry_after=1))
    started = clock()
    await phone.types("/start")
    assert len(phone.messages) == 1
    assert clock() - started >= 1


async def test_a_lasting_refusal_is_not_retried_and_stalls_nothing(telegram, phone):
    telegram.blocked.add(phone.chat)
    await phone.types("/start")
    telegram.blocked.clear()
    telegram.before["sendMessage"].append(Refusal(400, "Bad Request: not enough rights"))
    await phone.types("/start")
    assert (len(telegram.called("sendMessage")), phone.messages) == (2, [])


async def test_an_expired_tap_still_moves_the_conversation(telegram, phone):
    await phone.types("/start")
    before = phone.text
    telegram.before["answerCallbackQuery"].append(Refusal(400, "Bad Request: query is too old"))
    await phone.taps(phone.actions[0])
    assert phone.text != before


async def test_an_update_that_cannot_be_read_costs_only_itself(phone, caplog):
    phone.type(photo=[{"from_a_later_bot_api": "private words"}])
    await phone.types("/start")
    assert len(phone.messages) == 1
    assert "could not be read" in caplog.text and "private words" not in caplog.text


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


async def test_nothing_is_confirmed_or_lost_while_redis_is_away(
    telegram, demo, redis_server, caplog
):
    store, phone = RedisStore.from_url(redis_server.url), Phone(telegram)
    expected = Shopper(demo.adviser.catalog)
    async with running(telegram, demo, Vault(store, "shop", "secret")):
        await phone.types("/start")
        redis_server.kill()
        expected.sends_action(phone.actions[0])
        tap = phone.tap(phone.actions[0])
        await until(lambda: caplog.text.count("Redis cannot be reached") > 1)
        assert tap in telegram.unconfirmed
        redis_server.start()
        await phone.confirmed(tap)
    await store.aclose()
    assert phone.text == expected.message.text


async def test_stopping_finishes_and_confirms_what_is_in_hand(telegram, demo, vault):
    phone, released = Phone(telegram), asyncio.Event()
    telegram.before["sendMessage"].append(released.wait)
    async with running(telegram, demo, vault):
        phone.type("/start")
        await until(lambda: telegram.called("sendMessage"))
        asyncio.get_running_loop().call_later(0.05, released.set)
    assert (len(phone.messages), telegram.unconfirmed) == (1, [])


async def test_a_revoked_token_stops_the_bot_and_confirms_nothing(telegram, demo, vault):
    telegram.before["sendMessage"].append(Refusal(401, "Unauthorized"))
    update = Phone(telegram).type("/start")
    with pytest.raises(SetupError, match="TELEGRAM_BOT_TOKEN"):
        await serve_telegram(telegram.url, TOKEN, demo, vault)
    assert telegram.unconfirmed == [update]


async def test_a_live_webhook_is_left_alone(telegram, demo, vault):
    telegram.webhook = "https://shop.example/hook"
    with pytest.raises(SetupError, match="webhook"):
        await serve_telegram(telegram.url, TOKEN, demo, vault)
    assert telegram.menus == {}


async def test_an_unreachable_telegram_is_named_without_the_token(demo, vault):
    with pytest.raises(SetupError, match="Telegram cannot be reached") as raised:
        await serve_telegram(f"http://127.0.0.1:{free_port()}", TOKEN, demo, vault)
    assert TOKEN not in str(raised.value)
