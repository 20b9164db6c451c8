"""A new version that waits for the owner's word. It is in the store, where any process sees it."""

from datetime import timedelta
from typing import Literal, Self

from pydantic import BaseModel, ValidationError

from bot.errors import SetupError
from bot.store.vault import Vault
from engine.ingest.loaded_catalog import LoadedCatalog

_SECTION = "held-catalog"
_CONSENT = timedelta(minutes=10)


class Size(BaseModel, frozen=True):
    rows: int
    products: int

    @classmethod
    def of(cls, reading: LoadedCatalog) -> Self:
        return cls(rows=reading.rows, products=reading.products)

    def is_far_below(self, earlier: Self) -> bool:
        """Goods selling out take products away but not rows, so products may fall further."""
        return 3 * self.rows < 2 * earlier.rows or 3 * self.products < earlier.products

    def reaches(self, other: Self) -> bool:
        return self.rows >= other.rows and self.products >= other.products

    def __str__(self) -> str:
        products = f"{self.products:,} product{'s' * (self.products != 1)}"
        return products if self.rows == self.products else f"{products} in {self.rows:,} rows"


class Hold(BaseModel, frozen=True):
    format: Literal[1] = 1
    before: Size
    after: Size
    accepted: bool = False


class Holds:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault

    async def accepted(self, before: Size, after: Size) -> bool:
        """Whether the owner has agreed to shrink this far. If not, the question is put."""
        entry = await self._vault.read(_SECTION)
        hold = _parsed(entry.value)
        if hold and hold.accepted and hold.before == before and after.reaches(hold.after):
            return True
        if hold != (question := Hold(before=before, after=after)):
            await self._vault.replace(entry, question.model_dump_json().encode())
        return False

    async def waiting(self) -> Hold | None:
        hold = _parsed((await self._vault.read(_SECTION)).value)
        return hold if hold and not hold.accepted else None

    async def accept(self, only: Size | None = None) -> Hold | None:
        """With `only`, the consent is for a version of that size and no later one."""
        while True:
            entry = await self._vault.read(_SECTION)
            if (hold := _parsed(entry.value)) is None or only not in (None, hold.after):
                return None
            agreed = hold.model_copy(update={"accepted": True})
            if await self._vault.replace(entry, agreed.model_dump_json().encode(), _CONSENT):
                return agreed

    async def withdraw(self) -> None:
        """Take back a question that no longer stands. A consent stays for the other replicas."""
        entry = await self._vault.read(_SECTION)
        if (hold := _parsed(entry.value)) and not hold.accepted:
            await self._vault.replace(entry, None)


def _parsed(value: bytes | None) -> Hold | None:
    try:
        return None if value is None else Hold.model_validate_json(value)
    except ValidationError:
        raise SetupError("A newer Whichone wrote this store. Upgrade this one.") from None
