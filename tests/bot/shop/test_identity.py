"""A shop keeps its data through changes of token and file name, and two shops never share it."""

import asyncio
import shutil
from itertools import count

import aiohttp
import pytest

from bot.app.settings import Settings
from bot.app.startup import find_vault, open_shop, open_store
from bot.errors import SetupError
from bot.shop import identity
from bot.shop.candidate import load_candidate
from bot.shop.shop import Shop
from bot.shop.snapshot import Upload
from bot.shop.source import Source
from bot.shop.uploads import Uploads
from engine.catalog.errors import CatalogError
from tests.bot.owner.people import OWNER, SECRET, Person, eventually
from tests.bot.processes import printed_by, serving
from tests.bot.shops import kettles, open_vault

BOT, REISSUED, OTHER_BOT = "12:a", "12:b", "13:a"
TENTS = kettles().replace("Kettle", "Tent")


@pytest.fixture(autouse=True)
def file(home, monkeypatch, loads):
    monkeypatch.setenv("WHICHONE_RELOAD_SECONDS", "0.01")
    monkeypatch.setenv("WHICHONE_SECRET_KEY", SECRET)
    (home / "k.csv").write_text(kettles())
    return home / "k.csv"


async def start(catalog="k.csv", token=None, **more):
    """Starts as `serve` does, and returns the id that the shop's data is kept under."""
    async with open_store(settings := Settings(telegram_bot_token=token, **more)) as vaults:
        shop, vault, _, found = await open_shop(settings, vaults, Source.named(catalog))
        if found and token:  # As once the bot has signed in.
            await found.record(vault, shop)
    return vault.shop


async def upload_to(shop):
    async with open_vault(Settings(), shop) as vault:
        await Uploads(vault).keep_draft("7", Upload("u", "tents.csv", TENTS.encode()))
        assert await Uploads(vault).publish("7", "u", 0)


def toml(file, name, more=""):
    (file.parent / name).write_text(f'source = "{file.name}"\n{more}')
    return name


@pytest.mark.forks
async def test_everything_carries_over_as_real_processes_restart(file, telegram):
    bot = {"TELEGRAM_BOT_TOKEN": telegram.token, "TELEGRAM_API_URL": telegram.url}
    owned = {"WHICHONE_OWNERS": str(OWNER), "WHICHONE_RELOAD_SECONDS": "0.05"}
    owner, ann, deliveries = Person(telegram, OWNER), Person(telegram), count()

    async def on_the_web(server, text):
        body = {"delivery": next(deliveries), "text": text}
        async with aiohttp.ClientSession(server.url, headers=session) as client:
            return await (await client.post("/api/chat/turns", json=body)).text()

    async with serving("k.csv", forked=True) as server, aiohttp.ClientSession(server.url) as client:
        issued = await (await client.post("/api/chat/sessions")).json()
        session = {"Authorization": f"Bearer {issued['session']}"}
        await on_the_web(server, "blue")
    async with serving("k.csv", forked=True, **bot, **owned):
        await ann.says("/start p-k2")
        await ann.presses("Save")
        await owner.uploads(TENTS)
        await owner.presses("Publish")
    async with serving(file.rename("kettles.csv"), forked=True) as server:
        reply = await on_the_web(server, "under 102")
        assert "blue" in reply and "Tent 1" in reply
    assert "Conversations: 2" in await printed_by("report", "kettles.csv")
    async with serving("kettles.csv", forked=True, **bot):
        assert "Tent 2" in await ann.says("/saved")


@pytest.mark.parametrize("first", [None, BOT])
@pytest.mark.parametrize("then", [None, BOT, REISSUED])
@pytest.mark.parametrize("change", ["none", "renamed", "renamed and edited", "given a toml"])
@pytest.mark.parametrize("uploaded", [False, True])
async def test_a_shop_stays_itself(file, first, then, change, uploaded, caplog):
    shop, catalog = await start(token=first), "k.csv"
    if uploaded:
        await upload_to(shop)
    if change == "given a toml":
        catalog = toml(file, "catalog.toml", 'name = "Kettle & Co"')
    elif change != "none":
        file = file.rename(catalog := "new.csv")
    if change == "renamed and edited":
        file.write_text(kettles(20, price=300, first=4))
    assert [await start(catalog, token) for token in (then, None, BOT)] == [shop] * 3
    assert "kept apart" not in caplog.text


