"""A thread with the shop, in a real browser."""

import pytest
from playwright.async_api import expect

from bot.channels.web import thread as polls
from bot.owner.owners import Owner
from bot.owner.threads import OwnerThreads
from bot.requests.queue import RequestQueue
from tests.bot.channels.web.street import Shopper
from tests.bot.channels.web.test_embed import shop_with_chat_open

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_the_owners_reply_arrives_in_the_open_page_and_outlives_it(street, monkeypatch):
    monkeypatch.setattr(polls, "LOOK_SECONDS", 0.02)
    page, address = await street.browser(), await street.serve(takes_requests=True)
    shopper, inbox = Shopper(page), OwnerThreads(street.vault, Owner("telegram", "7"))
    transcript = page.locator("#transcript")
    await page.goto(f"{address}?start=p-45")
    await shopper.taps("Ask the shop")
    await shopper.types("555 0100")
    await shopper.types("Is it in stock?")
    await shopper.sees("555 0100 Is it in stock?")
    await shopper.taps("Send")
    await shopper.sees("You are writing to a person")
    [request] = (await RequestQueue(street.vault).read()).requests
    assert request.note == "555 0100\nIs it in stock?"
    await shopper.taps("Back to adviser")
    await shopper.sees("back with the adviser")

    [thread] = await inbox.latest()
    await inbox.reply(thread.id, "<b>Two</b> left.", "1")
    await shopper.sees("You are writing to a person")
    await expect(transcript.get_by_text("│ <b>Two</b> left.")).to_be_in_viewport()
    await expect(shopper.box).to_have_attribute("placeholder", "Write to the shop…")
    await shopper.types("yes two please")
    await shopper.sees("Your message is on its way")
    assert (await inbox.read(thread.id)).lines[-1].text == "yes two please"

    for script in ("", "sessionStorage.clear()"):
        await page.evaluate(script)
        await page.reload()
        await expect(transcript.get_by_text("Two</b> left.")).to_have_count(1)
        await expect(transcript.get_by_text("yes two please")).to_have_count(1)
        await shopper.sees("You are writing to a person")

    await inbox.close(thread.id, "2")
    await shopper.sees("Ask the shop")
    await expect(transcript).to_contain_text("The shop has ended the conversation.")
    await expect(transcript.get_by_text("Two</b> left.")).to_have_count(1)


async def test_the_closed_launcher_tells_of_a_reply_until_it_is_read(street, monkeypatch):
    monkeypatch.setattr(polls, "LOOK_SECONDS", 0.02)
    monkeypatch.setattr(polls, "WAIT_SECONDS", 0.5)
    page, shopper = await shop_with_chat_open(street, await street.browser(), takes_requests=True)
    inbox = OwnerThreads(street.vault, Owner("telegram", "7"))
    await shopper.types("can I talk to a person about towing")
    await shopper.taps("Send")
    await shopper.sees("You are writing to a person")
    await page.goto(street.origin + "/next")

    [thread] = await inbox.latest()
    await inbox.reply(thread.id, "It tows two tonnes.", "1")
    launcher = page.get_by_role("button", name="The shop has replied")
    await expect(launcher).to_be_visible()
    await page.reload()
    await launcher.click()
    await expect(
        shopper.window.locator("#transcript").get_by_text("two tonnes")
    ).to_be_in_viewport()
    await shopper.window.get_by_role("button", name="Close the chat").click()
    await expect(page.get_by_role("button", name="Help me choose")).to_be_visible()
