"""A version of the catalog: all that is needed to load it again, and compare it with the next."""

import time
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import NamedTuple, Self

import numpy as np
from pydantic import BaseModel

from bot.shop.snapshot import Snapshot
from bot.store.clock import SKEW_SECONDS
from engine.catalog.catalog import Catalog
from engine.catalog.products import Products
from engine.ingest.catalog_toml import CatalogSettings
from engine.ingest.cells.numbers import Mark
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
    # How the file was read, with no products, so that the next load can keep to that.
    previous: LoadedCatalog = field(compare=False, repr=False)
    loaded_at: float = field(default_factory=lambda: time.time(), compare=False)

    def can_stand_in_for(self, source: str) -> bool:
        """Tells whether this is a version of the named source, with its whole file."""
        return bool(self.file) and self.snapshot.source == source

    def unpacked(self) -> Snapshot:
        return replace(self.snapshot, data=zlib.decompress(self.file))


class Candidate(NamedTuple):
    """A loaded version. Unless it `is_open`, it only lets the bot run, and no shopper sees it."""

    version: Version
    loaded: LoadedCatalog
    is_open: bool = True

    @property
    def is_stale(self) -> bool:
        until = self.loaded.valid_until
        return self.is_early or (until is not None and until <= datetime.now(UTC))

    @property
    def is_early(self) -> bool:
        """Tells whether it was loaded under a clock that was ahead, when every sale had ended."""
        return self.version.loaded_at > time.time() + SKEW_SECONDS


def way_of_reading(
    settings: CatalogSettings | None = None, marks: Mapping[str, Mark] | None = None
) -> LoadedCatalog:
    """Holds how a file was read. With no arguments, it leaves the next load free."""
    no_products = Catalog(Products((), np.empty(0, np.int32)), {})
    return LoadedCatalog(no_products, settings or CatalogSettings(), "", 0, (), {}, (), marks or {})
