"""One shop's part of a store: namespaced, encrypted, and refused under the wrong key."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass
from datetime import timedelta

from bot import metrics
from bot.app.settings import Settings
from bot.errors import SetupError
from bot.store.key_file import key_file_path, make_key_file, read_key_file
from bot.store.redis import RedisStore
from bot.store.sealing import ROOT_BYTES, BrokenSeal, Seal, UnknownFormat, root_of
from bot.store.sqlite import SqliteStore
from bot.store.store import Store, StoreUnavailable

# Sealed with the present secret, it shows that a key is the right one and holds the earlier roots.
_KEY_RING = "key-ring"
_RING_FORMAT = b"whichone-key-ring-1"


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
        self._root = root_of(secret, shop)
        self._seal = Seal(self._root)
        self._takes_writes = True
        self._ring_key = _key(shop, _KEY_RING)

    async def read(self, section: str, identity: str | None = None) -> Entry:
        """A section is a channel, with a value for each shopper, or one value of the shop's."""
        key = _key(self._shop, section)
        if identity is not None:
            key += ":" + self._seal.disguise(f"{section}:{identity}")
        sealed = await self._read(key)
        try:
            return Entry(key, sealed, None if sealed is None else self._seal.open(key, sealed))
        except BrokenSeal:
            try:
                await self.check_key()
            except SetupError:  # The value is sound, and a replica with the new key can read it.
                raise StoreUnavailable(
                    "The secret key has been changed. Restart with the new WHICHONE_SECRET_KEY."
                ) from None
            raise

    async def replace(
        self, entry: Entry, value: bytes | None, lifetime: timedelta | None = None
    ) -> bool:
        sealed = None if value is None else self._seal.close(entry.key, value)
        return await self._swap(entry.key, entry.sealed, sealed, lifetime)

    async def check_key(self, old_secret: str | None = None) -> None:
        """Claim a new store for this key, or move one from `old_secret` to it, in one write.

        Raises SetupError if the store is another key's, and StoreUnavailable if it cannot be used.
        """
        while True:
            sealed = await self._read(self._ring_key)
            roots = self._seal.roots if sealed is None else self._ring(sealed, old_secret)
            if sealed and roots[-1] == self._root:
                self._seal = self._seal if roots == self._seal.roots else Seal(*roots)
                if not self._takes_writes:  # A store that is full or read-only still answers reads.
                    await self._swap(self._ring_key, sealed, sealed, None)
                return
            earlier = roots if sealed else roots[:-1]
            ring = Seal(self._root).close(self._ring_key, _RING_FORMAT + b"".join(earlier))
            await self._swap(self._ring_key, sealed, ring, None)

    async def inspect_key(self, old_secret: str | None = None) -> None:
        """As `check_key`, but it writes nothing."""
        if sealed := await self._read(self._ring_key):
            self._ring(sealed, old_secret)

    def _ring(self, sealed: bytes, old_secret: str | None) -> tuple[bytes, ...]:
        for root in [self._root, *([root_of(old_secret, self._shop)] if old_secret else [])]:
            try:
                ring = Seal(root).open(self._ring_key, sealed)
                if not ring.startswith(_RING_FORMAT):
                    raise UnknownFormat
            except BrokenSeal:
                continue
            except UnknownFormat:
                raise SetupError("A newer Whichone wrote this store. Upgrade this one.") from None
            starts = range(len(_RING_FORMAT), len(ring), ROOT_BYTES)
            return *(ring[start : start + ROOT_BYTES] for start in starts), root
        raise _another_key()

    async def _read(self, key: str) -> bytes | None:
        with metrics.STORE_ERRORS.count_exceptions(StoreUnavailable):
            return await self._store.read(key)

    async def _swap(
        self, key: str, old: bytes | None, new: bytes | None, lifetime: timedelta | None
    ) -> bool:
        try:
            swapped = await self._store.swap(key, old, new, lifetime)
        except StoreUnavailable:
            metrics.STORE_ERRORS.inc()
            self._takes_writes = False
            raise
        self._takes_writes = True
        return swapped


def store_of(settings: Settings) -> Store:
    if settings.redis_url:
        return RedisStore.from_url(settings.redis_url.get_secret_value())
    return SqliteStore(settings.whichone_data_dir / "whichone.sqlite3")


@asynccontextmanager
async def open_vault(settings: Settings, shop: str) -> AsyncIterator[Vault]:
    async with aclosing(store_of(settings)) as store:
        try:
            secret = await known_secret(settings, store, shop) or make_key_file(key_file_path())
            vault = Vault(store, shop, secret)
            await vault.check_key(settings.old_secret)
        except StoreUnavailable as error:
            raise SetupError(str(error)) from None
        yield vault


async def known_secret(settings: Settings, store: Store, shop: str) -> str | None:
    """None when the store is new and no key has been made for it."""
    if settings.whichone_secret_key:
        return settings.whichone_secret_key.get_secret_value()
    # Read before the key file: a process starting beside this one writes them the other way round.
    claimed = await store.read(_key(shop, _KEY_RING)) is not None
    if secret := read_key_file(key_file_path()):
        return secret
    if claimed:
        raise _another_key()
    return None


def _key(shop: str, section: str) -> str:
    return f"whichone:{shop}:{section}"


def _another_key() -> SetupError:
    return SetupError(
        "This store was written under another secret key, and is left untouched. Set "
        f"WHICHONE_SECRET_KEY to that key or restore {key_file_path()}. To change keys, put the "
        "old one in WHICHONE_OLD_SECRET_KEY. To start afresh, point WHICHONE_DATA_DIR or REDIS_URL "
        "at an empty store."
    )
