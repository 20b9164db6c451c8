import asyncio

import pytest

from tests.bot.channels.telegram.double import BOT, chat
from tests.bot.channels.telegram.phone import Phone, running
from tests.bot.processes import until
from tests.engine.shopper import Shopper

GROUP = -100
NAME = "👤 Shopper\n"


@pytest.fixture
async def first(telegram, demo, vault):
    async with running(telegram, demo, vault):
        yield Phone(telegram, 1, chat=GROUP)


@pytest.fixture
def second(telegram):
    return Phone(telegram, 2, chat=GROUP)


@pytest.fixture
def expected(demo):
    return Shopper.of(demo.adviser)


async def test_each_person_has_a_session_and_replies_stay_in_the_topic(first, second, expected):
    await first.types("/start@shopbot", message_thread_id=7, is_topic_message=True)
    assert first.messages[-1]["message_thread_id"] == 7
    await second.types("@ShopBot body = SUV", message_thread_id=9)
    assert "SUV" in second.text and "message_thread_id" not in second.messages[-1]
    await first.types("/help")
    expected.types("/help")
    assert first.text == NAME + expected.message.text


async def test_only_its_own_person_can_press_a_button(first, second, expected, demo, vault):
    await first.types("/start")
    for _ in range(2):
        action, shown = first.actions[0], first.messages[-1]
        for message in (shown, {"message_id": 1, "date": 0, "chat": chat(GROUP)}):
            second.tap(action, message)
            assert await until(lambda: second.toast) == demo.adviser.say("not-your-buttons", "en")
        assert first.messages == [shown]
        await first.taps(action)
        expected.sends_action(action)
        assert first.text == NAME + expected.message.text
    assert await vault.slot("telegram", f"{GROUP}:2").read() is None


async def test_only_words_meant_for_the_bot_are_answered(telegram, first, expected):
    def by(user):
        return telegram.new_message(GROUP, **{"from": user}, text="…")

    first.type("/start@OtherBot")
    first.type("anyone selling a sedan?")
    first.type("@ShopBotFans seats = 7")
    first.type("seats = 7", reply_to_message=by(first.user))
    first.type(sticker={})
    await first.types("/start")
    await first.types("body = SUV", reply_to_message=by(BOT))
    expected.types("body = SUV")
    assert (len(first.messages), first.text) == (2, NAME + expected.message.text)


async def test_an_anonymous_admin_is_told_why_it_cannot_work(first, demo):
    await first.types("/start", sender_chat=chat(GROUP))
    assert (first.text, first.buttons) == (demo.adviser.say("anonymous-sender", "en"), [])


async def test_a_pause_for_the_group_holds_for_everyone_in_it(telegram, first, second):
    released = asyncio.Event()
    telegram.before["sendMessage"].append(released.wait)
    first.type("/start")
    await until(lambda: telegram.called("sendMessage"))
    second.type("/privacy")
    await Phone(telegram, 2).types("/start")
    await until(lambda: not telegram.unconfirmed)
    assert first.messages == []
    released.set()
    await until(lambda: len(first.messages) == 2 and "/forget" in second.text)
