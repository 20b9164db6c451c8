import asyncio

import pytest

from bot.conversation.repository import Repository
from tests.bot.channels.telegram.double import BOT, chat
from tests.bot.channels.telegram.phone import Phone, running
from tests.bot.processes import until
from tests.engine.shopper import Shopper

GROUP, SUPERGROUP = -100, -1_000_000_000_200
NAME = "👤 Shopper\n"
HOW = "\n\nTo write to me in this group, reply to my message."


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
    await second.types("body = SUV", reply_to_message=first.messages[-1], message_thread_id=9)
    assert "SUV" in second.text and "message_thread_id" not in second.messages[-1]
    await first.types("/help")
    expected.types("/help")
    assert first.text == NAME + expected.message.text + HOW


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
        assert first.text == NAME + expected.message.text + HOW
    assert await vault.slot("telegram", f"{GROUP}:2").read() is None


async def test_only_words_meant_for_the_bot_are_answered(telegram, first, expected):
    def by(user):
        return telegram.new_message(GROUP, **{"from": user}, text="…")

    telegram.admin_of.add(GROUP)
    first.type("/start@OtherBot")
    first.type("anyone selling a sedan?")
    first.type("@ShopBotFans seats = 7")
    first.type("seats = 7", reply_to_message=by(first.user))
    first.type(sticker={})
    await first.types("/start")
    await first.types("body = SUV", reply_to_message=by(BOT))
    expected.types("body = SUV")
    assert (len(first.messages), first.text) == (2, NAME + expected.message.text + HOW)


async def test_a_mention_is_answered_only_where_privacy_mode_lets_it_through(telegram, first):
    first.type("@ShopBot body = SUV")
    await first.types("/start")
    assert len(first.messages) == 1 and first.text.endswith(HOW)
    telegram.admin_of.add(GROUP)
    await first.types("@ShopBot body = SUV")
    assert "SUV" in first.text


async def test_a_channels_post_in_its_discussion_group_gets_nothing(telegram, first):
    telegram.admin_of.add(GROUP)
    channel = Phone(telegram, 777000, chat=GROUP)
    forwarded = {"sender_chat": {"id": -7, "type": "channel"}, "is_automatic_forward": True}
    for text in ("/start", "New in! Ask @ShopBot"):
        channel.type(text, **forwarded)
    channel.edit(text="Sold out! Ask @ShopBot")
    await first.types("/start")
    assert [bool(message.get("reply_markup")) for message in first.messages] == [True]


@pytest.mark.parametrize("tapping", [False, True])
async def test_an_owed_reply_follows_the_group_to_its_supergroup(telegram, first, tapping):
    async def upgrade():
        telegram.upgrade(GROUP, SUPERGROUP, first.user)

    await first.types("/start")
    telegram.before["editMessageText" if tapping else "sendMessage"].append(upgrade)
    update = first.tap(first.actions[0]) if tapping else first.type("/start")
    moved = Phone(telegram, 1, chat=SUPERGROUP)
    await until(lambda: moved.messages)
    await first.confirmed(update)
    await moved.taps(moved.actions[0])
    assert (len(first.messages), len(moved.messages), moved.toast) == (1, 1, "")


async def test_shoppers_keep_their_place_in_the_supergroup(telegram, demo, vault, expected):
    before, after = Phone(telegram, 1, chat=GROUP), Phone(telegram, 1, chat=SUPERGROUP)
    async with running(telegram, demo, vault):
        await before.types("/start")
        await before.types("body = SUV", reply_to_message=before.messages[-1])
        await before.confirmed(telegram.upgrade(GROUP, SUPERGROUP, before.user))
    async with running(telegram, demo, vault):
        await after.types("seats = 7", reply_to_message=before.messages[-1])
        for text in ("body = SUV", "seats = 7"):
            expected.types(text)
        assert [m["text"] for m in after.messages] == [NAME + expected.message.text + HOW]
        await after.types("/forget")
    assert not (await Repository(vault, "telegram").read(f"{GROUP}:1")).packed


async def test_an_anonymous_admin_is_told_why_it_cannot_work(first, demo):
    await first.types("/start", sender_chat=chat(GROUP))
    assert (first.text, first.buttons) == (demo.adviser.say("anonymous-sender", "en"), [])
    first.edit()
    await first.types("/privacy")
    assert len(first.messages) == 2 and "/forget" in first.text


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
