"""Shoppers on WhatsApp, with one message for each turn."""

from urllib.parse import parse_qs, urlsplit

import pytest

from bot.analytics.figures import recent_figures
from bot.conversation.aid import LARGEST_VOICE
from bot.conversation.repository import Repository
from bot.owner.links import links_for
from engine.dialogue.session import Session
from engine.language.locales import Locales
from tests.bot.channels.whatsapp.phone import running
from tests.bot.model.double import KEY, ModelDouble
from tests.bot.processes import until


async def session_of(vault, phone):
    return (await Repository(vault, "whatsapp").read(f"{phone.chat}:{phone.chat}")).session


async def test_from_hello_to_a_card_with_its_picture_and_link(meta, phone, lamps, vault):
    async with running(meta, lamps, vault):
        await phone.types("Hello")
        await phone.types("red")
        await phone.types("results")
        assert phone.options["1. Lamp 0"]["description"].startswith("$20")
        card = await phone.presses("1. Lamp 0")
        assert card.startswith("*Lamp 0* · $20") and phone.picture == "https://shop.example/0.jpg"
        assert card.endswith(
            "*Buy*\nhttps://shop.example/0?utm_source=whichone&utm_medium=whatsapp"
        )
        assert list(phone.options) == ["☆ Save", "Next ›", "More actions"]
        assert await phone.presses("More actions") == "What else would you like to do?"
        assert "It lights a whole room. " * 20 in await phone.presses("More about it")
    assert len(meta.attempts) == 6
    figures = await recent_figures(vault, lamps.adviser.voice(), 1, lamps.adviser.reader)
    assert [(row.label, row.number) for row in figures.lists["channels"]] == [("WhatsApp", 1)]


async def test_a_card_keeps_its_link_whole_and_the_rest_of_its_text_follows(
    meta, phone, lamps, vault
):
    async with running(meta, lamps, vault):
        card = await phone.types("/start p-2")
        assert "a_b" * 280 in card and phone.picture and "It lights" not in card
        assert "It lights" in await phone.presses("More actions")
        assert "shop.example/1?" in await phone.types("/start p-1") and phone.picture is None


async def test_answers_have_their_counts_and_changes_say_what_they_change(meta, phone, demo, vault):
    async with running(meta, demo, vault):
        await phone.types("Hello")
        assert phone.options["Big family"]["description"] == "16 cars"
        await phone.types("SUV")
        await phone.types("change answers")
        assert phone.options["✕ Drop"]["description"] == "Body: SUV"


async def test_an_old_tap_changes_nothing_and_says_so(meta, phone, demo, vault):
    async with running(meta, demo, vault):
        await phone.types("Hello")
        old = phone.actions
        await phone.presses("Big family")
        present, before = phone.text, await session_of(vault, phone)
        for action in (*old, f"more|{old[0]}", "more|", "forged", "x" * 300):
            remark, _, screen = (await phone.taps(action)).partition("\n\n")
            assert "earlier step" in remark and screen == present
        assert await session_of(vault, phone) == before


async def test_buttons_from_before_a_deletion_do_not_pass_for_new_ones(meta, phone, demo, vault):
    async with running(meta, demo, vault):
        await phone.types("Hello")
        old = phone.options["Big family"]["id"]
        await phone.types("Delete my data")
        assert "What do you need it for?" in await phone.presses("Start again")
        assert "earlier step" in await phone.taps(old)
        assert "seats" in await phone.presses("Big family")


async def test_a_tap_that_only_marks_something_shows_in_the_text(meta, phone, lamps, vault):
    async with running(meta, lamps, vault):
        await phone.types("/start p-0")
        assert "★ Saved" in await phone.presses("Save")
        await phone.types("all matches")
        await phone.types("compare")
        assert "Ticked: Lamp 0" in await phone.presses("Lamp 0")


async def test_the_language_follows_what_is_written_until_one_is_chosen(meta, phone, demo, vault):
    async with running(meta, demo, vault):
        assert "Welcome" in await phone.types("/start")
        assert "presupuesto" in await phone.types("hola, busco un coche de siete plazas")
        for neutral in ("Toyota", "ok", "/start"):
            await phone.types(neutral)
        assert phone.messages[-1]["interactive"]["action"]["button"] == "Elegir"
        await phone.types("ich brauche ein Auto für die Familie")
        await phone.types("Sprache")
        await phone.presses("Türkçe")
        await phone.types("I want something cheaper please")
    assert "Seç" in str(phone.messages[-1]) and (await session_of(vault, phone)).language == "tr"


@pytest.mark.parametrize("language", Locales.shipped().languages)
async def test_every_word_that_the_bot_tells_a_shopper_to_type_works(
    meta, phone, demo, vault, language
):
    voice = demo.adviser.voice(language)
    words = voice.say("whatsapp-hint").partition(":")[2].replace("،", ",").split(",")
    async with running(meta, demo, vault):
        await phone.types("/start")
        await phone.taps(f"0|speak|{language}")
        for word, command in zip(words, ("/help", "/language", "/privacy"), strict=True):
            assert await phone.types(word) == await phone.types(command)
        assert voice.say("command-forget") in phone.text
        assert await phone.types("forget") == await phone.types("/privacy")
        assert voice.say("forgotten") in await phone.types(voice.say("command-forget") + "!")
    assert await session_of(vault, phone) == Session()


async def test_links_open_afresh_on_a_product_a_wish_or_the_start(meta, phone, demo, vault):
    def draft(wanted):
        [found] = links_for(demo.adviser, demo.adviser.voice(), wanted)
        address = urlsplit(links["whatsapp"](found.payload))
        assert address[:3] == ("https", "wa.me", "/15550783881") and "+" not in address.query
        return parse_qs(address.query)["text"][0]

    async with running(meta, demo, vault, links := {}):
        await until(lambda: links)
        assert "Welcome" in await phone.types(draft(""))
        assert "seats" in await phone.types("7 seats")
        assert draft("SUV under $40,000") == "» SUV under $40,000"
        opened = await phone.types(draft("SUV under $40,000"))
        assert "SUV" in opened and "$40,000" in opened and "seats" not in opened
        assert draft("1") == "» BMW 8 Series Gran Coupe [p-1]"
        assert "*BMW 8 Series Gran Coupe*" in await phone.types(draft("1") + " thanks")


async def test_a_voice_note_is_heard_and_is_never_a_command(meta, phone, demo, vault):
    async def speaks(media_id):
        about = {"id": media_id, "mime_type": "audio/ogg; codecs=opus", "voice": True}
        return await phone.sends("audio", about)

    meta.media = {"71": b"OggS", "72": b"O" * (LARGEST_VOICE + 1)}
    async with ModelDouble().listening() as model:
        settings = {"whichone_speech_model": "m", "whichone_model_key": KEY}
        async with running(meta, demo, vault, whichone_model_url=model.url, **settings):
            model.replies = ["an SUV", "delete my data"]
            assert "an SUV" in await speaks("71")
            assert "SUV" in await speaks("71")
            for media_id, outcome in (("72", "too-long"), ("gone", "unheard")):
                assert demo.adviser.say(f"voice-{outcome}", "en") in await speaks(media_id)
    assert [sound for *_, sound in model.recordings] == [b"OggS"] * 2
