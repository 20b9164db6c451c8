"""The model on each channel, voice notes, and the doctor."""

import asyncio
import io
from functools import partial

import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer
from rich.console import Console

from bot.app.settings import read_settings
from bot.channels.terminal import talk
from bot.channels.web.routes import application
from bot.cli.diagnosis import findings
from bot.conversation.aid import Recording, with_inference
from bot.conversation.record import Record
from bot.conversation.turn_input import TurnInput
from bot.conversation.turns import Conversations
from bot.delivery.update import VoiceNote
from bot.errors import SetupError
from bot.model.caller import ModelCaller
from engine.dialogue.places import Requesting
from engine.dialogue.session import Moment, Session
from engine.language.message import Typed
from tests.bot.channels.telegram.phone import Phone, running
from tests.bot.delivery.pager import Pager
from tests.bot.model.double import KEY
from tests.bot.model.test_turns import TOASTER, VAGUE, VENUE
from tests.bot.processes import until
from tests.bot.shops import kettles


@pytest.fixture
def connected(model, monkeypatch):
    settings = {"MODEL_URL": f"{model.url}/", "MODEL": "a", "MODEL_KEY": KEY, "SPEECH_MODEL": "b"}
    for name, value in settings.items():
        monkeypatch.setenv(f"WHICHONE_{name}", value)


async def test_a_voice_note_in_telegram(connected, model, telegram, shop, vault):
    phone, telegram.files["v"] = Phone(telegram), b"OggS"
    voice = {"file_id": "v", "duration": 60, "file_size": 4}
    model.replies += [VAGUE, TOASTER, "/forget", web.Response(status=500)]
    async with running(telegram, shop, vault):
        await phone.types(voice=voice)
        assert f"I heard: “{VAGUE}”" in phone.text and "“toaster”" in phone.text
        assert model.recordings == [("b", "voice.ogg", b"OggS")]
        await phone.types(voice=voice)
        assert "Deleted" not in phone.text
        for unusable in (voice, voice | {"file_id": "gone"}):
            await phone.types(voice=unusable)
            assert "couldn’t make out" in phone.text
        fetched = len(telegram.called("getFile"))
        for excess in ({"duration": 61}, {"file_size": 2**21}):
            await phone.types(voice=voice | excess)
            assert "too long" in phone.text
        assert len(telegram.called("getFile")) == fetched


@pytest.mark.parametrize(("speech", "reply"), [("b", "I heard"), ("", "only read text")])
async def test_a_voice_note_on_another_platform(model, shop, vault, speech, reply):
    model.replies.append("red kettle")
    async with (pager := Pager()).running(shop, vault, model=model.options(speech=speech)):
        pager.push("ann", Typed(""), VoiceNote("sound"))
        await until(lambda: pager.chats["ann"])
    assert reply in pager.chats["ann"][0].text


async def test_a_voice_note_is_transcribed_once_and_never_if_for_the_shop(model, shop, vault):
    note = Recording(1, 1, "audio/ogg", partial(asyncio.sleep, 0, b"OggS"))
    writing = Session(Moment(place=Requesting(shop.adviser.catalog.product(0).key)))
    await vault.slot("test", "8").write(Record(writing.dump()).dump())
    model.replies.append("red kettle")
    turn = Conversations(shop, vault, VENUE, model.options()).turn
    first, again, _ = [await turn(TurnInput(s, "1", Typed(""), "en", None, note)) for s in "778"]
    assert first == again and "red kettle" in first.text and len(model.recordings) == 1


async def test_the_web_chat_asks_and_the_json_api_does_not(connected, model, shop, vault):
    model.replies.append(TOASTER)
    async with TestClient(TestServer(application(shop, vault, read_settings().web))) as client:
        advice = await client.post("/api/recommend", json={"text": VAGUE})
        assert (await advice.json())["unread"] == ["snazzy"] and not model.requests
        session = (await (await client.post("/api/chat/sessions")).json())["session"]
        bearer, turn = {"Authorization": f"Bearer {session}"}, {"delivery": 1, "text": VAGUE}
        reply = await client.post("/api/chat/turns", json=turn, headers=bearer)
        assert "toaster" in await reply.text()


async def test_the_terminal_asks(model, shop):
    def ask():
        if model.requests:
            raise EOFError
        return VAGUE

    model.replies.append(TOASTER)
    console = Console(file=(shown := io.StringIO()))
    aid = partial(with_inference, ModelCaller(model.options()))
    await asyncio.to_thread(talk, shop.adviser, "en", console, ask, aid)
    assert "“toaster”" in shown.getvalue()


async def test_the_doctor_checks_both_models(connected, model, home, monkeypatch):
    async def found():
        return {f.subject: f async for f in findings("k.csv") if f.subject in ("model", "speech")}

    (home / "k.csv").write_text(kettles())
    assert [finding.verdict for finding in (await found()).values()] == ["ok", "ok"]
    monkeypatch.setenv("WHICHONE_MODEL_KEY", "sk-hunter3")
    fixes = [finding.text for finding in (await found()).values()]
    assert all("WHICHONE_MODEL_KEY" in fix and "hunter" not in fix for fix in fixes)


@pytest.mark.parametrize(
    ("name", "value"),
    [("URL", ""), ("URL", "http://me:hunter2@127.0.0.1/v1"), ("KEY", "Bearer hunter2")],
)
def test_a_wrong_setting_is_named_and_not_quoted(connected, monkeypatch, name, value):
    assert KEY in read_settings().secrets and KEY not in repr(read_settings().model)
    monkeypatch.setenv(f"WHICHONE_MODEL_{name}", value)
    with pytest.raises(SetupError, match=f"^WHICHONE_MODEL_{name}: (?!.*hunter)"):
        read_settings()
