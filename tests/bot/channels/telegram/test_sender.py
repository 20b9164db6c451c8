"""Any message, however odd, reaches the shopper through the strict double."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from telegram.error import BadRequest

from bot.channels.telegram.formatting import LIMITS, post_of
from bot.channels.telegram.platform import TelegramPlatform
from bot.channels.telegram.transport import open_bot
from bot.delivery.layout import laid_out
from bot.delivery.sender import Sender
from bot.delivery.update import Addressee, Destination
from engine.language.message import Button, Message, Span
from tests.bot.channels.telegram import rules
from tests.bot.channels.telegram.phone import Phone

LINES = ((Span("Kettle"),),)
PICTURE, LINK, OTHER_LINK = (f"https://shop.example/{name}" for name in ("k.jpg", "k", "j"))
CARD = Message(
    LINES, ((Button("Buy", url=LINK), Button("Or", url=OTHER_LINK), Button("Back", "b")),), PICTURE
)


@pytest.fixture
async def bot(telegram):
    async with open_bot(telegram.token, telegram.url, 60) as bot:
        yield bot


@pytest.fixture
def shown(telegram, bot, demo):
    phone = Phone(telegram)
    phone.type("/start")

    async def show(message, **destination):
        sender, to = (
            Sender(TelegramPlatform(bot, demo), demo),
            Destination(str(phone.chat), **destination),
        )
        await sender.reply(to, message)
        await sender.answer_tap(to, message.toast)
        return phone

    return show


def picture_on(phone):
    return phone.messages[-1]["link_preview_options"].get("url")


async def test_markup_stays_text_and_styles_cover_their_own_words(shown):
    name = "<b>🫖 & *co*</b>"
    phone = await shown(Message(((Span("🙂 "),), (Span(name, bold=True), Span("9", italic=True)))))
    assert phone.text == f"🙂 \n{name}9"
    styles = [(e["type"], rules.covered(phone.text, e)) for e in phone.messages[-1]["entities"]]
    assert styles == [("bold", name), ("italic", "9")]


async def test_a_picture_is_a_large_preview_that_an_edit_can_take_away(shown):
    phone = await shown(CARD)
    assert picture_on(phone) == PICTURE
    assert phone.messages[-1]["link_preview_options"]["prefer_large_media"]
    await shown(Message(LINES), editable=phone.messages[-1]["message_id"])
    assert [message["link_preview_options"] for message in phone.messages] == [
        {"is_disabled": True}
    ]


@pytest.mark.parametrize("editing", [False, True])
@pytest.mark.parametrize("disliked", [{PICTURE}, {LINK}, {OTHER_LINK}, {PICTURE, LINK}])
async def test_a_refused_address_costs_only_itself(telegram, shown, disliked, editing):
    phone = await shown(Message(LINES))
    telegram.disliked = disliked
    await shown(CARD, editable=phone.messages[-1]["message_id"] if editing else None)
    kept = {picture_on(phone), *(button.get("url") for button in phone.buttons)} - {None}
    assert kept == {PICTURE, LINK, OTHER_LINK} - disliked
    assert (phone.actions, len(phone.messages)) == (["b"], 1 if editing else 2)


@pytest.mark.parametrize("reason", ["wrong type of the web page content", "NOT_YET_INVENTED"])
async def test_a_picture_is_left_out_whatever_the_refusal_says(telegram, shown, reason):
    telegram.disliked, telegram.picture_refusal = {PICTURE}, reason
    phone = await shown(CARD)
    assert (phone.text, picture_on(phone), len(phone.buttons)) == ("Kettle", None, 3)


async def test_a_refusal_that_no_address_can_have_caused_costs_one_call(telegram, shown):
    phone = await shown(CARD, editable="404")
    await shown(CARD, editable=phone.messages[-1]["message_id"])
    assert [picture_on(phone), len(phone.messages)] == [PICTURE, 1]
    telegram.blocked.add(phone.chat)
    await shown(CARD)
    assert [method for method, _ in telegram.calls] == ["editMessageText", "sendMessage"] * 2


@pytest.mark.parametrize(
    "address",
    ["/k", "shop.example/k", "http://localhost/k", "javascript:a()", "tg://x.y", "http://[", ""],
)
async def test_an_unsound_address_is_never_sent(shown, address):
    phone = await shown(Message(LINES, ((Button("Buy", url=address),),), address))
    assert (phone.text, phone.buttons, picture_on(phone)) == ("Kettle", [], None)


async def test_a_space_in_an_address_is_mended(shown):
    phone = await shown(Message(LINES, picture=" https://shop.example/red kettle.jpg"))
    assert picture_on(phone) == "https://shop.example/red%20kettle.jpg"


async def test_rows_are_mirrored_for_right_to_left_readers(shown):
    rows = ((Button("1", "a"), Button("2", "b")), (Button("3", "c"),))
    assert (await shown(Message(LINES, rows))).actions == ["a", "b", "c"]
    assert (await shown(Message(LINES, rows, right_to_left=True))).actions == ["b", "a", "c"]


async def test_too_much_of_everything_is_cut(telegram, shown):
    telegram.taps["tap"] = None
    lines = ((Span("🫖" * 15, bold=True),),) * 300
    buttons = (tuple(Button("é" * 500, str(number)) for number in range(150)),)
    phone = await shown(Message(lines, buttons, toast="🫖" * 300), tap="tap")
    assert phone.text.startswith("🫖" * 15) and phone.text.endswith("…")
    assert phone.actions == [*map(str, range(99)), "more|99"]
    assert telegram.taps["tap"].startswith("🫖")


TEXT = st.builds(
    str.__mul__, st.text("a🫖<\n \0\ud83d\u202e…", max_size=4), st.sampled_from([1, 700])
)
SPAN = st.builds(Span, TEXT, st.booleans(), st.booleans())


@settings(derandomize=True, max_examples=80, deadline=None, database=None)
@given(st.lists(st.lists(SPAN, max_size=3), max_size=3), TEXT)
def test_any_text_obeys_the_rules(lines, label):
    message = laid_out(Message(lines, ((Button(label, "a"),),)), LIMITS, "More")
    rules.check_content(post_of(message))
    rules.check_content(post_of(message, addressee=Addressee("7", label)))


@pytest.mark.parametrize(
    "request_",
    [
        {"text": " "},
        {"text": "x" * 4097},
        {"parse_mode": "HTML"},
        {"text": "🫖", "entities": [{"type": "bold", "offset": 0, "length": 1}]},
        {"reply_markup": {"inline_keyboard": [[{"text": "x", "callback_data": "é" * 33}]]}},
        {"reply_markup": {"inline_keyboard": [[{"text": "x", "url": "http://localhost"}]]}},
    ],
)
async def test_the_double_is_strict(telegram, bot, request_):
    Phone(telegram, user=1).type("/start")
    with pytest.raises(BadRequest):
        await bot.send_message(1, "x", api_kwargs=request_)
    assert telegram.faults.pop()
