"""An owner changes the catalog from Telegram, and nobody else can."""

from dataclasses import replace

import pytest

from bot.app import startup
from bot.app.startup import open_store
from bot.channels.telegram.parsing import update_of
from bot.delivery.inbox import Inbox
from bot.owner.catalog_status import catalog_status
from bot.owner.changes import changes
from bot.owner.chat.catalog import status_message
from bot.shop.gate import Gate
from bot.shop.snapshot import Upload
from bot.shop.source import Source
from bot.shop.uploads import Uploads
from bot.shop.watcher import Watcher
from bot.store.lease import Lease
from bot.store.store import StoreUnavailable
from bot.store.vault import Vault
from engine.ingest.loading import load
from tests.bot.channels.telegram.phone import settings_for
from tests.bot.owner.people import OWNER, SECRET, Person
from tests.bot.processes import until
from tests.bot.shops import kettles, open_shop, open_vault

NEW = kettles(14, first=1).replace("102.69", "1026.9").replace("103.69", "99")


async def started(settings):
    async with open_store(settings) as vaults:
        return (await startup.open_shop(settings, vaults, Source.named("shop.toml"))).shop


def ids(shop):
    return list(shop.adviser.catalog.products.ids)


async def test_upload_preview_publish_and_restore_on_every_replica(
    open_for_business, watching, shop, redis_vault, redis_server, owner, shopper
):
    other, first = await open_shop("shop.toml"), ids(shop)
    async with open_for_business(vault=redis_vault), watching(other, redis_vault):
        preview = await owner.uploads(NEW)
        assert (
            "Products: 13. Rows: 13.\n• Prices, from the column “price”: $99–$1,026.90" in preview
        )
        assert "Added: 2\n• Kettle 12 · $112.69\n• Kettle 13 · $113.69" in preview
        assert "Gone: 1\n• Kettle 0" in preview
        assert "Repriced: 2\n• Kettle 2: $102.69 → $1,026.90\n• Kettle 3: $103.69 → $99" in preview
        assert ids(shop) == first
        assert await owner.presses("Publish") == "Published. Products: 13."
        await until(lambda: "k13" in ids(other))
        assert "Kettle & Co" in await shopper.says("/start")
        assert "Kettle 13 · $113.69" in await shopper.says("/start p-k13")
        assert "Gone: 2" in await owner.says("/restore")
        assert await owner.presses("Publish") == "Published. Products: 12."
        await until(lambda: ids(other) == first)
        assert "Added: 2" in await owner.presses("previous version")
        await owner.presses("Publish")
        for price in (200, 300):
            await owner.uploads(kettles(price=price))
            await owner.presses("Publish")
    with redis_server.client() as client:
        assert len(client.keys("*:upload:*")) == 2
        assert client.keys("*:upload-draft:*") == []


async def test_an_upload_outranks_the_source_across_restarts_and_key_changes(
    open_for_business, watching, telegram, shop, owner, home, monkeypatch
):
    old = settings_for(telegram, whichone_secret_key=SECRET)
    async with open_vault(old, "4242") as vault, open_for_business(vault=vault):
        assert "I ignore changes in the source" in await owner.uploads(NEW)
        await owner.presses("Publish")
    (home / "k.csv").unlink()
    new = settings_for(telegram, whichone_secret_key=SECRET * 2, whichone_old_secret_key=SECRET)
    shop = await started(new)
    assert "k13" in ids(shop)
    (home / "k.csv").write_text(kettles(20))
    async with open_vault(new, "4242") as vault, open_for_business(shop, vault):
        toml = home / "shop.toml"
        toml.write_text(toml.read_text().replace("USD", "EUR"))
        await until(lambda: shop.adviser.catalog.shop.currency == "EUR")
        assert "uploaded file new.csv. Products: 13." in await owner.says("/catalog")
        assert "Added: 7" in await owner.presses("Go back to the source")
        assert await owner.presses("Publish") == "Published. Products: 20."
        (home / "k.csv").write_text(kettles(21))
        await until(lambda: shop.products == 21)


