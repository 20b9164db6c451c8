"""The webhook's route, and two replicas on one store."""

import asyncio
from io import BytesIO

import aiohttp
import pytest

from bot.channels.telegram import webhook
from bot.delivery import dispatcher
from bot.store.store import StoreUnavailable
from tests.bot.channels.telegram.phone import Phone, running
from tests.bot.channels.telegram.rules import Refusal
from tests.bot.processes import until


@pytest.fixture
async def replica(telegram, demo, vault):
    async with running(telegram, demo, vault, webhook=True):
        await until(lambda: telegram.webhook)
        yield telegram.courier.replicas[0]


@pytest.fixture
async def replicas(telegram, demo, vault, replica):
    async with running(telegram, demo, vault, webhook=True):
        await until(lambda: len(telegram.called("setWebhook")) > 1)
        yield telegram.courier.replicas


def written(phone, number, text):
    message = phone.telegram.new_message(phone.chat, **{"from": phone.user}, text=text)
    return {"update_id": number, "message": message}


async def test_only_telegram_gets_in_and_only_with_a_sound_body(telegram, replica):
    phone, secret = Phone(telegram), telegram.courier.secret
    async with aiohttp.ClientSession(replica) as client:

        async def status(offered, **body):
            headers = {} if offered is None else {webhook.SECRET_HEADER: offered}
            return (await client.post("/telegram", headers=headers, **body)).status

        for wrong in (None, "", secret[:-1], secret + "0", "é" * len(secret)):
            assert await status(wrong, json=written(phone, 1, "/start")) == 403
        assert await status(secret, data=BytesIO(b" " * 2**21)) == 413
        assert await status(secret, data=b"\xff{") == 400
        assert phone.messages == []
        # More than any visitor may send: what can never succeed must not block Telegram's queue.
        assert {await status(secret, json=[]) for _ in range(200)} == {200}


async def test_an_update_is_handed_back_while_the_store_is_away(
    telegram, replica, store, monkeypatch
):
    async def away(*_):
        raise StoreUnavailable

    phone = Phone(telegram)
    update = written(phone, 1, "/start")
    with monkeypatch.context() as outage:
        outage.setattr(webhook, "PATIENCE_SECONDS", 4 * dispatcher.TICK_SECONDS)
        outage.setattr(store, "swap", away)
        assert await telegram.courier.post(update) == 503
    assert await telegram.courier.post(update) == 200
    await phone.types("/privacy")
    await until(lambda: "/forget" in phone.text)
    assert len(phone.messages) == 2


async def test_replicas_that_start_together_agree_and_leave_the_webhook(telegram, demo, vault):
    # The double refuses the second by itself, but only if it comes within a second.
    telegram.before["setWebhook"] += [None, Refusal(429, "Too Many Requests", retry_after=1)]
    async with (
        running(telegram, demo, vault, webhook=True) as first,
        running(telegram, demo, vault, webhook=True) as second,
    ):
        await until(lambda: len(telegram.called("setWebhook")) == 3)
        assert not first.done() and not second.done()
    assert len({call["secret_token"] for call in telegram.called("setWebhook")}) == 1
    assert telegram.webhook and telegram.token not in telegram.courier.secret


async def test_an_update_at_both_replicas_and_then_again_gets_one_reply(telegram, replicas):
    phone, post = Phone(telegram), telegram.courier.post
    update = written(phone, 1, "/start")
    for _ in range(2):
        assert await asyncio.gather(*(post(update, url) for url in replicas * 2)) == [200] * 4
    await post(written(phone, 2, "/privacy"))
    await until(lambda: phone.messages and "/forget" in phone.text)
    assert len(phone.messages) == 2


async def test_a_shopper_stays_in_order_across_replicas(telegram, replicas):
    phone, budgets = Phone(telegram), [f"{thousands},000" for thousands in range(41, 46)]
    released = asyncio.Event()
    telegram.before["sendMessage"] += [Refusal(502, "Bad Gateway"), released.wait]
    for budget in budgets:
        phone.type(f"under ${budget}")
    await until(lambda: not telegram.unconfirmed)
    await asyncio.sleep(4 * dispatcher.TICK_SECONDS)
    assert phone.messages == []
    released.set()
    await until(lambda: len(phone.messages) == len(budgets))
    assert all(budget in m["text"] for budget, m in zip(budgets, phone.messages, strict=True))
