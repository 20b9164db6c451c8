"""A thread both ways, between a shopper and several owners."""

from dataclasses import replace

import pytest

from bot.conversation.turn_input import TurnInput
from bot.owner.owners import Owner
from bot.owner.threads import NotAdded, OwnerThreads
from bot.requests import thread_index
from bot.requests.queue import RequestQueue
from bot.requests.threads import Threads
from bot.store.store import StoreUnavailable
from engine.language.message import Typed
from tests.bot.channels.telegram.phone import running
from tests.bot.channels.telegram.rules import Refusal
from tests.bot.owner.people import OWNER, Person, eventually
from tests.bot.owner.test_requests import DELIVERIES, asks, on_the_web, pressing, requests_to
from tests.bot.processes import until
from tests.bot.shops import INBOX, open_shop


def having(person, words):
    return [message for message in person.messages if words in message["text"]]


async def gets(person, words):
    return (await until(lambda: having(person, words)))[-1]


def typed(text, shopper="a"):
    return TurnInput(shopper, str(next(DELIVERIES)), Typed(text), "en")


async def test_a_thread_runs_both_ways_and_every_owner_sees_it(
    open_for_business, telegram, owner, shopper
):
    colleague, owner.user["first_name"] = Person(telegram, OWNER + 1), "Olga"
    assert colleague.messages == []
    async with open_for_business(owners=f"{OWNER},{OWNER + 1}"):
        await shopper.says("I want to talk to a human")
        await shopper.presses("Send")
        request = await gets(owner, "New request")
        assert "Product" not in request["text"]
        await shopper.presses("Back to adviser")
        await shopper.says("blue under 105")
        results = shopper.messages[-1]

        await owner.says("Two left.\nShall I?", reply_to_message=request)
        assert "│ Two left.\n│ Shall I?\n\nYou are writing to a person" in shopper.text
        await gets(colleague, "Olga answered the shopper:\n│ Two left.")
        await shopper.says("yes two please\nThe shopper ended the conversation.")
        for each in (owner, colleague):
            line = await gets(each, "writes:\n│ yes two please\n│ The shopper ended")

        # A button from before the reply still works, and the adviser hears again.
        kettle = results["reply_markup"]["inline_keyboard"][0][0]["callback_data"]
        await shopper.taps(kettle, results)
        assert "back with the adviser" in shopper.text and "✓" in shopper.text
        assert "on its way" not in await shopper.says("red")

        await colleague.says("Done.", reply_to_message=line)
        await shopper.presses("Back to adviser")
        assert having(shopper, "│ Done.")
        await gets(owner, "│ Done.")
        await owner.taps(owner.action("End the conversation"))
        await gets(shopper, "The shop has ended")
        await gets(colleague, "Olga ended")
        assert "has ended" in await colleague.says("One more", reply_to_message=line)
        await shopper.says("/forget")
        assert "deleted" in await colleague.says("One more", reply_to_message=line)
        assert "Requests sent: 1" in await owner.says("/stats")
    assert not having(owner, "│ red")


async def test_a_reply_to_a_request_of_the_last_release_opens_a_thread(
    open_for_business, owner, shopper
):
    async with open_for_business():
        await shopper.says("blue")
        await owner.says("/id")
        key = {"text": "Answer", "callback_data": f"owner|answer|{shopper.chat}|en"}
        old = owner.messages[-1] | {"reply_markup": {"inline_keyboard": [[key]]}}
        await owner.says("Two left.", reply_to_message=old)
        await shopper.says("yes two please")
        await gets(owner, "│ yes two please")
        await shopper.presses("End the conversation")
        await gets(owner, "The shopper ended")


@pytest.fixture(params=["vault", "redis_vault"])
def either_vault(request):
    return request.getfixturevalue(request.param)


