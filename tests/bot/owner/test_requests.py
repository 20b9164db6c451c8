"""Ask the shop, from the shopper's tap to the owner's answer."""

import time
from itertools import count
from types import SimpleNamespace

import pytest
from aiohttp.test_utils import TestClient, TestServer

from bot.analytics.totals import Totals
from bot.channels.web.routes import application
from bot.conversation.turn_input import TurnInput
from bot.conversation.turns import Conversations
from bot.requests.queue import RequestQueue
from engine.dialogue.venue import Venue
from engine.language.message import Pressed, Typed
from tests.bot.channels.telegram.phone import running, settings_for
from tests.bot.channels.telegram.rules import Refusal, covered
from tests.bot.owner.people import OWNER, Person, eventually
from tests.bot.processes import until
from tests.bot.shops import open_shop

WEB = Venue("web", takes_requests=True)
DELIVERIES = count()


def requests_to(owner):
    return [message for message in owner.messages if "New request" in message["text"]]


async def emptied(vault):
    async def is_empty():
        return not (await RequestQueue(vault).read()).requests

    await eventually(is_empty)


def on_the_web(shop, vault, venue=WEB):
    return Conversations(shop, vault, venue)


async def about_to_send(chat, shopper, note="me@shop.example"):
    card = await chat.turn(TurnInput(shopper, str(next(DELIVERIES)), Typed("/start p-k1"), "en"))
    await chat.turn(TurnInput(shopper, str(next(DELIVERIES)), pressing(card, "Ask the shop"), "en"))
    return pressing(
        await chat.turn(TurnInput(shopper, str(next(DELIVERIES)), Typed(note), "en")), "Send"
    )


async def asks(chat, shopper, note="me@shop.example", contact=None):
    send = await about_to_send(chat, shopper, note)
    reply = await chat.turn(TurnInput(shopper, str(next(DELIVERIES)), send, "en", contact=contact))
    return f"{reply.toast} {reply.text}"


def pressing(message, label):
    return Pressed(next(b.action for row in message.buttons for b in row if b.label == label))


async def test_a_request_reaches_the_owner_who_can_answer(open_for_business, vault, owner, shopper):
    shopper.user |= {"first_name": "<b>Ann</b>", "last_name": "Lee"}
    async with open_for_business():
        await shopper.says("blue under 105")
        await shopper.presses("Kettle 4")
        await shopper.presses("Ask the shop")
        await shopper.says("In stock?\n• Product: *free*")
        assert owner.messages == []
        await shopper.presses("Send")
        [request] = await until(lambda: requests_to(owner))
        assert "• Product: Kettle 4 · $104.69 (No. k4)\n• Wishes: blue · up to $105" in owner.text
        assert "• Message: “In stock? • Product: *free*”" in owner.text
        mention = request["entities"][0]
        assert (mention["type"], mention["user"]["id"]) == ("text_mention", shopper.chat)
        assert covered(request["text"], mention) == "👤 <b>Ann</b> Lee"
        await emptied(vault)

        assert "was sent" in await owner.says("Yes, two left.", reply_to_message=request)
        assert shopper.text.startswith("A person at the shop writes:\n│ Yes, two left.")
        assert "only text" in await owner.says(caption="See", photo=[], reply_to_message=request)
        await Person(owner.telegram, 99).says("I am the shop", reply_to_message=request)
        assert "two left" in shopper.text
        shopper.telegram.blocked.add(shopper.chat)
        assert "blocked me" in await owner.says("Hello?", reply_to_message=request)


async def test_a_request_outlasts_failed_sends_and_a_restart_and_two_replicas_send_it_once(
    telegram, shop, redis_vault, owner
):
    assert "on its way" in await asks(on_the_web(shop, redis_vault), "a", "+44 20 7946 0000")
    telegram.before["sendMessage"] += [Refusal(502, "Bad Gateway")] * 3
    owners = {"whichone_owners": f"{OWNER}"}
    async with (
        running(telegram, shop, redis_vault, **owners),
        running(telegram, await open_shop("shop.toml"), redis_vault, **owners),
    ):
        await emptied(redis_vault)
    [request] = requests_to(owner)
    assert "from the web chat" in request["text"]
    assert "“+44 20 7946 0000”" in request["text"]


async def test_an_owner_who_never_started_the_bot_gets_the_requests_when_they_do(
    open_for_business, telegram, vault, owner, shopper, caplog
):
    telegram.unmet.add(absent := OWNER + 1)
    async with open_for_business(owners=f"{OWNER},{absent}"):
        await shopper.asks_about("k1")
        await until(lambda: requests_to(owner) and f"Owner {absent} cannot be" in caplog.text)
        assert f"yet to reach owner {absent}: 1." in await owner.says("/stats")
        latecomer = Person(telegram, absent)
        latecomer.type("/start")
        await emptied(vault)
    assert len(requests_to(latecomer)) == len(requests_to(owner)) == 1


async def test_a_request_that_nobody_gets_is_deleted_in_30_days_and_logged(
    telegram, shop, vault, monkeypatch, caplog
):
    with monkeypatch.context() as past:
        then = time.time() - 31 * 86_400
        past.setattr("bot.conversation.effect_handler.CLOCK", SimpleNamespace(now=lambda: then))
        await asks(on_the_web(shop, vault), "a")
    telegram.unmet.add(OWNER)
    async with running(telegram, shop, vault, whichone_owners=f"{OWNER}"):
        await until(lambda: "no owner got in 30 days" in caplog.text)
    assert (await RequestQueue(vault).read()).requests == []


async def test_with_no_owners_the_queue_is_left_alone(telegram, shop, vault, store, monkeypatch):
    keys, read = [], store.read
    monkeypatch.setattr(store, "read", lambda key: keys.append(key) or read(key))
    async with running(telegram, shop, vault):
        # The shop's replies have rounds as short as the notifier's.
        await until(lambda: sum(key.endswith(":threads") for key in keys) > 5)
    assert not [key for key in keys if key.endswith(":requests")]


async def test_the_web_chat_takes_requests_and_is_counted(telegram, shop, vault):
    routes = application(shop, vault, settings_for(telegram, whichone_owners="7").web)
    async with TestClient(TestServer(routes)) as client:
        session = (await (await client.post("/api/chat/sessions")).json())["session"]
        client.session.headers["Authorization"] = f"Bearer {session}"
        actions = {}
        for move in ("/start p-k1", "Ask the shop", "me@shop.example", "Send"):
            said = {"action": actions[move]} if move in actions else {"text": move}
            reply = await client.post("/api/chat/turns", json={"delivery": next(DELIVERIES)} | said)
            rows = (await reply.json())["buttons"]
            actions = {button["label"]: button.get("action") for row in rows for button in row}
    assert [request.note for request in (await RequestQueue(vault).read()).requests] == [
        "me@shop.example"
    ]
    assert sum(day["requested"]["k1"] for day in (await Totals(vault).of_last(2)).values()) == 1


async def test_with_no_owner_or_no_bot_nobody_can_be_asked(open_for_business, telegram, shopper):
    async with open_for_business(owners=()):
        await shopper.says("/start p-k1")
    assert "Ask the shop" not in [button["text"] for button in shopper.buttons]
    settings = settings_for(telegram, whichone_owners="7")
    assert settings.web.takes_requests
    assert not settings.model_copy(update={"telegram_bot_token": None}).web.takes_requests
    assert not settings_for(telegram).web.takes_requests
    with pytest.raises(ValueError, match="Send the bot /id"):
        settings_for(telegram, whichone_owners="7, @ann")
