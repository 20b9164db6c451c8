import asyncio
import sqlite3
from contextlib import closing
from itertools import pairwise

import pytest

from bot.app.settings import Settings
from bot.errors import SetupError
from bot.store.key_file import key_file_path
from bot.store.sealing import BrokenSeal
from bot.store.store import StoreUnavailable
from bot.store.vault import Vault
from engine.stored_format import NewerFormat
from tests.bot.processes import free_port
from tests.bot.shops import open_vault

SECRET, OTHER_SECRET = "a secret that is long enough", "another secret, just as long"


async def write(settings, value=b"wants a red kettle"):
    async with open_vault(settings, "shop") as vault:
        await vault.slot("telegram", "5000000001").write(value)


async def read(settings):
    async with open_vault(settings, "shop") as vault:
        return await vault.slot("telegram", "5000000001").read()


async def test_the_disk_shows_neither_who_nor_what_and_the_key_is_elsewhere(home):
    await write(Settings())
    stored = b"".join(file.read_bytes() for file in (home / "data").iterdir())
    assert b"whichone:shop:telegram:" in stored
    assert b"kettle" not in stored and b"5000000001" not in stored
    assert not key_file_path().is_relative_to(home / "data")
    assert key_file_path().stat().st_mode & 0o077 == 0
    assert await read(Settings()) == b"wants a red kettle"


async def test_the_key_file_can_move_into_the_environment():
    await write(Settings())
    secret = key_file_path().read_text()
    key_file_path().unlink()
    assert await read(Settings(whichone_secret_key=secret)) == b"wants a red kettle"


@pytest.mark.parametrize("other", [OTHER_SECRET, None])
async def test_another_key_is_refused_and_the_store_left_untouched(other):
    await write(Settings(whichone_secret_key=SECRET))
    with pytest.raises(SetupError, match="another secret key"):
        await write(Settings(whichone_secret_key=other), b"overwritten")
    assert not key_file_path().exists()
    assert await read(Settings(whichone_secret_key=SECRET)) == b"wants a red kettle"


async def test_the_key_can_be_changed_again_and_again_without_losing_data():
    await write(Settings())
    secrets = [key_file_path().read_text(), SECRET, OTHER_SECRET]
    for old, new in pairwise(secrets):
        changing = Settings(whichone_secret_key=new, whichone_old_secret_key=old)
        assert await asyncio.gather(read(changing), read(changing)) == [b"wants a red kettle"] * 2
        assert await read(Settings(whichone_secret_key=new)) == b"wants a red kettle"
        with pytest.raises(SetupError, match="another secret key"):
            await read(Settings(whichone_secret_key=old))


async def test_a_replica_left_on_the_old_key_cannot_read_new_values_and_says_why():
    async with open_vault(Settings(whichone_secret_key=SECRET), "shop") as left_behind:
        await write(Settings(whichone_secret_key=OTHER_SECRET, whichone_old_secret_key=SECRET))
        with pytest.raises(StoreUnavailable, match="new WHICHONE_SECRET_KEY"):
            await left_behind.slot("telegram", "5000000001").read()


async def test_a_damaged_key_file_is_not_replaced():
    await write(Settings())
    key_file_path().write_text("whichone-key-1:cut")
    with pytest.raises(SetupError, match="damaged"):
        await read(Settings())
    assert key_file_path().read_text() == "whichone-key-1:cut"


async def test_shops_channels_and_shoppers_never_share_a_key(store):
    keys = {
        Vault(store, shop, SECRET).slot(channel, shopper).key
        for shop in ("1", "2")
        for channel in ("telegram", "web")
        for shopper in ("7", "8")
    }
    assert len(keys) == 8


async def test_a_value_moved_to_another_shopper_does_not_open(store, vault):
    await vault.slot("telegram", "1").write(b"mine")
    mine, theirs = vault.slot("telegram", "1"), vault.slot("telegram", "2")
    await store.swap(theirs.key, None, await store.read(mine.key))
    with pytest.raises(BrokenSeal):
        await vault.slot("telegram", "2").read()


async def test_a_newer_or_damaged_database_is_refused(home):
    await write(Settings())
    path = home / "data" / "whichone.sqlite3"
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")
    with pytest.raises(NewerFormat, match="newer Whichone"):
        await read(Settings())
    path.write_text("not a database, " * 100)
    with pytest.raises(SetupError, match="WHICHONE_DATA_DIR"):
        await read(Settings())


async def test_an_unreachable_redis_names_the_fix_and_not_the_password():
    with pytest.raises(SetupError, match="REDIS_URL") as raised:
        await read(Settings(redis_url=f"redis://:hunter2@127.0.0.1:{free_port()}"))
    assert "hunter2" not in str(raised.value)


async def test_a_missing_redis_password_is_named(redis_server):
    with redis_server.client() as client:
        client.config_set("requirepass", "hunter2")
    with pytest.raises(SetupError, match="password"):
        await read(Settings(redis_url=redis_server.url))
    await write(Settings(redis_url=redis_server.url.replace("//", "//:hunter2@")))


async def test_a_full_redis_fails_the_readiness_check_until_it_has_room(redis_server):
    async with open_vault(Settings(redis_url=redis_server.url), "shop") as vault:
        with redis_server.client() as client:
            client.config_set("maxmemory", 1)
            with pytest.raises(StoreUnavailable, match="maxmemory"):
                await vault.slot("telegram", "1").write(b"v")
            with pytest.raises(StoreUnavailable):
                await vault.check_key()
            client.config_set("maxmemory", 0)
        await vault.check_key()