async def test_a_shop_follows_its_folder_and_comes_back_to_an_earlier_name(home, file):
    (home / "a").mkdir()
    file.rename("a/k.csv")
    toml(home / "a/k.csv", "catalog.toml")
    shop = await start("a/catalog.toml")
    for old, new in ("ab", "ba"):
        (home / old).rename(new)
        assert await start(f"{new}/catalog.toml") == shop


async def test_new_products_in_the_same_file_are_the_same_shop(file):
    shop = await start()
    file.write_text(TENTS)
    assert await start() == shop
    assert await start(str(file.rename("tents.csv"))) == shop


async def test_a_copy_is_another_shop_and_the_log_says_how_to_join_them(file, caplog):
    shop, copy = await start(), await start(shutil.copy(file, "copy.csv"))
    assert copy != shop and f"WHICHONE_SHOP={shop}" in caplog.text
    assert await start("copy.csv", whichone_shop=shop) == shop
    assert [await start(), await start("copy.csv")] == [shop, copy]


async def test_two_settings_files_for_one_product_file_are_two_shops(file):
    assert await start(toml(file, "a.toml")) != await start(toml(file, "b.toml"))


@pytest.mark.parametrize("token", [None, BOT])
async def test_other_products_are_another_shop_though_the_ids_agree_and_the_file_is_gone(
    file, token
):
    shop = await start(token=token)
    file.rename("tents.csv").write_text(TENTS)
    assert await start("tents.csv") != shop


async def test_another_name_is_another_shop_though_the_products_agree(home, file):
    shop = await start(toml(file, "north.toml", 'name = "North"'))
    (home / "north.toml").unlink()
    assert await start(toml(file, "south.toml", 'name = "South"')) != shop


@pytest.mark.parametrize("tokens", [(BOT, None), (None, BOT)])
async def test_containers_with_different_files_at_one_path_stay_apart(file, tokens):
    shops = []
    for token, products in list(zip(tokens, (kettles(), TENTS), strict=True)) * 2:
        file.write_text(products)
        shops.append(await start(token=token))
    assert shops[:2] == shops[2:] and shops[0] != shops[1]


async def test_a_new_file_under_a_shops_old_name_is_a_new_shop(file):
    shop = await start()
    assert await start(str(file.rename("new.csv"))) == shop
    file.write_text(kettles())
    assert await start() == await start() != shop


async def test_two_bots_are_two_shops_and_no_token_is_neither(caplog):
    shops = [await start(token=token) for token in (BOT, OTHER_BOT, None)]
    assert len(set(shops)) == 3
    assert all(f"WHICHONE_SHOP={shop}" in caplog.text for shop in shops[:2])


async def test_a_first_start_after_trying_the_demo_loads_the_file_once(loads):
    await start(None)
    await start()
    assert [snapshot.name for snapshot in loads].count("k.csv") == 1


async def test_of_two_bots_that_start_together_only_one_takes_the_shop():
    shop = await start()
    async with open_store(Settings()) as vaults:
        vault, late = await find_vault(
            Settings(telegram_bot_token=OTHER_BOT), vaults, source := Source.named("k.csv")
        )
        loaded = Shop(source, load_candidate(await source.fetch()))
        assert vault.shop == shop == await start(token=BOT)
        with pytest.raises(SetupError, match="Start this one again"):
            await late.record(vault, loaded)
    assert await start(token=OTHER_BOT) != shop


async def test_replicas_that_start_together_agree(file, redis_server):
    redis = {"redis_url": redis_server.url}
    shops = await asyncio.gather(*(start(**redis) for _ in range(3)))
    file.rename("new.csv")
    shops += await asyncio.gather(*(start("new.csv", BOT, **redis) for _ in range(3)))
    assert len(set(shops)) == 1


async def test_a_bot_takes_its_shop_from_the_demo_to_a_file_and_leaves_the_demo_behind():
    shop = await start(None)
    assert [await start(None, BOT), await start(token=BOT), await start()] == [shop] * 3
    assert await start(None) != shop


@pytest.mark.parametrize("uploaded", [False, True])
async def test_a_bot_that_has_only_tried_the_demo_joins_the_shop(uploaded):
    shop, tried = await start(), await start(None, BOT)
    if uploaded:
        await upload_to(tried)
    assert [await start(token=BOT), await start()] == [tried if uploaded else shop, shop]


