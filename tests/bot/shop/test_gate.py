"""Restarts, lost keys and stalled loads all meet the one gate."""

import asyncio
import os
from datetime import UTC, datetime

import pytest
import time_machine

from bot.owner.owners import Owner
from bot.owner.publishing import Publishing
from bot.shop import backoff, gate, last_good, watcher
from bot.shop.choices import ChoiceReader
from bot.shop.gate import Gate
from bot.shop.hold import Holds
from bot.shop.snapshot import Upload
from bot.shop.source import Source
from bot.shop.uploads import Uploads
from bot.shop.watcher import Watcher
from bot.shop.workers import LoadFailed
from bot.store.store import StoreUnavailable
from engine.catalog.errors import CatalogError
from tests.bot.shops import TENTS, kettles


@pytest.fixture
def file(home):
    (home / "k.csv").write_text(TENTS)
    return home / "k.csv"


async def start(vault, catalog="k.csv"):
    """Returns the shop as a restart would serve it, and a function that looks for changes."""
    shop = await (own_gate := Gate(Source.named(catalog), vault, 0.001)).start()
    return shop, Watcher(shop, own_gate, 1e-9).tick


def prices(shop):
    catalog = shop.adviser.catalog
    return [catalog.product(row).cells[catalog.price] for row in range(len(catalog))]


async def publish(vault, text):
    uploads = Uploads(vault)
    await uploads.keep_draft("7", Upload("u", "sent.csv", text.encode()))
    assert await uploads.publish("7", "u", (await uploads.selection()).revision)


@pytest.mark.parametrize("running", [True, False], ids=["held before", "cut while stopped"])
@pytest.mark.parametrize("cut", [TENTS[:-3], TENTS[: TENTS.index("t1,") + 17]])
async def test_a_restart_does_not_publish_a_file_that_is_cut_short(
    file, vault, loads, caplog, running, cut
):
    _, tick = await start(vault)
    file.write_text(cut)
    if running:
        await tick()
    shop, tick = await start(vault)
    await tick()
    assert prices(shop) == [1200, 1210, 1220, 1230] and "looks cut short" in caplog.text

    assert await Holds(vault).accept()
    await tick()
    assert prices(shop)[-1] == prices((await start(vault))[0])[-1] == 12


async def test_consent_to_one_cut_file_is_not_consent_to_another(file, vault, loads):
    shop, tick = await start(vault)
    file.write_text(TENTS[:-2])
    await tick()
    await Holds(vault).accept()
    file.write_text(TENTS[:-3])
    await tick()
    assert prices(shop)[-1] == 1230


@pytest.mark.parametrize("now", ["", None, "\0\1\2", TENTS[: TENTS.index("t1,")]])
async def test_the_last_good_version_outlives_restarts(
    file, vault, loads, monkeypatch, caplog, now
):
    monkeypatch.setattr(last_good, "PART_BYTES", 16)
    await start(vault)
    file.unlink() if now is None else file.write_text(now)
    for _ in range(2):
        shop, tick = await start(vault)
        await tick()
        assert shop.products == 4
    assert "The last good version is serving" in caplog.text
    file.write_text(TENTS.replace("1230", "1300"))
    await tick()
    assert prices(shop)[-1] == 1300


async def test_it_outlives_an_address_that_is_away_with_its_settings(site, home, vault, loads):
    site.pages["/k.csv"] = TENTS
    (home / "shop.toml").write_text(f'source = "{site.url}/k.csv"\ncurrency = "CHF"')
    await start(vault, "shop.toml")
    site.pages.clear()
    (home / "shop.toml").write_text("source = ")
    shop, _ = await start(vault, "shop.toml")
    assert (shop.products, shop.adviser.catalog.shop.currency) == (4, "CHF")


async def test_another_catalog_is_neither_compared_with_it_nor_replaced_by_it(file, vault, loads):
    await start(vault, None)
    with pytest.raises(CatalogError, match=r"no file typo\.csv"):
        await start(vault, "typo.csv")
    assert (await start(vault))[0].products == 4


