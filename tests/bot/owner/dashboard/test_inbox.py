"""Shoppers' threads in the dashboard, and when a shop invites them."""

import time

import pytest
from playwright.async_api import expect
from yarl import URL

from bot.conversation import effect_handler
from bot.conversation.turn_input import TurnInput
from bot.owner.owners import Owner
from bot.requests import queue, reception
from bot.requests.queue import RequestQueue
from bot.requests.request import Contact, ShopRequest
from bot.requests.threads import Threads
from bot.requests.upkeep import hand_to_dashboard
from engine.dialogue import events
from engine.dialogue.venue import Venue
from engine.language.actions import encode
from engine.language.message import Pressed
from tests.bot.channels.telegram.phone import running
from tests.bot.owner.people import OWNER, eventually
from tests.bot.owner.test_requests import asks, on_the_web
from tests.bot.owner.test_threads import gets, typed
from tests.bot.shops import open_shop

MARKUP = '</textarea><img src=x onerror="alert(1)"> مرحبا'


@pytest.fixture(autouse=True)
def _always_fresh(monkeypatch):
    monkeypatch.setattr(reception, "FRESH_SECONDS", 0)


@pytest.fixture
def chat(shop, vault):
    """The web chat of another replica, in a shop with no Telegram."""
    return on_the_web(shop, vault, Venue("web"))


async def invites(service):
    await (page := await service.stranger()).opens("/api/chat/opening?start=p-k1")
    return "Ask the shop" in page.html


async def shows(tab, words):
    async def is_there():
        return words in await tab.opens(tab.url)

    await eventually(is_there)


def of_the_last_release(**more):
    empty = dict.fromkeys(("product", "product_id", "link", "query", "preferences"), "")
    request = {"receipt": "old", "written": time.time(), "person": "telegram:5", "note": "Hello?"}
    return ShopRequest(contact=Contact("5", "Ann", "ann", "de"), **(empty | request | more))


async def test_a_shop_invites_messages_only_while_an_owner_looks_in(service, chat, monkeypatch):
    assert not await invites(service)
    tab = await service.signed_in()
    assert await invites(service) and "on its way" in await asks(chat, "a")
    assert "Nothing alerts you" in await tab.opens("inbox")

    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + 15 * 86_400)
    assert "Paused" in await tab.opens("inbox") and not await invites(service)
    assert "nobody at the shop" in (await chat.turn(typed("anyone there?"))).text
    await tab.opens("looked", "POST", data={"form_token": tab.token})
    assert await invites(service)


async def test_the_switch_stays_off_and_lets_open_threads_go_on(open_site, telegram, chat):
    service = await open_site(telegram_bot_token=telegram.token, whichone_owners="7")
    assert await invites(service)
    tab = await service.signed_in()
    await asks(chat, "a")
    assert "owners in Telegram" in await tab.opens("inbox")
    assert "Off, in every chat" in await tab.presses("Shoppers can write")
    await service.signed_in()
    assert not await invites(service)
    assert "on its way" in (await chat.turn(typed("one more"))).text
    await tab.presses("Shoppers can write")
    assert await invites(service)


async def test_a_web_shopper_is_answered_once_and_those_who_wait_come_first(tab, chat, vault):
    await asks(chat, "a", "the earlier")
    await asks(chat, "b", MARKUP)
    await tab.opens("inbox")
    assert "<title>(2) Inbox" in tab.html and "<img" not in tab.html
    assert "Kettle 1" in await tab.follows(MARKUP)
    assert "up to 1,000" in await tab.presses("Send", text="x" * 1001) and "x" * 1001 in tab.text
    form = {"form_token": tab.token, "receipt": "one form"}
    for text in ("Yes.", "Yes.", "After Back."):
        await tab.opens(tab.url, "POST", data=form | {"text": text})
    assert (tab.text.count("Yes."), tab.text.count("Waiting in their web chat")) == (1, 2)
    thread = await Threads(vault).read(address := tab.url.query["id"])
    saw = Pressed(encode(events.SawReply(thread.lines[-1].number, False), 0))
    await chat.turn(TurnInput("b", "saw", saw, "en"))
    assert (await tab.opens(tab.url)).count("Delivered") == 2
    listing = await tab.opens("inbox?page=99")
    assert listing.index("the earlier") < listing.index("After Back.")

    await tab.follows("After Back.")
    assert "has ended" in await tab.presses("End it now")
    await tab.opens(f"thread?id={address}")
    assert "has ended" in await tab.presses("Send", text="Too late") and "Too late" in tab.text
    await chat.turn(typed("/forget", "b"))
    assert "deleted" in await tab.presses("Send") and "Too late" in tab.text
    assert "Kettle 1" not in tab.text