async def test_two_replicas_send_each_line_once_through_failures_and_redeliveries(
    telegram, shop, either_vault, owner, shopper
):
    async def is_all_handled():
        return not (telegram.unconfirmed or await either_vault.slot(INBOX).read())

    replica = {"webhook": True, "whichone_owners": f"{OWNER}"}
    async with (
        running(telegram, shop, either_vault, **replica),
        running(telegram, await open_shop("shop.toml"), either_vault, **replica),
    ):
        await shopper.asks_about("k1")
        request = await gets(owner, "New request")
        for number in range(3):
            telegram.before["sendMessage"] += [Refusal(502, "Bad Gateway")] * 2
            telegram.redeliver(owner.type(f"answer {number}", reply_to_message=request))
            await until(lambda n=number: len(having(owner, "was sent")) > n)
            telegram.redeliver(shopper.type(f"question {number}"))
            await gets(owner, f"question {number}")
        await eventually(is_all_handled)
    assert len(having(shopper, "│ answer")) == len(having(owner, "│ question")) == 3
    assert len(requests_to(owner)) == 1


@pytest.mark.parametrize("key", [":thread:", ":threads"])
@pytest.mark.parametrize("written", [False, True])
async def test_a_line_survives_dying_at_any_write(shop, vault, store, monkeypatch, key, written):
    chat, swap, said = on_the_web(shop, vault), store.swap, typed("two please")
    await asks(chat, "a")

    async def dying(name, *arguments):
        if key not in name:
            return await swap(name, *arguments)
        if written:
            await swap(name, *arguments)
        raise StoreUnavailable

    with monkeypatch.context() as fault, pytest.raises(StoreUnavailable):
        fault.setattr(store, "swap", dying)
        await chat.turn(said)
    await on_the_web(shop, vault).turn(said)
    [thread] = await OwnerThreads(vault, Owner("telegram", "7")).latest()
    assert [line.text for line in thread.lines] == ["me@shop.example", "two please"]
    assert (await Threads(vault).index()).threads[thread.id].last == thread.lines[-1].number


async def test_threads_are_bounded_and_forgotten(shop, vault, monkeypatch):
    monkeypatch.setattr(thread_index, "MOST_THREADS", 2)
    chat, inbox = on_the_web(shop, vault), OwnerThreads(vault, Owner("telegram", "7"))
    for shopper in "cba":
        await asks(chat, shopper)
    mine, other = await inbox.latest()
    assert (mine.person, other.person) == ("web:a", "web:b")
    assert await inbox.read(Threads(vault).id_of("web:c")) is None

    replies = [await chat.turn(typed(f"hello {number}")) for number in range(11)]
    assert ["not sent" in reply.text for reply in replies] == [False] * 10 + [True]
    monkeypatch.setattr("bot.requests.thread.MOST_LINES", 12)
    for number in range(3):
        await inbox.reply(mine.id, "Yes?", str(number))
    screen = await chat.turn(typed("at last"))
    assert "on its way" in screen.text
    assert len((await inbox.read(mine.id)).lines) == 12

    # A message that crosses the owner's End is not lost, and counts as a new request.
    await inbox.close(mine.id, "end")
    await chat.turn(typed("wait"))
    assert (await RequestQueue(vault).read()).requests[-1].note == "wait"
    await chat.turn(replace(typed(""), incoming=pressing(screen, "End the conversation")))
    assert await inbox.reply(mine.id, "Hello?", "late") is NotAdded.ENDED

    await chat.turn(typed("/forget"))
    assert await vault.slot("thread", mine.id).read() is None
    assert [*(await Threads(vault).index()).threads] == [other.id]


async def test_a_shopper_in_a_group_is_told_where_the_reply_comes(
    open_for_business, telegram, owner, shopper
):
    member = Person(telegram, shopper.user["id"], chat=-100)
    assert shopper.messages == []
    async with open_for_business():
        await member.says("/human")
        assert "private chat" in await member.presses("Send")
        request = await gets(owner, "New request")
        await owner.says("Hello.", reply_to_message=request)
        assert "will appear here" in (await gets(shopper, "│ Hello."))["text"]
