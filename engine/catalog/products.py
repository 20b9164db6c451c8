"""What identifies and presents products, apart from their attributes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from engine.catalog.arrays import Indices, Mask, Scores
from engine.catalog.keys import product_key
from engine.catalog.preference import Cell


@dataclass(frozen=True, eq=False)
class Products:
    """This holds an id for each product, and the texts of each row, which is a variant.

    A text column that the file lacks is left empty, and so is a cell that is not stated.
    """

    ids: Sequence[str]
    of_row: Indices
    titles: Sequence[str] = ()
    links: Sequence[str] = ()
    pictures: Sequence[str] = ()
    descriptions: Sequence[str] = ()
    # What each row cost before it was reduced, or NaN.
    old_prices: Scores | None = None
    # The rows that the owner wants to win ties.
    featured: Mask | None = None
    # Higher for a row that is better rated or sells more. It only orders: sales are private.
    popularity: Indices | None = None

    @cached_property
    def by_key(self) -> Mapping[str, int]:
        return {product_key(product_id): number for number, product_id in enumerate(self.ids)}

    def find(self, id_or_key: str) -> int | None:
        return self.by_key.get(product_key(id_or_key))

    def __contains__(self, id_or_key: str) -> bool:
        return self.find(id_or_key) is not None


@dataclass(frozen=True)
class Product:
    """One product as one of its variants presents it."""

    id: str
    title: str = ""
    link: str = ""
    picture: str = ""
    description: str = ""
    cells: Mapping[str, Cell] = field(default_factory=dict)
    old_price: float | None = None

    @property
    def key(self) -> str:
        return product_key(self.id)
