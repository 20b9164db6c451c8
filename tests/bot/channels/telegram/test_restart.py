"""The real command, killed and started again."""

import asyncio

import pytest

from tests.bot.channels.telegram.double import TOKEN
from tests.bot.channels.telegram.phone import Phone
from tests.bot.channels.telegram.rules import Refusal
from tests.bot.processes import serving, until
from tests.engine.shopper import Shopper


@pytest.fixture(params=["sqlite", "redis"])
def environment(request, telegram):
    redis = request.getfixturevalue("redis_server").url if request.param == "redis" else ""
    return {"TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": telegram.url, "REDIS_URL": redis}


async def test_a_kill_between_saving_and_replying_loses_nothing(telegram, demo, environment):
    phone, expected, killed = Phone(telegram), Shopper(demo.adviser.catalog), asyncio.Event()

    async def never_delivered():
        await killed.wait()
        raise Refusal(502, "Bad Gateway")

    async with serving(**environment) as first:
        await phone.types("/start")
        telegram.before["sendMessage"].append(never_delivered)
        expected.types("30000")
        phone.type("30000")
        await until(lambda: len(telegram.called("sendMessage")) == 2)
    killed.set()
    assert len(phone.messages) == 1

    async with serving(**environment) as second:
        await until(lambda: not telegram.unconfirmed)
        assert phone.text == expected.message.text
        assert phone.actions == [button.action for button in expected.buttons]
        expected.sends_action(phone.actions[0])
        await phone.taps(phone.actions[0])
        assert (len(phone.messages), phone.text) == (2, expected.message.text)
        second.process.terminate()
        assert await second.exit_code() == 0
    assert TOKEN.partition(":")[2] not in first.log + second.log
    assert "Traceback" not in first.log + second.log


async def test_a_wrong_token_is_one_line_that_names_the_fix(telegram):
    wrong = "4242:AAH-a_mistyped_token"
    async with serving(TELEGRAM_BOT_TOKEN=wrong, TELEGRAM_API_URL=telegram.url) as server:
        assert await server.exit_code() == 1
    _, complaint = server.log.splitlines()
    assert "@BotFather" in complaint and "TELEGRAM_BOT_TOKEN" in complaint
    assert "mistyped" not in server.log
