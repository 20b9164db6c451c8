"""The faults that only Telegram has, by polling and by webhook."""

from itertools import count

import pytest

from tests.bot.channels.telegram.phone import Phone, running
from tests.bot.channels.telegram.rules import Refusal
from tests.bot.processes import until


@pytest.fixture(params=["polling", "webhook"])
async def phone(request, telegram, demo, vault):
    async with running(telegram, demo, vault, webhook=request.param == "webhook"):
        yield Phone(telegram)


async def test_failed_polls_are_tried_again(telegram, demo, vault):
    conflict = Refusal(409, "Conflict: terminated by other")
    telegram.before["getUpdates"] += [Refusal(502, "Bad Gateway"), conflict]
    async with running(telegram, demo, vault):
        await Phone(telegram).types("/start")
    assert len(telegram.called("getUpdates")) > 2


async def test_an_expired_tap_still_moves_the_conversation(telegram, phone):
    await phone.types("/start")
    before = phone.text
    telegram.before["answerCallbackQuery"].append(Refusal(400, "Bad Request: query is too old"))
    phone.tap(phone.actions[0])
    await until(lambda: phone.text != before)


async def test_an_update_that_cannot_be_read_costs_only_itself(phone, caplog):
    phone.type({"from_a_later_bot_api": "private words"})
    phone.type("half a pair: \ud83d")
    phone.type(voice={"file_id": "a", "duration": float("inf")})
    await phone.types("/start")
    assert len(phone.messages) == 1
    assert caplog.text.count("could not be read") == 3 and "private words" not in caplog.text


async def test_update_ids_may_start_again_lower(telegram, phone):
    await phone.types("/start")
    telegram.update_ids = count(5)
    await phone.types("/help")
    assert len(phone.messages) == 2
