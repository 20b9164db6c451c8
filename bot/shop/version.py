"""A version of the catalog: all that is needed to load it again, and compare it with the next."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from pydantic import BaseModel

from bot.shop.source import Snapshot
from engine.ingest.loaded_catalog import LoadedCatalog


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


@dataclass(frozen=True)
class Version:
    """A snapshot that has loaded. Its bytes are in `file`, compressed, and not in `snapshot`.

    `hidden` are the columns that this version or an earlier one hid, and no owner has shown.
    `contents` is equal for downloads that differ only in what is not read, such as a time.
    """

    snapshot: Snapshot
    file: bytes = field(repr=False)
    size: Size
    hidden: Sequence[str]
    contents: bytes

    def unpacked(self) -> Snapshot:
        return replace(self.snapshot, data=zlib.decompress(self.file))


class Candidate(NamedTuple):
    version: Version
    loaded: LoadedCatalog