async def test_a_store_that_is_away_does_not_bring_the_source_back(shop):
    class Away:
        async def read(self, key):
            raise StoreUnavailable

    shop.version = replace(shop.version, snapshot=replace(shop.snapshot, upload="an upload"))
    await Watcher(shop, Gate(shop.source, Vault(Away(), "shop", SECRET), 0.001, shop), 1e-9).tick()
    assert shop.snapshot.upload == "an upload"


async def test_a_first_upload_replaces_the_demo_and_keeps_costs_private(
    open_for_business, demo, owner
):
    rows = [f"Tent {n},${100 + n},{('red', 'blue')[n % 2]},{50 + n}" for n in range(9)]
    async with open_for_business(demo):
        preview = await owner.uploads("\n".join(["Name,Price,Colour,Cost", *rows]))
        assert "much smaller" not in preview
        assert "Kept from shoppers: Cost" in preview
        assert await owner.presses("Publish") == "Published. Products: 9."


async def test_a_bad_file_changes_nothing_and_says_why(open_for_business, shop, owner, vault):
    adviser = shop.adviser
    async with open_for_business():
        assert "new.csv: The file has no products" in await owner.uploads("id,name,colour,price\n")
        assert 'Did you mean "prise"?' in await owner.uploads(NEW.replace("price", "prise"))
        assert "cannot use this file" in await owner.uploads(b"%PDF-1.7\n\x00\x01", "list.pdf")
        assert "not valid TOML" in await owner.uploads("source = x", "catalog.toml")
        assert "up to 20 MB" in await owner.uploads(NEW, file_size=21 * 2**20)
        assert "could not download" in await owner.uploads(NEW[:99], file_size=len(NEW))
        assert "could not download" in await owner.uploads(NEW, file_id="expired")
        assert "no earlier version" in await owner.says("/restore")
    assert (shop.adviser, (await Uploads(vault).selection()).revision) == (adviser, 0)


async def test_only_the_preview_that_was_seen_is_published(
    open_for_business, shop, telegram, owner
):
    partner = Person(telegram, OWNER + 1)
    async with open_for_business(owners=f"{OWNER}, {OWNER + 1}"):
        stale = []
        for ending in (None, "Cancel"):
            await owner.uploads(kettles(30))
            stale.append(owner.action("Publish"))
            if ending:
                await owner.presses(ending)
        for action in stale:
            await owner.taps(action)
            assert "out of date" in owner.text
        await owner.uploads(kettles(40))
        await partner.uploads(NEW)
        publish = partner.action("Publish")
        for _ in range(2):
            await partner.taps(publish)
            assert partner.text == "Published. Products: 13."
        assert "out of date" in await owner.presses("Publish")
        assert "Products: 12." in await owner.says("/restore")


@pytest.mark.parametrize("who", ["stranger", "owner in a group", "former owner"])
async def test_anyone_else_is_refused_at_each_step(open_for_business, telegram, owner, vault, who):
    async with open_for_business():
        await owner.uploads(NEW)
        await owner.presses("Publish")
        await owner.uploads(kettles(30))
    publish, before = owner.action("Publish"), await Uploads(vault).selection()
    person = {
        "stranger": Person(telegram),
        "owner in a group": Person(telegram, OWNER, chat=-100),
        "former owner": owner,
    }[who]
    telegram.admin_of.add(-100)  # Or privacy mode would keep the file from the bot.
    async with open_for_business(owners=() if who == "former owner" else f"{OWNER}"):
        downloads = len(telegram.called("getFile"))
        document = {"file_id": "file-0", "file_name": "new.csv"}
        assert "preview" not in await person.says(document=document, caption="@ShopBot")
        for command in ("stats", "report", "link", "catalog", "restore", "owner"):
            assert "for the shop’s owners" in await person.says(f"/{command}")
        for order in ("restore", "source", "stats|30", "report|30", "release|1|1", "cancel|x"):
            person.tap(f"owner|{order}")
            assert "for the shop’s owners" in await until(lambda: person.toast)
        person.tap(publish)
        assert "for the shop’s owners" in await until(lambda: person.toast)
        assert (await person.says("/id")).endswith(f"id is {person.user['id']}")
    assert (await Uploads(vault).selection(), len(telegram.called("getFile"))) == (
        before,
        downloads,
    )
    assert telegram.called("sendDocument") == []


