"""Updates that arrive while the machine's clock is years ahead."""

from datetime import UTC, datetime, timedelta

import pytest
import time_machine

from bot.delivery import dispatcher
from bot.delivery.chat_queue import ChatQueue
from bot.delivery.edits import EditFilter
from bot.delivery.update import Destination, MessageWording, Update
from bot.store.clock import CLOCK
from engine.language.message import Typed
from tests.bot.delivery.services import PagerService
from tests.bot.processes import until

TWO_YEARS = timedelta(730)


@pytest.fixture
def ahead():
    with time_machine.travel(datetime(2030, 6, 1, 12, tzinfo=UTC)) as machine:
        CLOCK.read()
        machine.shift(TWO_YEARS)
        yield machine


def written(delivery, message="1"):
    wording = MessageWording(message, "digest")
    return Update(delivery, "1:1", Typed("hello"), None, Destination("1"), wording=wording)


def test_they_keep_their_place_when_it_is_set_right(ahead):
    (queue := ChatQueue()).add(written("first"))
    ahead.shift(-TWO_YEARS)
    queue.add(written("second"))
    assert queue.first.update.delivery == "first"


async def test_a_reaction_to_one_is_still_no_turn(ahead, vault):
    edits = EditFilter(vault, "telegram")
    assert await edits.unless_unchanged(written("first"))
    ahead.shift(-TWO_YEARS)
    assert await edits.unless_unchanged(written("second", message="2"))
    assert await edits.unless_unchanged(written("reaction to the first")) is None


async def test_a_reply_that_keeps_failing_is_given_up_in_time(
    ahead, demo, vault, monkeypatch, caplog
):
    monkeypatch.setattr(dispatcher, "DELIVERY_LIFETIME", timedelta(seconds=0.05))
    monkeypatch.setattr(dispatcher, "DRAIN_SECONDS", 0)
    pager = PagerService()
    pager.mishaps += [pager.passing] * 10**4
    async with pager.running(demo, vault):
        pager.says(1, "/start")
        await until(lambda: "given up after a day" in caplog.text)
