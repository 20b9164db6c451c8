"""One channel's records in the vault, each with the keepsake that outlives it."""

from collections.abc import Callable

from bot.conversation.privacy import DELIVERY_LIFETIME, KEEPSAKE_LIFETIME, SESSION_LIFETIME
from bot.conversation.record import Record
from bot.store.vault import Entry, Vault


class Records:
    def __init__(self, vault: Vault, channel: str) -> None:
        self._vault = vault
        self._channel = channel
        self._keepsakes = f"{channel}-keepsake"

    async def read(self, shopper: str) -> tuple[Entry, Record]:
        entry = await self._vault.read(self._channel, shopper)
        value = entry.value or (await self._vault.read(self._keepsakes, shopper)).value
        return entry, Record() if value is None else Record.load(value)

    async def replace(self, entry: Entry, record: Record) -> bool:
        lifetime = SESSION_LIFETIME if record.packed else DELIVERY_LIFETIME
        return await self._vault.replace(entry, record.dump(), lifetime)

    async def change(self, shopper: str, changed: Callable[[Record], Record]) -> None:
        while True:
            entry, record = await self.read(shopper)
            if (new := changed(record)) == record or await self.replace(entry, new):
                return

    async def renew_keepsake(self, shopper: str) -> None:
        while True:
            entry = await self._vault.read(self._keepsakes, shopper)
            # Read after the keepsake, so that a slow turn cannot undo a later one.
            _, record = await self.read(shopper)
            keepsake = record.session.profile()
            value = None if keepsake is None else Record(keepsake.dump()).dump()
            if await self._vault.replace(entry, value, KEEPSAKE_LIFETIME):
                return
