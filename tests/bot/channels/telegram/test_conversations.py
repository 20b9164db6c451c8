"""Whole conversations over HTTP. The engine, asked directly, says what each screen should be."""

import pytest

from engine.language.locales import Locales
from tests.bot.channels.telegram.double import chat
from tests.bot.channels.telegram.phone import VENUE, Phone, running
from tests.bot.processes import until
from tests.engine.shopper import Shopper

PHOTO = [{"file_id": "a", "file_unique_id": "a", "width": 1, "height": 1}]


@pytest.fixture(autouse=True)
async def bot(telegram, demo, vault):
    async with running(telegram, demo, vault):
        yield


@pytest.fixture
async def phone(telegram):
    phone = Phone(telegram)
    await phone.types("/start")
    return phone


@pytest.fixture
def expected(demo):
    return Shopper(demo.adviser.catalog, adviser=demo.adviser, venue=VENUE)


async def test_taps_edit_one_message_all_the_way_to_a_product(phone, expected):
    for _ in range(12):
        assert phone.text == expected.message.text
        assert [button["text"] for button in phone.buttons] == expected.labels
        action = phone.actions[0]
        await phone.taps(action)
        expected.sends_action(action)
        assert phone.toast is not None
        if "|card|" in action:
            break
    else:
        pytest.fail("no product was reached")
    assert [message["text"] for message in phone.messages] == [expected.message.text]


@pytest.mark.parametrize("text", ["body = SUV", "/help", "<b>&amp; *x* `"])
async def test_typing_brings_a_new_message(phone, expected, text):
    await phone.types(text)
    expected.types(text)
    assert len(phone.messages) == 2
    assert phone.text == expected.message.text


async def test_a_doubled_tap_counts_once(phone, expected):
    action = phone.actions[0]
    phone.tap(action)
    await phone.taps(action)
    await until(lambda: len(phone.telegram.shown[phone.chat]) == 3)
    expected.sends_action(action)
    expected.sends_action(action)
    assert phone.toast == expected.message.toast
    assert [message["text"] for message in phone.messages] == [expected.message.text]
    assert None not in phone.telegram.taps.values()


@pytest.mark.parametrize("action", ["", "|", "1|is|zz|zz", "1|page|-1", "\U0001f600" * 16])
async def test_a_forged_tap_is_answered_and_changes_nothing(phone, expected, action):
    first = phone.actions[0]
    await phone.taps(action)
    assert phone.toast is not None
    await phone.taps(first)
    expected.sends_action(first)
    assert phone.text == expected.message.text


async def test_a_tap_on_a_deleted_or_inaccessible_message_brings_a_new_one(phone, expected):
    action, deleted = phone.actions[0], phone.messages[0]
    phone.telegram.chats[phone.chat].clear()
    await phone.taps(action, deleted)
    expected.sends_action(action)
    assert [message["text"] for message in phone.messages] == [expected.message.text]

    await phone.taps(phone.actions[0], {"message_id": 1, "date": 0, "chat": chat(phone.chat)})
    assert len(phone.messages) == 2


@pytest.mark.parametrize(("client", "spoken"), [("ru-RU", "ru"), ("xx", "en"), (None, "en")])
async def test_the_language_is_the_clients(telegram, demo, client, spoken):
    phone = Phone(telegram, language=client)
    await phone.types("/start")
    assert phone.text == Shopper(demo.adviser.catalog, spoken).message.text


async def test_a_chosen_language_outranks_the_clients_and_is_remembered(phone, demo):
    await phone.types("/language")
    await phone.taps(next(action for action in phone.actions if action.endswith("|ru")))
    await phone.types("/start")
    assert phone.text == Shopper(demo.adviser.catalog, "ru").message.text


async def test_every_language_has_its_command_menu(telegram, demo):
    languages = ["", *Locales.shipped().languages]
    await until(lambda: len(telegram.menus) == len(languages))
    for code in languages:
        assert telegram.menus[code].items() > demo.adviser.commands(code).items()
        assert telegram.menus[code]["forget"] == demo.adviser.say("command-forget", code)
    assert {"start", "help", "language", "privacy", "forget"} <= set(telegram.menus[""])


@pytest.mark.parametrize("attachment", ["photo", "sticker", "voice", "location", "document"])
async def test_an_attachment_gets_a_reply(phone, expected, attachment):
    await phone.types(**{attachment: {"file_id": "a"}})
    expected.types("")
    assert phone.text == expected.message.text


async def test_a_caption_is_read(phone, expected):
    await phone.types(photo=PHOTO, caption="body = SUV")
    expected.types("body = SUV")
    assert phone.text == expected.message.text


async def test_an_album_gets_one_reply_and_a_service_message_none(phone):
    for _ in range(3):
        phone.type(photo=PHOTO, media_group_id="13579")
    phone.type(message_auto_delete_timer_changed={"message_auto_delete_time": 60})
    phone.telegram.push(some_future_update={"id": 1})
    phone.type("/privacy")
    await until(lambda: "/forget" in phone.text)
    assert len(phone.messages) == 3
