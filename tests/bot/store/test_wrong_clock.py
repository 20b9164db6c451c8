"""A clock that is years out for a while, and a shop that really was off."""

import sqlite3
import time
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pytest
import time_machine

from bot.analytics.totals import Totals
from bot.analytics.waiting_phrases import WaitingPhrases
from bot.app.settings import Settings
from bot.conversation.record import Record
from bot.conversation.repository import Repository
from bot.conversation.turn_input import TurnInput
from bot.conversation.turns import Conversations
from bot.delivery.inbox import Inbox
from bot.delivery.update import Destination, Update
from bot.model.allowance import take_call
from bot.owner.owners import AT_THE_TERMINAL
from bot.owner.sign_ins import SignIns
from bot.requests.queue import RequestQueue
from bot.requests.reception import Reception
from bot.requests.thread import ThreadLine
from bot.requests.threads import Threads
from bot.store.clock import CLOCK, Reading
from bot.store.clock_record import record_clock
from bot.store.lease import Lease
from engine.dialogue.effects import Measure, Unlisted
from engine.dialogue.session import Session
from engine.language.message import Typed
from tests.bot.clocks import days_pass
from tests.bot.owner.test_requests import WEB, asks, pressing
from tests.bot.shops import open_vault

DAY, TWO_YEARS = 86_400, timedelta(730)
SUNROOF = [Unlisted(Measure.UNREAD, "sunroof")]


@pytest.fixture
def machine():
    with time_machine.travel(datetime(2030, 6, 1, 12, tzinfo=UTC)) as machine:
        yield machine


@asynccontextmanager
async def process(*, records=True, **settings):
    CLOCK.resume(None)
    async with open_vault(Settings(**settings), "shop") as vault:
        if records:
            await record_clock(vault)
        yield vault


def keys_on_disk(home):
    with closing(sqlite3.connect(home / "data" / "whichone.sqlite3")) as database:
        return {key.split(":")[2] for (key,) in database.execute("SELECT key FROM entries")}


async def business(shop, vault, shopper):
    """Stores one of everything, and runs all that deletes. Returns an owner's session."""
    chat, sign_ins = Conversations(shop, vault, WEB), SignIns(vault, [])
    await chat.turn(TurnInput("ann", uuid4().hex, Typed("/help"), "en"))
    card = await chat.turn(TurnInput(shopper, uuid4().hex, Typed("/start p-k1"), "en"))
    save = next(b.label for row in card.buttons for b in row if "Save" in b.label)
    await chat.turn(TurnInput(shopper, uuid4().hex, pressing(card, save), "en"))
    assert "on its way" in await asks(chat, shopper)
    await WaitingPhrases(vault).typed(shopper, "1", SUNROOF)
    await RequestQueue(vault).clear_out(["7"])
    await sign_ins.start("")
    return await sign_ins.begin((await sign_ins.link(AT_THE_TERMINAL)).partition("=")[2])


async def assert_nothing_is_lost(vault, session):
    for shopper in ("ann", "ben"):
        assert (await Repository(vault, "web").read(shopper)).session.profile()
        assert (await (threads := Threads(vault)).read(threads.id_of(f"web:{shopper}"))).lines
    await RequestQueue(vault).clear_out(["7"])
    assert len((await RequestQueue(vault).read()).requests) == await threads.waiting() == 2
    assert len(await WaitingPhrases(vault).typed("cyd", "1", SUNROOF)) == 3
    assert await SignIns(vault, []).owner_of(session) == AT_THE_TERMINAL
    assert any(day["started"] for day in (await Totals(vault).of_last(4)).values())


@pytest.mark.parametrize("error", [TWO_YEARS, -TWO_YEARS], ids=["ahead", "behind"])
@pytest.mark.parametrize("on_redis", [False, True], ids=["sqlite", "redis"])
@pytest.mark.parametrize("restarts", [False, True], ids=["running", "starting"])
async def test_all_is_there_when_the_clock_is_right_again(
    request, shop, machine, error, on_redis, restarts
):
    store = {"redis_url": request.getfixturevalue("redis_server").url} if on_redis else {}
    async with process(**store) as vault:
        session = await business(shop, vault, "ann")
        machine.shift(error)
        if not restarts:
            await business(shop, vault, "ben")
            await record_clock(vault)
    if restarts:
        async with process(**store) as vault:
            await business(shop, vault, "ben")
    machine.shift(-error)
    async with process(**store) as vault:
        days_pass(machine, 2)  # Long enough for any jump to be believed.
        await assert_nothing_is_lost(vault, session)


