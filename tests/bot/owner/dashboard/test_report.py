"""The Report page, and the taps and messages that fill it."""

from datetime import UTC, datetime

import pytest
import time_machine
from playwright.async_api import expect

from bot.analytics.figures import recent_figures
from bot.conversation.turn_input import TurnInput
from bot.conversation.turns import Conversations
from bot.shop.candidate import load_candidate
from engine.dialogue.venue import Venue
from engine.language.message import Typed
from tests.bot.owner.dashboard.site import Page
from tests.bot.owner.people import eventually
from tests.bot.shops import open_shop

KETTLES = """id,name,colour,price,description
k1,Kettle <1> "One",red,$20,{}
k2,غلاية,blue,$30,Boils water.
"""
SETTINGS = """source = "own.csv"
description = "description"
timezone = "Pacific/Auckland"
"""
MENDED = """[attributes]
colour = { kind = "category", synonyms = { red = ["purple"] } }
[answers.delivery]
text = "Everywhere."
"""


def write_shop(home, description="Boils water.", more=""):
    (home / "own.csv").write_text(KETTLES.format(description))
    (home / "own.toml").write_text(SETTINGS + more)
    return home / "own.toml"


@pytest.fixture
async def shop(home):
    return await open_shop(write_shop(home))


async def says(shop, vault, shopper, *texts):
    chat = Conversations(shop, vault, Venue("web"))
    for number, text in enumerate(texts):
        await chat.turn(TurnInput(shopper, str(number), Typed(text), "en"))


@pytest.fixture
async def missed(shop, vault):
    questions = "purple", "do you ship to Canada?", "/start p-k1", "is it waterproof?"
    await says(shop, vault, "ann", "/start", "a sofa", *questions)


def remedies(tab):
    return {to for label, to in Page(tab.html).links if label[0].startswith("+")}


async def test_an_empty_report_says_what_will_appear(tab):
    assert "Once shoppers use the chat" in await tab.opens("report")
    assert "Download" not in tab.text


async def test_a_miss_leads_to_its_remedy_and_drops_down_once_mended(missed, tab, shop, home):
    await tab.opens("report?days=1")
    assert 'Asked, and not in the description: Kettle <1> "One"' in tab.text
    assert "<1>" not in tab.html and "style=" not in tab.html
    for_sofas = {"synonym?words=sofa", "need?words=sofa", "answers?asked=sofa"}
    assert remedies(tab) == {
        *for_sofas,
        *(address.replace("sofa", "purple") for address in for_sofas),
        "answers?name=delivery",
        "answers?asked=waterproof",
    }
    write_shop(home, "It is waterproof.", MENDED)
    shop.publish(load_candidate(await shop.source.fetch()))
    assert "Now understood or answered (3)" in await tab.opens("report")
    assert remedies(tab) == for_sofas


async def test_a_dismissed_line_stays_away_until_it_is_brought_back(missed, tab, open_site):
    await tab.opens("report?days=7")
    assert "Dismissed (1) Delivery" in await tab.presses("Dismiss")
    assert tab.url.query["days"] == "7"
    other = await (await open_site()).signed_in()
    await other.opens("report")
    assert "answers?name=delivery" not in remedies(other)
    await other.presses("Bring back")
    assert "answers?name=delivery" in remedies(other)
    await other.presses("Dismiss", line="x" * 99)
    assert other.status == 404


async def test_any_period_up_to_400_days_can_be_seen_and_downloaded(missed, tab):
    await tab.opens("report")
    assert "Week by week" in await tab.presses("Show", days="400")
    for days in ("0", "401", "-1", "", "²", "<x>", "9" * 5000):
        assert "from 1 to 400" in await tab.opens(f"report.csv?days={days}")
        assert tab.status == 400
    await tab.follows("7 days")
    await tab.follows("spreadsheet")
    assert "missed-goods,sofa,sofa,1,open" in tab.html
    await tab.opens("report?days=7")
    assert "Day by day" in await tab.follows("Download this report")
    assert tab.response.headers["Content-Disposition"].startswith("attachment")
    assert "sofa" in tab.text and not remedies(tab)


async def test_days_are_the_shops_and_an_undone_start_is_no_conversation(shop, vault):
    with time_machine.travel(datetime(2030, 6, 1, 11, 50, tzinfo=UTC)):
        await says(shop, vault, "ann", "/start")
    with time_machine.travel(datetime(2030, 6, 1, 12, 10, tzinfo=UTC)):
        await says(shop, vault, "ben", "/start", "/start", "red", "/start", "back")
        figures = await recent_figures(vault, voice := shop.adviser.voice(), 2)
    assert [(day.day.day, day.conversations) for day in figures.days] == [(1, 1), (2, 1)]
    assert [sum(row.number for row in figures.lists[n]) for n in ("channels", "left")] == [2, 2]
    assert "Pacific/Auckland" in figures.footnote(voice)


@pytest.mark.asyncio(loop_scope="session")
async def test_a_buy_tap_goes_straight_to_the_shop_and_into_the_report(browse, home):
    link = "https://shop.example/tea"
    (home / "teas.csv").write_text(f"id,name,price,link\nt1,Sencha,$5,{link}\nt2,Assam,$6,{link}\n")
    service, page = await browse(home / "teas.csv")
    await page.context.route(f"{link}*", lambda route: route.fulfill(body="The shop"))
    await page.goto(f"{service.url}?start=p-t1")
    for _ in range(2):
        async with page.context.expect_page() as opened:
            await page.get_by_role("link", name="Buy").click()
        await (await opened.value).wait_for_url(f"{link}?utm_source=whichone&utm_medium=web")

    async def is_counted():
        dashboard = service.dashboard
        figures = await recent_figures(dashboard.vault, dashboard.shop.adviser.voice(), 2)
        return figures.total("bought")

    await eventually(is_counted)
    await expect(page.locator(".message")).to_have_count(1)
    await page.set_viewport_size({"width": 320, "height": 640})
    await page.goto(f"{service.url}/owner/report")
    await expect(page.locator("dd b")).to_have_text(["1", "1", "0", "1", "1", "0"])
    await page.get_by_text("As a table").click()
    assert await page.evaluate("document.documentElement.scrollWidth") == 320
