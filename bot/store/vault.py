"""One shop's part of a store: namespaced, encrypted, and refused under the wrong key."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass
from datetime import timedelta

from bot.errors import SetupError
from bot.settings import Settings
from bot.store.key_file import key_file_path, make_key_file, read_key_file
from bot.store.redis import RedisStore
from bot.store.sealing import BrokenSeal, Seal, UnknownFormat
from bot.store.sqlite import SqliteStore
from bot.store.store import Store, StoreUnavailable

_KEY_CHECK = b"whichone-key-check-1"


@dataclass(frozen=True)
class Entry:
    """A value as it was read. Replacing it succeeds only if nobody else has since."""

    key: str
    sealed: bytes | None
    value: bytes | None


class Vault:
    def __init__(self, store: Store, shop: str, secret: str) -> None:
        self._store = store
        self._shop = shop
        self._seal = Seal(secret, shop)

    async def read(self, section: str, identity: str | None = None) -> Entry:
        """A section is a channel, with a value for each shopper, or one value of the shop's."""
        key = _key(self._shop, section)
        if identity is not None:
            key += ":" + self._seal.disguise(f"{section}:{identity}")
        sealed = await self._store.read(key)
        return Entry(key, sealed, None if sealed is None else self._seal.open(key, sealed))

    async def replace(
        self, entry: Entry, value: bytes | None, lifetime: timedelta | None = None
    ) -> bool:
        sealed = None if value is None else self._seal.close(entry.key, value)
        return await self._store.swap(entry.key, entry.sealed, sealed, lifetime)

    async def check_key(self) -> None:
        """Claim a new store for this key; raise SetupError if it is another key's."""
        try:
            while (entry := await self.read("key-check")).value is None:
                await self.replace(entry, _KEY_CHECK)
            if entry.value != _KEY_CHECK:
                raise UnknownFormat
        except BrokenSeal:
            raise _another_key() from None
        except UnknownFormat:
            raise SetupError("A newer Whichone wrote this store. Upgrade this one.") from None


@asynccontextmanager
async def open_vault(settings: Settings, shop: str) -> AsyncIterator[Vault]:
    store: Store
    if settings.redis_url:
        store = RedisStore.from_url(settings.redis_url.get_secret_value())
    else:
        store = SqliteStore(settings.whichone_data_dir / "whichone.sqlite3")
    async with aclosing(store):
        try:
            vault = Vault(store, shop, await _secret(settings, store, shop))
            await vault.check_key()
        except StoreUnavailable as error:
            raise SetupError(str(error)) from None
        yield vault


async def _secret(settings: Settings, store: Store, shop: str) -> str:
    if settings.whichone_secret_key:
        return settings.whichone_secret_key.get_secret_value()
    # Read before the key file: a process starting beside this one writes them the other way round.
    claimed = await store.read(_key(shop, "key-check")) is not None
    if secret := read_key_file(key_file_path()):
        return secret
    if claimed:
        raise _another_key()
    return make_key_file(key_file_path())


def _key(shop: str, section: str) -> str:
    return f"whichone:{shop}:{section}"


def _another_key() -> SetupError:
    return SetupError(
        "This store was written under another secret key, and is left untouched. Set "
        f"WHICHONE_SECRET_KEY to that key or restore {key_file_path()}; to start afresh, point "
        "WHICHONE_DATA_DIR or REDIS_URL at an empty store."
    )
