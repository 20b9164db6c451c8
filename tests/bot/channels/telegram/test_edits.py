"""Edited messages. Telegram also reports a reaction as an edit, with the words as they were."""

import pytest

from tests.bot.channels.telegram.phone import VENUE, Phone, running
from tests.bot.processes import until
from tests.engine.shopper import Shopper


@pytest.fixture
async def phone(telegram, demo, vault):
    async with running(telegram, demo, vault):
        yield Phone(telegram)


async def replies(phone):
    """Returns every reply so far, once all that was sent before has had its turn."""
    phone.type("/privacy")
    await until(lambda: phone.messages and "/forget" in phone.text)
    return [message["text"] for message in phone.messages[:-1]]


def answers(demo, *texts):
    shopper, found = Shopper(demo.adviser.catalog, adviser=demo.adviser, venue=VENUE), []
    for text in texts:
        shopper.types(text)
        found.append(shopper.message.text)
    return found


async def test_only_a_prompt_change_of_the_words_is_a_turn(phone, demo):
    phone.type("/start")
    start = phone.written
    phone.type("body = SUV")
    phone.edit()
    phone.edit(start)
    for text in ("body = Sedan", "body = SUV"):
        phone.edit(text=text)
        phone.edit()
    phone.edit(text="seats = 7", seconds_later=3600)
    phone.type("body = SUV")
    turns = "/start", "body = SUV", "body = Sedan", "body = SUV", "body = SUV"
    assert await replies(phone) == answers(demo, *turns)


async def test_a_caption_that_is_added_is_a_turn(phone, demo):
    phone.type("/start")
    phone.type(photo=[{"file_id": "a"}])
    phone.edit()
    phone.edit(caption="body = SUV")
    phone.edit()
    assert await replies(phone) == answers(demo, "/start", "", "body = SUV")


async def test_a_redelivery_is_judged_as_it_first_was(telegram, demo, vault):
    phone = Phone(telegram)
    async with running(telegram, demo, vault, webhook=True):
        updates = [phone.type("body = SUV"), phone.edit(), phone.edit(text="body = Sedan")]
        await phone.confirmed(updates[-1])
        for update in reversed(updates):
            assert await telegram.courier.post(update) == 200
        phone.edit()
        assert len(await replies(phone)) == 2


async def test_another_process_knows_a_reaction(telegram, demo, vault):
    phone = Phone(telegram)
    async with running(telegram, demo, vault):
        await phone.types("body = SUV")
    async with running(telegram, demo, vault):
        phone.edit()
        assert len(await replies(phone)) == 1


async def test_forget_leaves_no_digest_and_no_reaction_undoes_it(phone, vault):
    await phone.types("body = SUV")
    earlier = phone.written
    await phone.types("/forget")
    stored = await vault.slot("telegram-wordings", f"{phone.chat}:{phone.chat}").read()
    assert stored.count(b'"digest":""') == stored.count(b'"digest"') == 2
    phone.edit()
    phone.edit(earlier)
    assert len(await replies(phone)) == 2
