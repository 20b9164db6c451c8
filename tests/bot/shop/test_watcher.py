import asyncio
import os
from datetime import datetime, timedelta
from itertools import count

import pytest
import time_machine
from aiohttp import web

from bot.conversation.turn_input import TurnInput
from bot.conversation.turns import Conversations
from bot.shop.candidate import load_candidate
from bot.shop.gate import Gate
from bot.shop.hold import Holds
from bot.shop.subprocess_load import load_in_subprocess
from bot.shop.watcher import Watcher
from engine.catalog.errors import CatalogError
from engine.dialogue.venue import Venue
from engine.language.message import Pressed, Typed
from tests.bot.shops import KETTLE_SETTINGS, kettles, open_shop

pytestmark = pytest.mark.usefixtures("loads")


@pytest.fixture
def file(home):
    (home / "shop.toml").write_text(f'source = "k.csv"{KETTLE_SETTINGS}')
    (home / "k.csv").write_text(kettles())
    return home / "k.csv"


@pytest.fixture
async def shop(file):
    return await open_shop("shop.toml")


def ticker(shop, vault):
    return Watcher(shop, Gate(shop.source, vault, 0.001, shop), 1e-9).tick


@pytest.fixture
def tick(shop, vault):
    return ticker(shop, vault)


@pytest.fixture
async def feed(site, home, vault):
    """A shop at an address that gives `versions` in turn, and then the last for ever."""
    versions = [kettles()]

    async def serve(_):
        version = versions.pop(0) if versions[1:] else versions[0]
        return web.Response(text=version() if callable(version) else version)

    site.pages["/k.csv"] = serve
    (home / "shop.toml").write_text(f'source = "{site.url}/k.csv"{KETTLE_SETTINGS}')
    shop = await open_shop("shop.toml")
    return shop, versions, ticker(shop, vault)


def last_price(shop):
    catalog = shop.adviser.catalog
    return catalog.product(len(catalog) - 1).cells[catalog.price]


async def test_a_changed_file_is_picked_up_and_an_unchanged_one_is_not_loaded(
    shop, file, tick, loads
):
    await tick()
    assert loads == []
    file.write_text(kettles(price=200))
    await tick()
    await tick()
    assert (last_price(shop), len(loads)) == (211.69, 1)


async def test_changed_settings_are_picked_up(shop, home, tick):
    settings = home / "shop.toml"
    settings.write_text(settings.read_text().replace("USD", "EUR"))
    await tick()
    assert shop.adviser.catalog.shop.currency == "EUR"


async def test_the_owners_wording_is_used_and_picked_up(file, home, vault):
    (home / "shop.toml").write_text(f'source = "k.csv"\nmessages = "words"{KETTLE_SETTINGS}')
    with pytest.raises(CatalogError, match="no folder words"):
        await open_shop("shop.toml")
    messages = home / "words" / "en" / "mine.ftl"
    messages.parent.mkdir(parents=True)
    messages.write_text("trouble = Oops.")
    for untouched in (file, home / "shop.toml", messages):
        os.utime(untouched, (0, 0))
    shop = await open_shop("shop.toml")
    tick = ticker(shop, vault)
    await tick()
    assert shop.adviser.say("trouble", "en") == "Oops."
    messages.write_text("trouble = Oh dear.")
    await tick()
    assert shop.adviser.say("trouble", "en") == "Oh dear."


@pytest.mark.parametrize("broken", ["", "id,name,colour,price\n", "a,b\n1,2\n", "\0\1\2", None])
async def test_a_broken_version_leaves_the_old_one_and_says_why_once(
    shop, file, tick, caplog, broken
):
    file.unlink() if broken is None else file.write_text(broken)
    await tick()
    await tick()
    assert (shop.products, last_price(shop)) == (12, 111.69)
    [complaint] = caplog.messages
    assert complaint.startswith("The old catalog is still serving. ")
    file.write_text(kettles(13))
    await tick()
    assert shop.products == 13


@pytest.mark.parametrize("whole_first", [False, True])
@pytest.mark.parametrize("cut", [len("39.69\n"), 10_000])
async def test_a_version_cut_short_is_never_served(feed, cut, whole_first):
    shop, versions, tick = feed
    whole = kettles(price=1328)
    versions[:] = [whole] * whole_first + [whole[:-cut], whole]
    await tick()
    assert last_price(shop) == 111.69
    await tick()
    assert last_price(shop) == 1339.69


async def test_a_file_that_is_still_being_written_is_not_loaded(shop, file, tick, monkeypatch):
    whole = kettles(price=1328)

    async def finish_writing(_):
        file.write_text(whole)

    file.write_text(whole.removesuffix("39.69\n"))
    monkeypatch.setattr(asyncio, "sleep", finish_writing)
    await tick()
    assert last_price(shop) == 111.69
    await tick()
    assert last_price(shop) == 1339.69