async def test_a_start_with_another_shops_token_does_not_join_the_two(home):
    (home / "tents.csv").write_text(TENTS)
    bots, other = await start(token=BOT), await start("tents.csv")
    assert [await start("tents.csv", BOT), await start("tents.csv")] == [bots, other]


@pytest.mark.forks
async def test_a_mistyped_token_claims_nothing(telegram):
    shop = await start()
    async with serving(
        "k.csv", forked=True, TELEGRAM_BOT_TOKEN="242:x", TELEGRAM_API_URL=telegram.url
    ) as server:
        assert await server.exit_code() == 1
    assert await start(token=telegram.token) == shop


async def test_a_start_that_forgets_its_catalog_changes_nothing():
    shop = await start(token=BOT)
    assert [await start(None, BOT), await start(), await start(token=BOT)] == [shop] * 3


async def test_other_ids_for_the_same_products_are_the_same_shop(file):
    assert await start() == await start(toml(file, "catalog.toml", 'id = "name"'))


async def test_a_new_shop_in_anothers_place_is_pointed_out(file, caplog):
    shop = await start(toml(file, "catalog.toml", 'name = "North"'))
    toml(file, "catalog.toml", 'name = "South"')
    assert await start("catalog.toml", BOT) != shop and f"WHICHONE_SHOP={shop}" in caplog.text


async def test_a_known_shop_starts_on_a_full_redis(file, redis_server):
    shop = await start(redis_url=redis_server.url)
    file.write_text(kettles(14))
    with redis_server.client() as redis:
        redis.config_set("maxmemory", 1)
    assert await start(redis_url=redis_server.url) == shop


async def test_a_shop_from_before_the_registry_takes_a_token():
    async with open_vault(Settings(), name := Source.named("k.csv").name):
        assert await start(token=BOT) == name


async def test_a_start_that_fails_leaves_the_rename_to_be_recognised(file):
    shop = await start()
    (new := file.rename("new.csv")).write_text("")
    with pytest.raises(CatalogError):
        await start("new.csv")
    new.write_text(kettles())
    assert await start("new.csv") == shop


async def test_looking_at_a_copy_does_not_make_it_a_shop(file):
    shop = await start()
    shutil.copy(file, "new.csv")
    await printed_by("report", "new.csv")
    findings = await printed_by("doctor", "new.csv")
    assert "This shop is new" in findings and f"WHICHONE_SHOP={shop}" in findings
    file.unlink()
    assert await start("new.csv") == shop


async def test_secret_keys_keep_shops_apart_and_can_change_along_with_a_name(file):
    shop, other_key = await start(), {"whichone_secret_key": SECRET * 2}
    assert await start(token=BOT) == shop
    with pytest.raises(SetupError, match="another secret key"):
        await start(token=BOT, **other_key)
    assert await start(token=OTHER_BOT, whichone_secret_key=SECRET * 3) != shop
    file.rename("new.csv")
    assert await start("new.csv", whichone_old_secret_key=SECRET, **other_key) == shop


async def test_a_named_shop_is_never_taken_for_another():
    assert await start(whichone_shop="Kettle & Co") == "Kettle & Co" != await start()


async def test_a_running_shop_is_recorded_again_after_a_reload_and_in_an_emptied_store(
    file, redis_server, monkeypatch
):
    monkeypatch.setattr(identity, "LOOK_SECONDS", 0.005)
    monkeypatch.setenv("REDIS_URL", redis_server.url)
    first = await start(token=BOT)
    async with open_store(settings := Settings()) as vaults:
        shop, vault, _, found = await open_shop(settings, vaults, Source.named("k.csv"))
        keeping, fingerprint = (
            asyncio.create_task(found.keep_recorded(vault, shop)),
            vault.slot("fingerprint"),
        )
        with redis_server.client() as redis:
            redis.flushall()
        await eventually(fingerprint.read)
        before = await fingerprint.read()

        async def has_changed():
            return await fingerprint.read() != before

        file.write_text(TENTS)
        shop.publish(load_candidate(await shop.source.fetch()))
        await eventually(has_changed)
        keeping.cancel()
    assert await start(str(file.rename("tents.csv"))) == first


async def test_the_store_shows_no_path_or_product(home):
    await start(token=BOT)
    stored = b"".join(file.read_bytes() for file in (home / "data").iterdir())
    assert b'"bot":"12"' in stored and b"k.csv" not in stored and b"Kettle" not in stored