async def test_only_the_last_version_is_stored(file, redis_vault, redis_server, loads):
    _, tick = await start(redis_vault)
    for price in range(1300, 1303):
        file.write_text(TENTS.replace("1230", str(price)))
        await tick()
    with redis_server.client() as redis:
        assert len(redis.keys("*:published-file:*")) == 1


async def test_new_prices_do_not_wait_for_the_store(file, vault, store, loads, monkeypatch):
    async def away(*_):
        raise StoreUnavailable

    monkeypatch.setattr(last_good, "STORE_AGAIN_SECONDS", 0)
    shop, tick = await start(vault)
    await tick()
    file.write_text(TENTS.replace("1230", "1300"))
    with monkeypatch.context() as outage:
        outage.setattr(store, "read", away)
        await tick()
    assert prices(shop)[-1] == 1300
    await tick()
    file.unlink()
    assert prices((await start(vault))[0])[-1] == 1300


async def test_an_emptied_redis_does_not_undo_an_upload(
    file,
    redis_vault,
    redis_server,
    loads,
    caplog,
):
    await redis_vault.check_key()
    await publish(redis_vault, kettles())
    shop, tick = await start(redis_vault)
    questions = Publishing(shop, redis_vault, Owner("telegram", "7")).questions
    await questions.next_of(shop.loaded.doubts, None)
    assert await questions.take_typed("CHF")
    await tick()
    with redis_server.client() as redis:
        redis.flushall()
    await tick()
    assert "had lost what an owner published" in caplog.text
    for serving_now in (shop, (await start(redis_vault))[0]):
        assert (serving_now.products, serving_now.adviser.catalog.shop.currency) == (12, "CHF")
    assert (await Uploads(redis_vault).selection()).answers


@pytest.mark.parametrize("lost", [("uploads",), ("upload", "u"), ("published",)])
async def test_one_missing_key_at_a_restart_is_no_choice_either(file, vault, loads, lost):
    await publish(vault, kettles())
    await start(vault)
    await vault.slot(*lost).write(None)
    for _ in range(2):
        shop, tick = await start(vault)
        await tick()
        assert (shop.snapshot.name, shop.products) == ("sent.csv", 12)


@pytest.mark.parametrize("restarted", [False, True])
async def test_a_date_that_comes_into_doubt_ends_the_sale_and_is_asked(
    file, vault, loads, restarted
):
    rows = [f"Tent {n},$100,$80,06/05/2030" for n in range(3)]
    file.write_text("\n".join(["Name,Price,Sale price,Sale end", *rows]))
    with time_machine.travel(datetime(2030, 4, 1, tzinfo=UTC)) as clock:
        shop, tick = await start(vault)
        assert prices(shop) == [80] * 3
        clock.move_to(datetime(2030, 5, 20, tzinfo=UTC))
        if restarted:
            shop, tick = await start(vault)
        await tick()
        assert prices(shop) == [100] * 3
        assert (await Holds(vault).waiting()).doubt.column == "Sale end"


def dated(count, column="sale_price_effective_date", value="2030-05-01/2030-05-31"):
    rows = [f"k{n},Kettle {n},100 USD,80 USD,{value}\n" for n in range(count)]
    return f"id,title,price,sale_price,{column}\n" + "".join(rows)


async def test_a_sale_that_ended_while_its_version_was_held_stays_ended(file, vault, loads):
    file.write_text(dated(6))
    with time_machine.travel(datetime(2030, 5, 20, tzinfo=UTC)) as clock:
        shop, tick = await start(vault)
        file.write_text(dated(2))
        await tick()
        clock.move_to(datetime(2030, 6, 5, tzinfo=UTC))
        await tick()
        await Holds(vault).accept()
        await tick()
        assert prices(shop) == [100, 100]


@pytest.mark.parametrize("restarted", [False, True])
async def test_what_a_wrong_clock_ended_comes_back_with_the_right_one(
    file, vault, loads, restarted
):
    rows = [f"k{n},Kettle {n},100 USD,{2030 if n else 2040}-05-31" for n in range(12)]
    file.write_text("\n".join(["id,title,price,expiration_date", *rows]))
    with time_machine.travel(datetime(2030, 5, 20, tzinfo=UTC)) as clock:
        shop, tick = await start(vault)
        clock.move_to(datetime(2032, 5, 20, tzinfo=UTC))
        if restarted:
            shop, tick = await start(vault)
        await tick()
        assert shop.products == 1
        clock.move_to(datetime(2030, 5, 20, tzinfo=UTC))
        await tick()
        assert (shop.products, await Holds(vault).waiting()) == (12, None)


