"""The handshake, signatures, batches and redelivery."""

import asyncio
import json

import pytest

from bot.channels.whatsapp import webhook
from bot.conversation.repository import Repository
from bot.store.store import StoreUnavailable
from tests.bot.channels.whatsapp.double import VERIFY_TOKEN, batch_of, signed
from tests.bot.channels.whatsapp.phone import WhatsAppPhone, running, text_of
from tests.bot.owner.people import eventually
from tests.bot.processes import until


async def posted(meta, url, body, headers=None):
    headers = signed(body) if headers is None else headers
    async with meta.client.post(f"{url}/whatsapp", data=body, headers=headers) as response:
        return response.status


async def test_the_handshake_echoes_the_challenge_only_for_the_right_token(meta, demo, vault):
    async def answer(mode, token):
        query = {"hub.mode": mode, "hub.verify_token": token, "hub.challenge": "<b>1158</b>"}
        async with meta.client.get(f"{url}/whatsapp", params=query) as response:
            return response.status, response.content_type, await response.text()

    async with running(meta, demo, vault) as url:
        assert await answer("subscribe", VERIFY_TOKEN) == (200, "text/plain", "<b>1158</b>")
        for wrong in (("subscribe", "é"), ("subscribe", ""), ("unsubscribe", VERIFY_TOKEN)):
            assert (await answer(*wrong))[::2] == (403, "")


async def test_only_the_very_bytes_that_were_signed_are_taken(meta, phone, demo, vault, caplog):
    body = batch_of(phone.value("text", {"body": "SUV é"}))
    respelled = json.dumps(json.loads(body), ensure_ascii=False).encode()
    async with running(meta, demo, vault) as url:
        for headers in ({}, signed(body, "another secret"), signed(respelled)):
            assert await posted(meta, url, body, headers) == 403
        assert await posted(meta, url, b" " * (webhook.LARGEST_BATCH + 1)) == 413
        for nonsense in (b"{", b"[]", b'{"entry": 1}', b"[" * 100_000):
            assert await posted(meta, url, nonsense) == 400
        assert phone.messages == [] and caplog.text.count("WHATSAPP_APP_SECRET") == 1
        assert await posted(meta, url, body + b" " * 2 * 2**20) == 200
        await until(lambda: phone.messages)


async def test_every_message_of_a_batch_is_answered_once_and_in_its_order(meta, demo, vault):
    async def nothing_waits():
        return await vault.slot("whatsapp-inbox").read() is None

    ann, bob = WhatsAppPhone(meta, 1), WhatsAppPhone(meta, 2, hidden=True)
    first = ann.value("text", {"body": "SUV"}, timestamp="100")
    both = ann.value("text", {"body": "under 40000 \ud83d"}, timestamp="101")
    for part, items in bob.value("text", {"body": "/help"}).items():
        both[part] += [None, {"id": {}}, *items]
    body = batch_of(both, first, first)
    async with running(meta, demo, vault) as url, running(meta, demo, vault) as other:
        assert await asyncio.gather(*(posted(meta, u, body) for u in (url, other))) == [200, 200]
        await until(lambda: len(ann.messages) == 2 and bob.messages)
        assert await posted(meta, other, body) == 200
        await eventually(nothing_waits)
    assert ["40,000" in text_of(sent) for sent in ann.messages] == [False, True]
    assert [sent.get("to") for sent in ann.messages] == [ann.number] * 2
    assert [(sent.get("to"), sent["recipient"]) for sent in bob.messages] == [(None, bob.chat)]


async def test_a_shopper_who_hides_their_number_keeps_their_place(meta, phone, demo, vault):
    async with running(meta, demo, vault):
        await phone.types("SUV")
        phone.number = None
        assert "So far: SUV" in await phone.types("results")


async def test_what_needs_no_reply_costs_none(meta, phone, demo, vault):
    album = [phone.value("image", {"id": "1"}, timestamp="1000") for _ in range(3)]
    quiet = [
        phone.value("reaction", {"emoji": "👍", "message_id": "wamid.out0"}),
        phone.value("system", {"type": "user_changed_user_id"}),
        phone.value("text", {"body": "hi"}, group_id="Y2FwaV9ncm91cA"),
        {"statuses": [{"id": "another program's", "status": "failed", "errors": [{"code": 190}]}]},
    ]
    async with running(meta, demo, vault) as url:
        await phone.types("SUV")
        elsewhere = batch_of(phone.value("text", {"body": "hi"}), number_id="7")
        for body in (elsewhere, batch_of(*quiet, *album)):
            assert await posted(meta, url, body) == 200
        await phone.sends("unsupported", {"type": "poll_creation"})
        assert "Got it" in await phone.sends("image", {"id": "2", "caption": "under 40000"})
    assert ["only read text" in text_of(sent) for sent in phone.messages[1:]] == [True, True, False]


@pytest.mark.parametrize("failing", ["read", "swap"])
async def test_nothing_is_confirmed_until_it_is_stored(
    meta, phone, demo, store, vault, monkeypatch, failing
):
    async def away(*_):
        raise StoreUnavailable

    body = batch_of(phone.value("text", {"body": "SUV"}))
    async with running(meta, demo, vault) as url:
        with monkeypatch.context() as outage:
            outage.setattr(webhook, "PATIENCE_SECONDS", 0.15)
            outage.setattr(store, failing, away)
            assert await posted(meta, url, body) == 503 and phone.messages == []
        assert await posted(meta, url, body) == 200
        await until(lambda: phone.messages)
    record = await Repository(vault, "whatsapp").read(f"{phone.chat}:{phone.chat}")
    assert len(record.deliveries) == len(phone.messages) == 1
