"""Requests between the shopper's Send and the owner."""

import pytest

from bot.conversation.turn_input import TurnInput
from bot.requests import queue
from bot.requests.queue import RequestQueue
from bot.requests.request import Contact
from bot.store.lease import Lease
from bot.store.store import StoreUnavailable
from engine.dialogue.venue import Venue
from engine.language.message import Typed
from tests.bot.owner.test_requests import DELIVERIES, about_to_send, asks, on_the_web


async def test_a_request_is_stored_before_it_is_confirmed_and_only_once(
    shop, vault, store, monkeypatch
):
    chat, swap = on_the_web(shop, vault), store.swap
    send, delivery = await about_to_send(chat, "a"), next(DELIVERIES)
    for lost_after in (False, True):

        async def failing(key, *arguments, lost_after=lost_after):
            if not key.endswith(":requests"):
                return await swap(key, *arguments)
            if lost_after:
                await swap(key, *arguments)
            raise StoreUnavailable

        monkeypatch.setattr(store, "swap", failing)
        with pytest.raises(StoreUnavailable):
            await chat.turn(TurnInput("a", str(delivery), send, "en"))
    monkeypatch.setattr(store, "swap", swap)
    [request] = (await RequestQueue(vault).read()).requests
    await RequestQueue(vault).release(Lease(1, 60), (request.receipt, "7"))
    await RequestQueue(vault).clear_out(["7"])
    reply = await chat.turn(TurnInput("a", str(delivery), send, "en"))
    assert "on its way" in f"{reply.toast} {reply.text}"
    assert (await RequestQueue(vault).read()).requests == []


async def test_forget_deletes_only_that_shoppers_waiting_requests(shop, vault):
    chat = on_the_web(shop, vault)
    await asks(chat, "a", "first")
    await asks(chat, "b", "another's")
    await chat.turn(TurnInput("a", str(forget := next(DELIVERIES)), Typed("/forget"), "en"))
    await asks(chat, "a", "afterwards")
    await chat.turn(TurnInput("a", str(forget), Typed("/forget"), "en"))
    assert [x.note for x in (await RequestQueue(vault).read()).requests] == [
        "another's",
        "afterwards",
    ]


async def test_a_flood_is_refused_to_the_shoppers_face(shop, vault, monkeypatch):
    monkeypatch.setattr(queue, "MOST_AN_HOUR_FROM_THE_WEB", 6)
    monkeypatch.setattr(queue, "MOST_WAITING", 7)
    chat = on_the_web(shop, vault)
    assert all(["on its way" in await asks(chat, "a") for _ in range(5)])
    await chat.turn(TurnInput("a", str(next(DELIVERIES)), Typed("/forget"), "en"))
    assert "today’s limit" in (refusal := await asks(chat, "a"))
    assert "on its way" not in refusal
    assert "on its way" in await asks(chat, "b")
    assert "try again later" in await asks(chat, "c")
    known = on_the_web(shop, vault, Venue("telegram", takes_requests=True, knows_contact=True))
    in_six_groups = [f"-{group}:1" for group in range(6)]
    contact = Contact("1", "Ann", "", "en")
    replies = [await asks(known, who, contact=contact) for who in (*in_six_groups, "2:2", "3:3")]
    assert ["on its way" in reply for reply in replies] == [True] * 5 + [False, True, False]
