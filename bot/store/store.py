"""What every store offers: bytes under a key, changed one key at a time by compare-and-swap."""

from datetime import timedelta
from typing import Protocol


class StoreUnavailable(Exception):
    """A passing fault. A write that raised it may or may not have happened."""


class Store(Protocol):
    async def read(self, key: str) -> bytes | None: ...

    async def swap(
        self, key: str, old: bytes | None, new: bytes | None, lifetime: timedelta | None = None
    ) -> bool:
        """Replace `old` with `new` in one step; False, and no change, if the key holds neither.

        None is an absent key. Accepting `new` as well makes a repeated call harmless.
        The value expires `lifetime` after this call, or never.
        """

    async def aclose(self) -> None: ...
