"""A new version that waits for the owner's word. It is in the store, where any process sees it."""

from datetime import timedelta
from typing import Self

from pydantic import BaseModel

from bot.store.formats import Versioned
from bot.store.store import Write
from bot.store.vault import Vault
from engine.ingest.loaded_catalog import LoadedCatalog

_CONSENT = timedelta(minutes=10)


class Size(BaseModel, frozen=True):
    rows: int
    products: int

    @classmethod
    def of(cls, loaded: LoadedCatalog) -> Self:
        return cls(rows=loaded.rows, products=loaded.products)

    def is_far_below(self, earlier: Self) -> bool:
        # Goods selling out take products away but not rows, so products may fall further.
        return 3 * self.rows < 2 * earlier.rows or 3 * self.products < earlier.products

    def reaches(self, other: Self) -> bool:
        return self.rows >= other.rows and self.products >= other.products

    def __str__(self) -> str:
        products = f"{self.products:,} product{'s' * (self.products != 1)}"
        return products if self.rows == self.products else f"{products} in {self.rows:,} rows"


class Hold(Versioned):
    before: Size
    after: Size
    accepted: bool = False


class Holds:
    def __init__(self, vault: Vault) -> None:
        self._slot = vault.slot("held-catalog")

    async def accepted(self, before: Size, after: Size) -> bool:
        """Says whether the owner has agreed to shrink this far. If not, it stores the question."""

        def ask(data: bytes | None) -> bytes | None:
            hold = data and Hold.load(data)
            agreed = hold and hold.accepted and hold.before == before and after.reaches(hold.after)
            return data if agreed else Hold(before=before, after=after).dump()

        return Hold.load(await self._slot.change(ask)).accepted

    async def waiting(self) -> Hold | None:
        data = await self._slot.read()
        return hold if data and not (hold := Hold.load(data)).accepted else None

    async def accept(self, only: Size | None = None) -> Hold | None:
        """Agrees to the held version, if there is one. With `only`, it must be of that size."""

        async def agree(data: bytes | None) -> tuple[Write | None, Hold | None]:
            if data is None or only not in (None, (hold := Hold.load(data)).after):
                return None, None
            hold.accepted = True
            return Write(hold.dump(), _CONSENT), hold

        return await self._slot.update(agree)

    async def withdraw(self) -> None:
        """Takes back a question that no longer stands. A consent stays for the other replicas."""
        await self._slot.change(lambda data: data if data and Hold.load(data).accepted else None)
