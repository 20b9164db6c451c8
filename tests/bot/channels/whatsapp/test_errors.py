"""Each class of Meta's errors, in the answer to a call and in a later status."""

import asyncio
from dataclasses import replace

import pytest

from bot.channels.whatsapp import formatting
from bot.channels.whatsapp.platform import WhatsAppPlatform
from bot.delivery import dispatcher
from bot.delivery.outages import Outages
from bot.delivery.throttle import Throttle
from tests.bot.channels.whatsapp.phone import WhatsAppPhone, running, text_of
from tests.bot.channels.whatsapp.rules import MetaRefusal
from tests.bot.owner.people import eventually
from tests.bot.processes import until


async def test_a_passing_refusal_is_tried_again_and_a_lasting_one_is_not(meta, phone, demo, vault):
    passing = [MetaRefusal(code) for code in (4, 80007, 130429, 131056, 131000, 131016, 131057)]
    lasting = [MetaRefusal(code) for code in (131047, 131026, 100, 131008, 131009, 999_999)]
    async with running(meta, demo, vault):
        meta.before = [*passing, MetaRefusal(999_999, 503)]
        await phone.types("SUV")
        assert (len(meta.attempts), len(phone.messages)) == (9, 1)
        meta.before = list(lasting)
        for _ in lasting:
            phone.type("/help")
        await until(lambda: not meta.before)
        assert "So far: SUV" in await phone.types("results")
    assert (len(meta.attempts), len(phone.messages)) == (16, 2)


def test_the_pace_for_one_person_stays_within_metas():
    now, sent = 0.0, 0
    throttle = Throttle(formatting.LIMITS.pace, lambda: now)
    while now < 600:
        wait = throttle.take("ann")
        now, sent = now + wait + 0.001, sent + (not wait)
        assert sent <= 45 + now / 6
    assert sent > 600 / 6


async def test_a_shopper_who_is_held_to_the_pace_delays_nobody_else(
    meta, phone, demo, vault, monkeypatch
):
    limits = replace(formatting.LIMITS, pace=replace(formatting.LIMITS.pace, burst=2))
    monkeypatch.setattr(WhatsAppPlatform, "limits", limits)
    monkeypatch.setattr(dispatcher, "DRAIN_SECONDS", 0)
    async with running(meta, demo, vault):
        for _ in range(3):
            phone.type("/help")
        await until(lambda: len(phone.messages) == 2 and not meta.unconfirmed)
        await WhatsAppPhone(meta, 2).types("/help")
    assert len(phone.messages) == 2 and await vault.slot("whatsapp-inbox").read()


@pytest.mark.parametrize("at_once", [True, False])
async def test_a_card_whose_picture_fails_comes_without_it(meta, phone, lamps, vault, at_once):
    meta.before = [MetaRefusal(131053)] * at_once
    meta.broken_pictures = {"https://shop.example/0.jpg"}
    async with running(meta, lamps, vault):
        assert "https://shop.example/0?" in await phone.types("/start p-0")
        assert "Colour: red" in await phone.types("what colour is it?")
        assert ["header" in sent["interactive"] for sent in meta.attempts] == [True, False, False]
        await phone.types("/start p-3")
        assert phone.picture == "https://shop.example/3.jpg"


async def test_a_screen_that_fails_later_is_sent_again_only_once(meta, phone, demo, vault):
    async with running(meta, demo, vault):
        meta.failures = [131000]
        assert "So far: SUV" in await phone.types("SUV")
        for meta.failures, attempts in (([131000, 131000], 4), ([131026], 5)):
            phone.type("results")
            await until(lambda: not (meta.failures or meta.unconfirmed))
            await asyncio.sleep(0.05)
            assert len(meta.attempts) == attempts
    assert [text_of(sent) for sent in phone.messages] == [phone.text]


@pytest.mark.parametrize(
    ("code", "subcode", "cause"),
    [(190, 463, "token"), (10, 0, "permission"), (100, 33, "access"), (368, 0, "restricted")],
)
async def test_what_is_owed_waits_while_the_owner_must_act(
    meta, phone, demo, vault, code, subcode, cause
):
    async def says(*causes):
        async def check():
            return await Outages(vault).causes() == list(causes)

        await eventually(check)

    async with running(meta, demo, vault, links := {}):
        await until(lambda: links)
        meta.before = [MetaRefusal(code, subcode=subcode)] * 10_000
        phone.type("SUV")
        await says(f"finding-whatsapp-out-{cause}")
        meta.before.clear()
        await says()
    assert len(phone.messages) == 1


@pytest.mark.parametrize(("cause", "is_left"), [("token", False), ("payment", True)])
async def test_a_start_with_a_good_token_ends_only_a_warning_about_the_token(
    meta, demo, vault, cause, is_left
):
    await Outages(vault).note("whatsapp", f"finding-whatsapp-out-{cause}")
    async with running(meta, demo, vault, links := {}):
        await until(lambda: links)
    assert bool(await Outages(vault).causes()) == is_left