async def test_a_shop_whose_every_offer_has_expired_closes_until_it_has_more(file, vault, loads):
    file.write_text(dated(3, "expiration_date", "2030-05-31"))
    with time_machine.travel(datetime(2030, 5, 20, tzinfo=UTC)) as clock:
        shop, tick = await start(vault)
        clock.move_to(datetime(2030, 6, 5, tzinfo=UTC))
        await tick()
        assert not shop.is_open and "expired" in shop.fault[0]
        file.write_text(dated(3, "expiration_date", "2030-06-30"))
        await tick()
        assert (shop.is_open, shop.fault) == (True, None)


async def test_a_restart_reads_the_last_good_version_as_it_was_read(file, vault, loads):
    rows = [(f"Tent {n}", 100 + n, 150 + 37 * n) for n in range(6)]
    file.write_text("Name,Price B\n" + "".join(f"{name},{b}\n" for name, _, b in rows))
    shop, tick = await start(vault)
    file.write_text("Name,Price A,Price B\n" + "".join(f"{n},{a},{b}\n" for n, a, b in rows))
    await tick()
    restarted, _ = await start(vault)
    assert restarted.is_open and prices(restarted) == prices(shop) == [b for *_, b in rows]


async def test_a_load_that_was_killed_is_tried_again(file, vault, loads, monkeypatch):
    async def killed(*_):
        raise LoadFailed("Killed.")

    monkeypatch.setattr(backoff, "FIRST_PAUSE", 0)
    shop, tick = await start(vault)
    file.write_text(TENTS.replace("1230", "1300"))
    os.utime(file, (0, 0))
    with monkeypatch.context() as fault:
        fault.setattr(gate, "load_in_subprocess", killed)
        await tick()
    assert prices(shop)[-1] == 1230
    await tick()
    assert prices(shop)[-1] == 1300


async def test_a_replica_that_lags_does_not_put_back_an_older_upload(vault):
    lagging, current, uploads = ChoiceReader(vault), ChoiceReader(vault), Uploads(vault)
    for revision, (upload, reader) in enumerate([("old", lagging), ("new", current)]):
        await uploads.keep_draft("7", Upload(upload, "sent.csv", b"rows"))
        assert await uploads.publish("7", upload, revision)
        await reader.read()
    for key in (("uploads",), ("upload", "old"), ("upload", "new")):
        await vault.slot(*key).write(None)
    assert [(await r.read()).upload.id for r in (lagging, current, lagging)] == [
        "old",
        "new",
        "new",
    ]


async def test_replicas_follow_one_consent(file, vault, loads):
    (first, tick), (second, other_tick) = await start(vault), await start(vault)
    file.write_text(TENTS[: TENTS.index("t1,")])
    await tick()
    await Holds(vault).accept()
    await tick()
    await vault.slot("held-catalog").write(None)  # As when the consent expires.
    await other_tick()
    assert (first.products, second.products, await Holds(vault).waiting()) == (1, 1, None)


async def test_a_stalled_load_gives_way_to_the_next_version(file, vault, loads, monkeypatch):
    shop, tick = await start(vault)
    load, stalled = gate.load_in_subprocess, asyncio.Event()

    async def stalling(snapshot, *arguments):
        if b"Stall" in snapshot.data:
            stalled.set()
            await asyncio.Future()
        return await load(snapshot, *arguments)

    monkeypatch.setattr(gate, "load_in_subprocess", stalling)
    monkeypatch.setattr(watcher, "PATIENCE_SECONDS", 0.01)
    await tick()
    file.write_text(TENTS.replace("Tent", "Stall"))
    looking = asyncio.create_task(tick())
    await stalled.wait()
    file.write_text(TENTS.replace("1230", "1300"))
    await looking
    await tick()
    assert prices(shop)[-1] == 1300
