"""What every store offers: bytes under a key, changed one key at a time by compare-and-swap."""

from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import NamedTuple, Protocol, TypeVar

from bot.errors import SetupError

Result = TypeVar("Result")


class StoreUnavailable(SetupError):
    """A passing fault. A write that raised it may or may not have happened."""


class Store(Protocol):
    async def read(self, key: str) -> bytes | None: ...

    async def swap(
        self, key: str, old: bytes | None, new: bytes | None, lifetime: timedelta | None = None
    ) -> bool:
        """Replaces `old` with `new` in one step; False, and no change, if the key holds neither.

        None is an absent key. Accepting `new` as well makes a repeated call harmless.
        The value expires `lifetime` after this call, or never.
        """


class Write(NamedTuple):
    value: bytes | None
    lifetime: timedelta | None = None


# Given the present value, it returns what to write, if anything, and a result for the caller.
Decide = Callable[[bytes | None], Awaitable[tuple[Write | None, Result]]]


async def update(store: Store, key: str, decide: Decide[Result]) -> Result:
    """Reads, decides and swaps, starting again whenever another write came first."""
    while True:
        old = await store.read(key)
        write, result = await decide(old)
        if write is None or await store.swap(key, old, *write):
            return result
