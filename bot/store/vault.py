"""One shop's part of a store: namespaced, encrypted, and refused under the wrong key."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from bot import metrics
from bot.errors import SetupError
from bot.store.incidents import Incidents, incident
from bot.store.key_file import KeyFileInUse, key_file_path
from bot.store.sealing import ROOT_BYTES, BrokenSeal, Seal, root_of
from bot.store.store import Decide, Result, Store, StoreUnavailable, Write, update
from engine.stored_format import NewerFormat

# Either means that a value must be left as it is.
UNREADABLE = NewerFormat, BrokenSeal
_RING_FORMAT = b"whichone-key-ring-1"


class AnotherKey(SetupError):
    def __init__(self) -> None:
        super().__init__(
            "This store was written under another secret key, and is left untouched. Set "
            f"WHICHONE_SECRET_KEY to that key or restore {key_file_path()}. To change keys, put "
            "the old one in WHICHONE_OLD_SECRET_KEY. To start afresh, point WHICHONE_DATA_DIR or "
            "REDIS_URL at an empty store."
        )


class Vault:
    def __init__(
        self,
        store: Store,
        shop: str,
        secret: str,
        incidents: Incidents | None = None,
        key_file: KeyFileInUse | None = None,
    ) -> None:
        self.store = _MonitoredStore(store)
        self.shop = shop
        self._root = root_of(secret, shop)
        self.seal = Seal(self._root)
        self.incidents = incidents or Incidents()
        self._key_file = key_file
        self._had_ring = False

    def slot(self, section: str, identity: str | None = None) -> "Slot":
        """Names one value of the shop's or, with `identity`, one person's value in a section."""
        key = f"whichone:{self.shop}:{section}"
        if identity is not None:
            key += ":" + self.seal.disguise(f"{section}:{identity}")
        return Slot(self, key)

    async def check_key(self, old_secret: str | None = None) -> None:
        """Claims a new store for this key, or moves one from `old_secret` to it, in one write.

        Raises AnotherKey if the store is another key's, and StoreUnavailable if it cannot be used.
        """

        async def claim(ring: bytes | None) -> tuple[Write | None, tuple[bytes, ...]]:
            if self._had_ring and not ring:
                self._had_ring = False
                self.incidents.report(incident("store-emptied"))
            earlier = self._roots_in(ring, old_secret) if ring else self.seal.roots[:-1]
            if ring and earlier[-1] == self._root:
                # A store that is full or read-only still answers reads, so a write must try it.
                return None if self.store.takes_writes else Write(ring), earlier
            ring = Seal(self._root).close(ring_key(self.shop), _RING_FORMAT + b"".join(earlier))
            return Write(ring), (*earlier, self._root)

        self.check_key_file()
        if (roots := await update(self.store, ring_key(self.shop), claim)) != self.seal.roots:
            self.seal = Seal(*roots)
        self._had_ring = True

    def check_key_file(self) -> None:
        """Puts back a key file that has gone. Until it is right, no write is taken."""
        fault = self._key_file.check() if self._key_file else None
        self.store.refusal = fault.text if fault else ""
        if self.store.refusal:
            raise StoreUnavailable(self.store.refusal)

    async def inspect_key(self, old_secret: str | None = None) -> None:
        """Checks the key and prepares for reading, without writing anything."""
        if ring := await self.store.read(ring_key(self.shop)):
            self.seal = Seal(*self._roots_in(ring, old_secret))

    def _roots_in(self, sealed: bytes, old_secret: str | None) -> tuple[bytes, ...]:
        for root in [self._root, *([root_of(old_secret, self.shop)] if old_secret else [])]:
            try:
                ring = Seal(root).open(ring_key(self.shop), sealed)
            except BrokenSeal:
                continue
            if not ring.startswith(_RING_FORMAT):
                raise NewerFormat
            starts = range(len(_RING_FORMAT), len(ring), ROOT_BYTES)
            return *(ring[start : start + ROOT_BYTES] for start in starts), root
        raise AnotherKey


@dataclass(frozen=True)
class Slot:
    """The place of one encrypted value. None stands for no value."""

    vault: Vault
    key: str

    async def read(self) -> bytes | None:
        return await self._opened(await self.vault.store.read(self.key))

    async def write(self, value: bytes | None, lifetime: timedelta | None = None) -> None:
        await self.change(lambda _: value, lifetime)

    async def change(
        self, changed: Callable[[bytes | None], bytes | None], lifetime: timedelta | None = None
    ) -> bytes | None:
        """Stores what `changed` makes of the value, unless that is the same, and returns it."""

        async def decide(old: bytes | None) -> tuple[Write | None, bytes | None]:
            new = changed(old)
            return None if new == old else Write(new, lifetime), new

        return await self.update(decide)

    async def update(self, decide: Decide[Result]) -> Result:
        """Does what the store's `update` does, with `decide` seeing values decrypted."""

        async def sealing(sealed: bytes | None) -> tuple[Write | None, Result]:
            write, result = await decide(await self._opened(sealed))
            if write and write.value is not None:
                write = Write(self.vault.seal.close(self.key, write.value), write.lifetime)
            return write, result

        return await update(self.vault.store, self.key, sealing)

    async def _opened(self, sealed: bytes | None) -> bytes | None:
        try:
            return None if sealed is None else self.vault.seal.open(self.key, sealed)
        except BrokenSeal:
            try:
                await self.vault.inspect_key()
            except (AnotherKey, NewerFormat):  # The value is sound, and another replica reads it.
                raise StoreUnavailable(
                    "The secret key has been changed. Restart with the new WHICHONE_SECRET_KEY."
                ) from None
            raise


def ring_key(shop: str) -> str:
    """Names the key ring, which shows that a secret is the right one and holds earlier roots."""
    return f"whichone:{shop}:key-ring"


class _MonitoredStore:
    """Counts a store's failures, and remembers whether its last write worked."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.takes_writes = True
        self.refusal = ""

    async def read(self, key: str) -> bytes | None:
        with metrics.STORE_ERRORS.count_exceptions(StoreUnavailable):
            return await self._store.read(key)

    async def swap(
        self, key: str, old: bytes | None, new: bytes | None, lifetime: timedelta | None = None
    ) -> bool:
        if self.refusal:
            raise StoreUnavailable(self.refusal)
        try:
            swapped = await self._store.swap(key, old, new, lifetime)
        except StoreUnavailable:
            metrics.STORE_ERRORS.inc()
            self.takes_writes = False
            raise
        self.takes_writes = True
        return swapped
