"""Threads and trouble, as owners see them in Telegram and in the dashboard."""

from contextlib import asynccontextmanager

import pytest

from bot.owner.chat import notifier
from tests.bot.channels.telegram import phone as on_telegram
from tests.bot.channels.whatsapp.double import WINDOW_SECONDS
from tests.bot.channels.whatsapp.phone import WhatsAppPhone, running
from tests.bot.channels.whatsapp.rules import MetaRefusal, styled_parts
from tests.bot.owner.dashboard.site import serving
from tests.bot.owner.dashboard.test_inbox import shows
from tests.bot.owner.people import OWNER, Person
from tests.bot.owner.test_threads import gets, having
from tests.bot.processes import until


@pytest.fixture
def owner(telegram, monkeypatch):
    monkeypatch.setattr(notifier, "ROUND_SECONDS", 0.005)
    person = Person(telegram, OWNER)
    assert person.messages == []  # Which also opens their chat.
    return person


@pytest.fixture
def on_both(meta, telegram, lamps, vault):
    @asynccontextmanager
    async def both():
        owners = {"whichone_owners": str(OWNER)}
        async with (
            on_telegram.running(telegram, lamps, vault, **owners),
            running(meta, lamps, vault, telegram_bot_token=telegram.token, **owners),
        ):
            yield

    return both


async def asks(phone, note):
    await phone.types("/start p-3")
    assert "phone number" in await phone.presses("Ask the shop")
    await phone.types(note)
    await phone.presses("Send")


async def test_a_thread_runs_between_whatsapp_and_an_owner_in_telegram(meta, on_both, owner):
    phone = WhatsAppPhone(meta, name="Ana <b>")
    phone.chat = "BR." + "7" * 128
    meta.users[phone.number] = phone.chat
    async with on_both():
        await asks(phone, "Is it bright?")
        request = await gets(owner, "Is it bright?")
        assert f"WhatsApp · Ana <b> · https://wa.me/{phone.number}" in request["text"]
        owner.type("*Very*, and ~5 kg.\n> 40 W", reply_to_message=request)
        await gets(owner, "Your answer was sent")
        assert "│ ∗Very∗, and ∼5 kg.\n│ > 40 W" in phone.text
        assert not any("Very" in part for part in styled_parts(phone.text))
        assert list(phone.options) == ["‹ Back to adviser", "End the conversation"]
        await phone.types("Two, please")
        await gets(owner, "│ Two, please")
        assert "Telegram" not in await phone.types("/stats")


@pytest.mark.parametrize("at_once", [True, False])
async def test_the_owner_learns_that_a_reply_came_too_late(meta, phone, on_both, owner, at_once):
    async with on_both():
        await asks(phone, "Is it bright?")
        await phone.presses("Back to adviser")
        request = await gets(owner, "Is it bright?")
        meta.last_heard[phone.chat] -= WINDOW_SECONDS + 1
        meta.before = [MetaRefusal(131047)] * at_once
        owner.type("Very.", reply_to_message=request)
        told = await gets(owner, "could not be sent: WhatsApp allows replies for only 24 hours")
        assert f"https://wa.me/{phone.number}" in told["text"] and told == owner.messages[-1]
        # They never saw the reply, so what they type is still for the adviser.
        assert "Got it" in await phone.types("blue")
    assert len(having(owner, "could not be sent")) == 1


async def test_a_failure_reported_after_sent_corrects_it(meta, phone, on_both, owner):
    async with on_both():
        await asks(phone, "Is it bright?")
        owner.type("Very.", reply_to_message=await gets(owner, "Is it bright?"))
        await gets(owner, "Your answer was sent")
        reference = {"biz_opaque_callback_data": phone.messages[-1]["biz_opaque_callback_data"]}
        failed = {"id": "wamid.late", "status": "failed", "errors": [{"code": 131026}]} | reference
        meta.push({"statuses": [failed, failed]})
        await gets(owner, "could not be delivered")
        assert "on its way to the shop" in await phone.types("Hello?")
        await gets(owner, "│ Hello?")
    assert len(having(owner, "could not be delivered")) == 1


async def test_owners_are_told_once_of_an_unpaid_account(meta, phone, on_both, owner):
    async with on_both():
        meta.failures = [131042] * 3
        for _ in range(3):
            phone.type("/help")
        await gets(owner, "Meta cannot charge the account")
        await until(lambda: not (meta.failures or meta.unconfirmed))
        assert "Hello" in await owner.says("/start")
    assert len(having(owner, "Meta cannot charge")) == 1


async def test_with_whatsapp_alone_the_dashboard_does_it_all(meta, phone, lamps, vault):
    async with serving(lamps, vault, **meta.settings) as service:
        tab = await service.signed_in()
        async with running(meta, lamps, vault, service.dashboard.messengers):
            await asks(phone, "Is it bright?")
            await tab.opens("connect")
            await shows(tab, "https://wa.me/15550783881?text=Hello")
            await tab.opens("inbox")
            assert f"+{phone.number}" in await tab.follows("Is it bright?")
            await tab.presses("Send", text="Very.")
            await shows(tab, "· Sent")
            assert "│ Very." in phone.text
            meta.last_heard[phone.chat] -= WINDOW_SECONDS + 1
            await tab.presses("Send", text="Still there?")
            await shows(tab, "Could not be sent: WhatsApp allows replies for only 24 hours")
            meta.token = "a new one"
            phone.type("Yes")
            await shows(tab, "the token is wrong or has expired")
            meta.token = meta.settings["whatsapp_token"]
            async with tab.client.get(
                service.url / "owner/qr", params={"channel": "whatsapp"}
            ) as qr:
                assert (qr.status, qr.content_type) == (200, "image/png")