async def test_a_telegram_shopper_is_answered_though_no_owner_is_there(
    service, tab, telegram, shop, vault, shopper
):
    service.dashboard.messengers["telegram"] = str
    async with running(telegram, shop, vault):
        await shopper.asks_about("k1", "In stock?")
        await tab.opens("inbox")
        await tab.follows("In stock?")
        await tab.presses("Send", text="Two left.")
        await gets(shopper, "│ Two left.")
        await shows(tab, "· Sent")
        telegram.blocked.add(shopper.chat)
        await tab.presses("Send", text="Hello?")
        await shows(tab, "blocked the bot")
    assert "Answer not delivered" in await tab.opens("inbox")


async def test_owners_in_telegram_see_what_the_dashboard_said(
    open_site, open_for_business, owner, shopper
):
    service = await open_site(whichone_owners=f"{OWNER}")
    tab = await service.signed_in(Owner("telegram", f"{OWNER}"))
    async with open_for_business():
        await shopper.asks_about("k1", "In stock?")
        await tab.opens("inbox")
        await tab.follows("In stock?")
        await tab.presses("Send", text="Two left.")
        await gets(owner, "from the dashboard:\n│ Two left.")


async def test_times_are_in_the_shops_zone(home, open_site, vault):
    (home / "tokyo.toml").write_text('source = "k.csv"\ntimezone = "Asia/Tokyo"')
    tab = await (await open_site(await open_shop("tokyo.toml"))).signed_in()
    midnight = time.time() // 86_400 * 86_400
    await Threads(vault).from_shopper(of_the_last_release(written=midnight))
    await tab.opens("inbox")
    assert "9:00 AM" in await tab.follows("Ann") and "@ann" in tab.text
    assert "until that messenger is connected" in await tab.presses("Send", text="Yes.")


async def test_with_no_messenger_the_inbox_takes_the_queues_place(
    service, chat, vault, monkeypatch
):
    for module in (queue, effect_handler):
        monkeypatch.setattr(module, "MOST_WAITING", 2)
    await RequestQueue(vault).add(of_the_last_release())
    await hand_to_dashboard(vault)
    assert (await RequestQueue(vault).read()).unseen == 1  # Nobody reads the inbox yet.

    tab = await service.signed_in()
    await asks(chat, "a")
    await hand_to_dashboard(vault)
    assert (await RequestQueue(vault).read()).requests == []
    assert not (await Threads(vault).index()).owes("an owner who is added later")
    assert "try again later" in await asks(chat, "b")
    await tab.opens("inbox")
    await tab.follows("Hello?")
    await tab.presses("Send", text="Yes.")
    assert "on its way" in await asks(chat, "c")


async def test_an_answer_here_makes_room_when_telegram_reaches_no_owner(tab, shop, vault):
    await asks(on_the_web(shop, vault), "a", "Hello?")
    await tab.opens("inbox")
    await tab.follows("Hello?")
    await tab.presses("Send", text="Yes.")
    waiting = await RequestQueue(vault).read()
    assert (waiting.unseen, len(waiting.for_owner("7"))) == (0, 1)


async def test_only_a_page_and_the_count_read_the_threads(tab, chat, store, monkeypatch):
    await asks(chat, "a")
    keys, read = [], store.read
    monkeypatch.setattr(store, "read", lambda key: keys.append(key) or read(key))
    for address in ("/owner/trial/assets/main.js", "/owner/catalog-progress?of=job"):
        await tab.opens(address)
        assert tab.status == 200
    assert not [key for key in keys if key.endswith(":threads")]
    assert await tab.opens("waiting") == '{"waiting": 1}'
    assert [key for key in keys if key.endswith(":threads")]


async def test_an_odd_address_is_no_fault(tab):
    for page in ("thread?id", "inbox?page", "answers?name", "connect?for", "connect?site"):
        for odd in ("", "%ff%00", "%ed%a0%80", "%C2%B2", "-1", "9" * 5000):
            await tab.opens(URL(f"{page}={odd}", encoded=True))
            assert tab.status in (200, 404), (page, odd)


@pytest.mark.asyncio(loop_scope="session")
async def test_new_lines_appear_and_what_is_being_typed_stays(browse):
    service, page = await browse()
    threads, box = Threads(service.dashboard.vault), page.get_by_label("Your answer")
    await page.clock.install()
    await threads.from_shopper(of_the_last_release())
    await page.get_by_role("link", name="Inbox").click()
    await page.get_by_role("link", name="Hello?").click()
    await box.fill("One moment")
    await page.get_by_role("button", name="Send").click()
    await expect(page).to_have_title("Ann · Whichone")
    await expect(box).to_be_focused()
    await page.wait_for_load_state()

    await box.fill("Half a sen")
    await threads.from_shopper(of_the_last_release(receipt="2", kind="message", note=MARKUP))
    await page.clock.run_for(3000)
    await expect(page.get_by_role("log")).to_contain_text(MARKUP)
    await expect(page).to_have_title("(1) Ann · Whichone")
    await expect(box).to_have_value("Half a sen")
    await expect(box).to_be_focused()