async def test_a_feed_that_differs_in_every_read_is_taken_when_its_products_agree(feed):
    shop, versions, tick = feed
    clock = count()
    versions[:] = [
        lambda: kettles(price=200).replace("price", "price,made").replace("69", f"69,{next(clock)}")
    ]
    await tick()
    adviser = shop.adviser
    assert last_price(shop) == 211.69
    await tick()
    assert shop.adviser is adviser


async def test_an_address_that_is_down_leaves_the_old_version(feed, site, caplog):
    shop, _, tick = feed
    site.pages.clear()
    await tick()
    assert shop.products == 12
    assert "error 404" in caplog.text


@pytest.mark.parametrize(("left", "served"), [(8, 8), (7, 12)])
async def test_losing_over_a_third_is_sharp(shop, file, tick, left, served):
    file.write_text(kettles(left))
    await tick()
    assert shop.products == served


@pytest.mark.parametrize(("in_stock", "served"), [(4, 4), (3, 12)])
async def test_selling_out_is_sharp_only_past_two_thirds(shop, file, tick, in_stock, served):
    header, *rows = kettles().splitlines()
    stocked = [f"{row},{'yes' if n < in_stock else 'no'}" for n, row in enumerate(rows)]
    (file.parent / "shop.toml").write_text(f'source = "k.csv"\nstock = "in stock"{KETTLE_SETTINGS}')
    file.write_text("\n".join([f"{header},in stock", *stocked]))
    await tick()
    assert shop.products == served


async def test_units_stay_as_they_were_first_read(home, vault):
    def disks(*sizes):
        rows = [f"Disk {n},{50 + n},{size}" for n, size in enumerate(sizes)]
        (home / "disks.csv").write_text("\n".join(["name,price,storage", *rows]))

    def storage(shop):
        return [shop.adviser.catalog.product(row).cells["storage"] for row in range(4)]

    disks("250 GB", "500 GB", "750 GB", "1 TB")
    shop = await open_shop("disks.csv")
    terabyte = storage(shop)[-1]
    disks("500 GB", "1 TB", "2 TB", "4 TB")
    await ticker(shop, vault)()
    assert storage(shop) == [500, terabyte, 2 * terabyte, 4 * terabyte]
    assert storage(await open_shop("disks.csv"))[1:] == [1, 2, 4]


async def test_a_sale_ends_on_time_though_the_source_has_gone(home, vault, loads):
    rows = [f"k{n},Kettle {n},100 USD,80 USD,2030-05-01/2030-05-31" for n in range(3)]
    header = "id,title,price,sale_price,sale_price_effective_date"
    (home / "feed.csv").write_text("\n".join([header, *rows]))
    with time_machine.travel(datetime(2030, 5, 31, 23, 50).astimezone()) as clock:
        shop = await open_shop("feed.csv")
        tick = ticker(shop, vault)
        await tick()
        assert (last_price(shop), loads) == (80, [])
        (home / "feed.csv").unlink()
        clock.shift(timedelta(minutes=11))
        for _ in range(2):
            await tick()
        assert (last_price(shop), len(loads)) == (100, 1)


async def test_consent_covers_what_was_asked_and_no_worse(shop, file, tick, vault):
    file.write_text(kettles(6))
    await tick()
    assert (await Holds(vault).accept()).after.products == 6
    file.write_text(kettles(3))
    await tick()
    assert shop.products == 12
    assert (await Holds(vault).accept()).after.products == 3
    await tick()
    assert shop.products == 3


async def test_a_held_version_that_is_replaced_cannot_be_accepted(shop, file, tick, vault):
    for version in (kettles(3), kettles(), kettles()):
        file.write_text(version)
        await tick()
    assert await Holds(vault).accept() is None
    assert shop.products == 12


async def test_sessions_and_buttons_survive_and_a_product_that_has_gone_is_said_to_be(
    shop, file, tick, vault
):
    conversations, deliveries = Conversations(shop, vault, Venue("test")), count()

    async def says(incoming):
        return await conversations.turn(TurnInput("7", str(next(deliveries)), incoming, "en"))

    await says(Typed("colour = red"))
    results = await says(Typed("price = 100.69"))
    buttons = [button for row in results.buttons for button in row]
    gone, kept = (next(b.action for b in buttons if f"Kettle {n}" in b.label) for n in (0, 3))
    file.write_text(kettles(first=2, price=50))
    await tick()
    card = (await says(Pressed(kept))).text
    assert "Kettle 3" in card and "53.69" in card
    reply = await says(Pressed(gone))
    assert shop.adviser.say("remark-product-gone", "en") in f"{reply.text} {reply.toast}"


async def test_a_subprocess_gives_the_same_catalog_or_the_same_reason(feed):
    shop, versions, _ = feed
    snapshot = await shop.source.fetch()
    result = await load_in_subprocess(snapshot, shop.loaded)
    assert result.version == load_candidate(snapshot, shop.loaded).version
    assert result.loaded.catalog.product(3) == shop.adviser.catalog.product(3)
    versions[:] = ["a,b\n1,2\n"]
    with pytest.raises(CatalogError, match="no column"):
        await load_in_subprocess(await shop.source.fetch(), None)
