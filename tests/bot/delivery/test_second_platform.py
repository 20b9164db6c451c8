"""What a platform gets with no code of its own: layout, deadlines, and the owners' chat."""

import asyncio
from dataclasses import replace

from bot.delivery.layout import Limits, laid_out
from bot.owner.chat import notifier
from bot.owner.owners import Owner
from bot.requests.queue import RequestQueue
from engine.language.message import Button, Message, Pressed, Typed
from tests.bot.delivery.pager import Pager
from tests.bot.processes import until


async def reply_to(pager, user, incoming):
    before = len(pager.chats[user])
    pager.push(user, incoming)
    await until(lambda: len(pager.chats[user]) > before)
    return pager.chats[user][-1]


def pressing(message, label):
    return Pressed(next(b.action for row in message.buttons for b in row if b.label == label))


def test_buttons_are_laid_out_within_the_limits():
    rows = ((Button("one\ntwo three", "a"), Button(" ", "b"), Button("🫖" * 5, "c")),)
    laid = laid_out(Message((), rows), Limits(3, 2, 8, can_edit=False), "More")
    labels = [[button.label for button in row] for row in laid.buttons]
    assert labels == [["one two…", "…"], ["🫖🫖🫖…"]]


def test_buttons_that_do_not_fit_follow_by_rank_in_further_messages():
    row = tuple(
        Button(name, name, rank=rank)
        for name, rank in zip("abcdef", (1, 0, 3, 0, 2, 1), strict=True)
    )
    whole, pages = Message((), (row, (Button("Buy", url="https://shop.example"),))), []
    for first in ("", "a", "e"):
        laid = laid_out(replace(whole, resumes_at=first), Limits(3, 8, 8, can_edit=False), "More")
        pages.append([button.action for row in laid.buttons for button in row])
    assert pages == [["b", "d", None, "more|a"], ["a", "f", None, "more|e"], ["c", "e", None]]


async def test_a_send_that_hangs_is_cut_off_and_tried_again(demo, vault):
    pager = Pager()
    pager.call_seconds, pager.mishaps = 0.05, [asyncio.Future]
    async with pager.running(demo, vault):
        await reply_to(pager, "ann", Typed("/start"))
    assert (len(pager.attempts), len(pager.chats["ann"])) == (2, 1)


async def test_a_request_reaches_this_platforms_owner_and_waits_for_the_others(
    demo, vault, monkeypatch
):
    monkeypatch.setattr(notifier, "ROUND_SECONDS", 0.005)
    pager, owners = Pager(), [Owner("pager", "olga"), Owner("telegram", "ann")]
    pager.limits = Limits(most_buttons=100, widest_row=1, longest_label=20, can_edit=False)
    async with pager.running(demo, vault, owners):
        product = demo.adviser.catalog.product(0)
        card = await reply_to(pager, "ann", Typed(f"/start p-{product.id}"))
        form = await reply_to(pager, "ann", pressing(card, "Ask the shop"))
        await reply_to(pager, "ann", pressing(form, "Send"))
        [request] = await until(lambda: pager.chats["olga"])
        assert product.title in request.text and len(pager.answered) == 2
        assert "for the shop’s owners" in (await reply_to(pager, "ann", Typed("/stats"))).text
        pager.push("olga", Typed("/stats"))
        await until(lambda: "Conversations: 1 (pager 1)" in pager.chats["olga"][-1].text)
    [waiting] = (await RequestQueue(vault).read()).requests
    assert (waiting.person, waiting.delivered_to) == ("pager:ann", ["pager:olga"])
