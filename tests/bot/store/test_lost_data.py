"""Files, keys and data that go from under a running shop. What it confirms, a restart must find."""

import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest
from aiohttp.test_utils import TestClient, TestServer

from bot.app.checks.serving import serving_checks
from bot.app.settings import Settings
from bot.channels.web.routes import application
from bot.store import sqlite_file
from bot.store.key_file import key_file_path
from bot.store.store import StoreUnavailable
from bot.store.upkeep import keep_checked
from engine.language.locales import Locales
from tests.bot.channels.telegram.phone import running
from tests.bot.owner.conftest import _quick, _short_pauses, owner  # noqa: F401
from tests.bot.owner.people import OWNER
from tests.bot.processes import until
from tests.bot.shops import open_vault


@pytest.fixture
def file(home):
    return home / "data" / "whichone.sqlite3"


def opened():
    return open_vault(Settings(), "shop")


async def write(vault, *names):
    for name in names:
        await vault.slot(name).write(b"v" * 500)


async def after_a_restart(*names):
    async with opened() as vault:
        return [name for name in names if await vault.slot(name).read()]


def back_up(file):
    with closing(sqlite3.connect(file)) as database:
        database.execute("VACUUM INTO 'backup'")
    return file.parent.with_name("backup")


LOSSES = {
    "folder deleted": lambda file: shutil.rmtree(file.parent),
    "folder moved": lambda file: file.parent.rename("elsewhere"),
    "file deleted": lambda file: file.unlink(),
    "file moved": lambda file: file.rename("elsewhere"),
    "log deleted": lambda file: file.with_name(f"{file.name}-wal").unlink(),
    "log's index deleted": lambda file: file.with_name(f"{file.name}-shm").unlink(),
}


@pytest.mark.parametrize("loss", LOSSES)
async def test_what_has_gone_is_put_back_before_anything_more_is_confirmed(file, loss):
    async with opened() as vault:
        await write(vault, "before")
        LOSSES[loss](file)
        await write(vault, "after")
        # The first is still open, as a killed process would have left its files.
        assert await after_a_restart("before", "after") == ["before", "after"]
        await write(vault, "later")
    [incident] = vault.incidents.reported
    assert str(file) in incident.text and "put it back" in incident.text
    assert [(each, each.stat().st_mode & 0o077) for each in file.parent.iterdir()] == [(file, 0)]


@pytest.mark.parametrize("gone", [lambda file: file, lambda _: key_file_path()])
async def test_stopping_is_the_last_chance_to_put_back(file, gone):
    async with opened() as vault:
        await write(vault, "before")
        upkeep = asyncio.create_task(keep_checked(vault))
        await asyncio.sleep(0)
        shutil.rmtree(gone(file).parent)
        upkeep.cancel()
        await asyncio.wait([upkeep])
    assert await after_a_restart("before") == ["before"]


async def test_nothing_is_confirmed_until_it_can_be_put_back(file, monkeypatch):
    monkeypatch.setattr(sqlite_file, "RESCUE_AGAIN_SECONDS", 0)
    async with opened() as vault:
        await write(vault, "before")
        shutil.rmtree(file.parent)
        file.parent.write_text("in the way")
        for _ in range(2):
            with pytest.raises(StoreUnavailable, match="Do not stop Whichone"):
                await write(vault, "refused")
        file.parent.unlink()
        await write(vault, "after")
    assert len(vault.incidents.reported) == 2
    assert await after_a_restart("before", "refused", "after") == ["before", "after"]


@pytest.mark.parametrize("with_the_folder", [False, True])
async def test_a_file_put_in_its_place_is_left_whole_and_the_old_is_saved(file, with_the_folder):
    async with opened() as vault:
        await write(vault, "old")
        backup = back_up(file)
        await write(vault, "new")
        if with_the_folder:
            shutil.rmtree(file.parent)
            file.parent.mkdir()
        backup.replace(file)
        with pytest.raises(StoreUnavailable, match="replaced by another file"):
            await write(vault, "refused")
        assert await after_a_restart("old", "new", "refused") == ["old"]
    [saved] = file.parent.glob("rescued-*")
    assert [str(saved) in incident.text for incident in vault.incidents.reported] == [True]
    saved.replace(file)
    assert await after_a_restart("old", "new", "refused") == ["old", "new"]


async def test_a_backup_that_is_copied_over_the_file_is_noticed(file):
    async with opened() as vault:
        await write(vault, "old")
        backup = back_up(file)
        await write(vault, *map(str, range(30)))
    async with opened() as vault:
        await write(vault, "new")
        shutil.copyfile(backup, file)
        with pytest.raises(StoreUnavailable, match="copy the backup in again"):
            await write(vault, "refused")


async def test_other_processes_and_backups_are_no_incident(file):
    async with opened() as vault:
        async with opened() as other:
            await write(vault, "mine")
            await other.slot("large enough for a checkpoint").write(bytes(5 * 2**20))
            await write(vault, "mine too")
        back_up(file)
        await vault.slot("as large").write(bytes(5 * 2**20))
        await vault.check_key()
    assert vault.incidents.reported == other.incidents.reported == []


async def test_a_deleted_key_file_is_put_back():
    async with opened() as vault:
        await write(vault, "before")
        shutil.rmtree(key_file_path().parent)
        await vault.check_key()
        assert await after_a_restart("before") == ["before"]
    assert [str(key_file_path()) in incident.text for incident in vault.incidents.reported] == [
        True
    ]


async def test_a_changed_key_file_stops_the_shop_until_the_saved_one_is_moved_back():
    async with opened() as vault:
        await write(vault, "before")
        key_file_path().write_text("another")
        for attempt in (vault.check_key(), vault.check_key(), write(vault, "refused")):
            with pytest.raises(StoreUnavailable, match="right key is saved"):
                await attempt
        [saved] = key_file_path().parent.glob("rescued-*")
        assert key_file_path().read_text() == "another"
        saved.replace(key_file_path())
        await vault.check_key()
        await write(vault, "after")
    assert len(vault.incidents.reported) == 1
    assert await after_a_restart("before", "refused", "after") == ["before", "after"]


async def test_a_flushed_redis_is_reported_once(redis_server, redis_vault):
    await redis_vault.check_key()
    with redis_server.client() as redis:
        redis.flushall()
    await asyncio.gather(redis_vault.check_key(), redis_vault.check_key())
    assert ["was emptied" in incident.text for incident in redis_vault.incidents.reported] == [True]


async def test_the_owner_is_told_without_the_store_and_readiness_fails(file, telegram, shop, owner):  # noqa: F811
    async with (
        opened() as vault,
        running(telegram, shop, vault, whichone_owners=f"{OWNER}"),
        TestClient(TestServer(application(shop, vault))) as client,
    ):
        assert (await client.get("/readyz")).status == 200
        back_up(file).replace(file)
        assert (await client.get("/readyz")).status == 503
        await until(lambda: owner.messages)
    assert len(owner.messages) == 1
    assert owner.text.startswith(f"Stored data\n{file} was replaced by another file")


async def test_the_dashboard_tells_of_it_in_the_owners_language(file, shop):
    async with opened() as vault:
        file.unlink()
        await write(vault, "after")
        finding, *_ = await serving_checks(Settings(), shop, vault)["store"].run()
    assert finding.worded(Locales.shipped().pick("de")).startswith(f"{file} oder eine zugehörige")