async def test_a_store_with_no_record_of_the_time_is_spared_too(shop, machine):
    async with process(records=False) as vault:
        session = await business(shop, vault, "ann")
    machine.shift(TWO_YEARS)
    async with process() as vault:
        await business(shop, vault, "ben")
    machine.shift(-TWO_YEARS)
    async with process() as vault:
        await assert_nothing_is_lost(vault, session)


async def test_after_a_real_absence_old_data_leaves_the_disk_in_a_day(home, shop, machine):
    async with process() as vault:
        session = await business(shop, vault, "ann")
    machine.shift(TWO_YEARS)
    async with process() as vault:
        assert await SignIns(vault, []).owner_of(session) is None
        await vault.slot("written-since").write(b"v", timedelta(30))
        days_pass(machine, 1)
        await record_clock(vault)
    assert keys_on_disk(home) == {"clock", "key-ring", "sign-ins", "written-since"}


async def test_what_was_written_ahead_expires_as_if_it_were_written_now(home, machine):
    async with process() as vault:
        machine.shift(TWO_YEARS)
        await vault.slot("session").write(b"v", timedelta(30))
        machine.shift(-TWO_YEARS)
        for days, is_kept in [(0, True), (29, True), (2, False)]:
            days_pass(machine, days)
            await record_clock(vault)
            assert ("session" in keys_on_disk(home)) == is_kept


async def test_nothing_that_was_written_ahead_blocks_or_lingers(shop, machine):
    dead, living = Lease(1, 12.5), Lease(2, 12.5)
    async with process() as vault:
        queue, threads, chat = RequestQueue(vault), Threads(vault), Conversations(shop, vault, WEB)
        machine.shift(TWO_YEARS)
        for _ in range(5):
            await asks(chat, "ann")
        assert await queue.claim("7", dead)
        record = Record().after("1", Session(), None).leased("1", dead)
        update = Update("1", "1:1", Typed(""), None, Destination("1"))
        await Inbox(vault, "telegram", dead).keep([update])
        assert await take_call(vault, "ann", 1)
        link = await SignIns(vault, []).link(AT_THE_TERMINAL)
        await Reception(vault, has_messenger=False).note_look()
        machine.shift(-TWO_YEARS)

        assert await queue.claim("7", living) and not record.is_leased_against(living)
        assert await Inbox(vault, "telegram", living).keep([]) == [update]
        assert await take_call(vault, "ann", 1)
        assert await queue.objection("web:ann", anonymous=True) is None
        assert not await SignIns(vault, []).is_unspent(link.partition("=")[2])
        reply = ThreadLine(receipt="r", kind="message", owner="7")
        reply = await threads.from_owner(threads.id_of("web:ann"), reply)
        assert reply.number // 1000 <= time.time() + 1
        await chat.turn(TurnInput("ann", "forget", Typed("/forget"), "en"))
        assert not (await queue.read()).requests and not (await threads.index()).threads
        await Reception(vault, has_messenger=False).refresh()
        days_pass(machine, 15)
        await (reception := Reception(vault, has_messenger=False)).refresh()
        assert not reception.invites()


def test_a_wrong_clock_cannot_use_the_wait_of_a_real_absence():
    nearly_believed = Reading(0).after(0, 3 * DAY).after(DAY - 1, 4 * DAY - 1)
    assert nearly_believed.after(1, 700 * DAY).trusted == 4 * DAY


def test_a_shop_that_is_off_each_night_catches_up_after_a_weekend():
    reading, hours = Reading(0).after(0, 3 * DAY), 8 * 3600
    for day in (3, 4, 5):
        reading = reading.after(0, day * DAY).after(hours, day * DAY + hours)
    assert reading == Reading(5 * DAY + hours)