async def test_a_shrunk_source_is_told_once_and_released_by_a_tap(
    open_for_business, shop, owner, home
):
    async with open_for_business():
        (home / "k.csv").write_text(kettles(3))
        await until(lambda: owner.messages)
        assert "Products before: 12. Now: 3." in owner.text
        outdated = owner.action("publish it")
        (home / "k.csv").write_text(kettles(2))
        await until(lambda: "Now: 2." in owner.text)
        release = owner.action("publish it")
        await owner.taps(outdated)
        await until(lambda: any("no longer waiting" in m["text"] for m in owner.messages))
        assert shop.products == 12
        await owner.taps(release)
        await until(lambda: shop.products == 2)
    assert sum("Now: 3." in text for _, text in owner.telegram.shown[OWNER]) == 1


async def test_an_owner_is_welcomed_once_in_their_language(open_for_business, telegram):
    owner = Person(telegram, OWNER, language="ru")
    for _ in range(2):
        async with open_for_business():
            await owner.says("/start")
    assert sum("Вы владелец" in message["text"] for message in owner.messages) == 1
    assert {"stats", "start", "forget"} <= telegram.chat_menus[OWNER].keys()
    assert all("stats" not in menu for menu in telegram.menus.values())


def test_a_product_is_repriced_when_any_variant_is():
    def shirts(*prices):
        sizes = zip(("S", "M", "L"), prices, strict=True)
        rows = [f"a,Tee,{size},${price}" for size, price in sizes if price]
        text = "\n".join(["id,name,size,price", *rows, "b,Cap,M,n/a", "c,Hat,M,$5"])
        return load(text.encode(), "shirts.csv").catalog

    old = shirts(10, 12, 14)
    assert changes(old, shirts(10, 13, 14)).repriced == [(0, 0)]
    assert changes(old, shirts(10, None, 14)).repriced == changes(old, old).repriced == []


async def test_an_owners_file_keeps_its_meaning_in_the_inbox(vault):
    sender, chat = {"id": OWNER, "first_name": "A"}, {"id": OWNER, "type": "private"}
    message = {"message_id": 1, "date": 1, "chat": chat, "from": sender}
    updates = [
        {"message": message | {"document": {"file_id": "f", "file_size": 9}}},
        {"callback_query": {"id": "1", "from": sender, "data": "owner|restore"}},
        {"inline_query": {"id": "2", "from": sender, "query": "red"}},
    ]
    parsed = [update_of(u | {"update_id": n}, "ShopBot") for n, u in enumerate(updates)]
    await Inbox(vault, "telegram", Lease(1, 60)).keep(parsed, leaving=True)
    assert await Inbox(vault, "telegram", Lease(2, 60)).keep([]) == parsed
    assert parsed[0].document.file_id == "f"


@pytest.mark.parametrize(("header", "repriced"), [("price", 0), ("Price (EUR)", 12)])
def test_another_currency_is_another_price_and_an_unstated_one_is_not(shop, header, repriced):
    new = load(kettles().replace("price", header).encode(), "new.csv").catalog
    assert len(changes(shop.adviser.catalog, new).repriced) == repriced


async def test_an_upload_that_no_longer_loads_leaves_a_bot_to_mend_it_in(telegram, shop, caplog):
    settings = settings_for(telegram, whichone_secret_key=SECRET)
    async with open_vault(settings, "4242") as vault:
        await Uploads(vault).keep_draft("7", Upload("u", "old.csv", b"a,b\n1,2\n"))
        assert await Uploads(vault).publish("7", "u", 0)
        shop = await started(settings)
        status = status_message(shop.adviser.voice("en"), await catalog_status(shop, vault), None)
    assert "closed to shoppers" in caplog.text and not shop.is_open
    assert "Shoppers see no products" in status.text
    assert "has not loaded" in status.text
