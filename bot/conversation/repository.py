"""One channel's records in the vault, each with the shopper profile that outlives it."""

from collections.abc import Awaitable, Callable

from bot.conversation.privacy import DELIVERY_LIFETIME, PROFILE_LIFETIME, SESSION_LIFETIME
from bot.conversation.record import Record
from bot.store.store import Result, Write
from bot.store.vault import Slot, Vault


class Repository:
    def __init__(self, vault: Vault, channel: str) -> None:
        self._vault = vault
        self._channel = channel

    async def read(self, shopper: str) -> Record:
        return await self._record(shopper, await self._vault.slot(self._channel, shopper).read())

    async def update(
        self, shopper: str, decide: Callable[[Record], Awaitable[tuple[Record, Result]]]
    ) -> Result:
        """Stores the record that `decide` returns, calling it again if a write came first."""

        async def write(data: bytes | None) -> tuple[Write | None, Result]:
            new, result = await decide(old := await self._record(shopper, data))
            lifetime = SESSION_LIFETIME if new.packed else DELIVERY_LIFETIME
            return None if new == old else Write(new.dump(), lifetime), result

        return await self._vault.slot(self._channel, shopper).update(write)

    async def change(self, shopper: str, changed: Callable[[Record], Record]) -> None:
        async def decide(record: Record) -> tuple[Record, None]:
            return changed(record), None

        await self.update(shopper, decide)

    async def renew_profile(self, shopper: str) -> None:
        async def write(_: bytes | None) -> tuple[Write, None]:
            # Read after the profile, so that a slow turn cannot undo a later one.
            profile = (await self.read(shopper)).session.profile()
            return Write(Record(profile.dump()).dump() if profile else None, PROFILE_LIFETIME), None

        await self._profile(shopper).update(write)

    async def _record(self, shopper: str, data: bytes | None) -> Record:
        data = data or await self._profile(shopper).read()
        return Record.load(data) if data else Record()

    def _profile(self, shopper: str) -> Slot:
        return self._vault.slot(f"{self._channel}-keepsake", shopper)
