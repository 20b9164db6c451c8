"""A shop's products as immutable columns."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from engine.catalog.arrays import Indices, Levels, Mask, Scalar, Scores
from engine.catalog.attribute import Attribute, Translated, overall_merit
from engine.catalog.needs import Need
from engine.catalog.preference import Preference
from engine.catalog.products import Product, Products
from engine.catalog.shop_answers import ShopAnswer
from engine.catalog.text.shop_text import ShopText

OWN_BRAND_SHARE = 2 / 3


@dataclass(frozen=True)
class Storefront:
    """A storefront is how a shop presents itself. `noun` has each language's forms of "product"."""

    name: Translated = field(default_factory=dict)
    noun: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    language: str = "en"
    currency: str | None = None
    shortlist: int = 3
    campaign: bool = True
    color: str | None = None
    timezone: str | None = None


@dataclass(frozen=True, eq=False)
class Catalog:
    """A catalog has a row for each variant, and a product matches through one of its rows.

    `price` and `department` name attributes. `asked_in` lists, for each department, the attributes
    to ask about there. `order` is the owner's order of questions, if they gave one.
    """

    products: Products
    attributes: Mapping[str, Attribute]
    shop: Storefront = field(default_factory=Storefront)
    price: str | None = None
    department: str | None = None
    asked_in: Mapping[str, Collection[str]] = field(default_factory=dict)
    needs: Mapping[str, Need] = field(default_factory=dict)
    text: ShopText = field(default_factory=ShopText)
    answers: Mapping[str, ShopAnswer] = field(default_factory=dict)
    order: Sequence[str] = ()
    # Set in a department's view: where its rows are in `products`.
    source_rows: Indices | None = None
    _views: dict[str, "Catalog"] = field(default_factory=dict, init=False, repr=False)

    def __len__(self) -> int:
        return len(self.product_of)

    @cached_property
    def product_of(self) -> Indices:
        return self.own(self.products.of_row)

    @property
    def has_variants(self) -> bool:
        return len(self.products.of_row) > len(self.products.ids)

    def count(self, rows: Indices) -> int:
        """Counts the distinct products among these distinct rows."""
        if not self.has_variants:
            return len(rows)
        present = np.zeros(len(self.products.ids), np.bool_)
        present[self.product_of.take(rows)] = True
        return int(np.count_nonzero(present))

    @cached_property
    def every_row(self) -> Indices:
        return np.arange(len(self))

    def rows(self, marked: Mask) -> Indices:
        """Lists the marked rows. If that is all of them, it returns `every_row` itself."""
        return self.every_row if marked.all() else marked.nonzero()[0]

    @cached_property
    def brand(self) -> str | None:
        """The attribute that has the brand, unless most products are of one, as a shop's own is."""
        for name, attribute in self.attributes.items():
            if attribute.topic == "brand":
                commonest = np.bincount(attribute.codes + 1)[1:].max(initial=0)
                return name if commonest <= len(self) * OWN_BRAND_SHARE else None
        return None

    def better(self, attribute: Attribute) -> Literal["more", "less"] | None:
        """Gives the preferred direction. A lower price is preferred even where it wins no ties."""
        return "less" if attribute.name == self.price else attribute.better

    def is_asked(self, name: str) -> bool:
        """Tells whether the attribute is asked in the whole shop or in some department."""
        return self.attributes[name].asked or any(name in own for own in self.asked_in.values())

    @cached_property
    def offered_needs(self) -> Mapping[str, Need]:
        return {name: need for name, need in self.needs.items() if need.offered}

    def turn_of(self, attribute: Attribute) -> int:
        """Places a question: the department, musts that `order` lacks, `order`, and the rest."""
        if attribute.name == self.department:
            return -2
        if attribute.name in self.order:
            return self.order.index(attribute.name)
        return -1 if attribute.must else len(self.order)

    def source_row(self, row: int) -> int:
        return row if self.source_rows is None else int(self.source_rows[row])

    def own(self, of_the_whole: NDArray[Scalar]) -> NDArray[Scalar]:
        """Takes this view's rows from an array that has every row of the whole catalog."""
        return of_the_whole if self.source_rows is None else of_the_whole.take(self.source_rows)

    def rows_of(self, id_or_key: str) -> Indices:
        number = self.products.find(id_or_key)
        return np.flatnonzero(self.product_of == (-1 if number is None else number))

    def variants_of(self, row: int) -> Indices:
        """Lists the rows of this row's product, itself included."""
        if not self.has_variants:
            return np.array([row])
        return np.flatnonzero(self.product_of == self.product_of[row])

    def id_of(self, row: int) -> str:
        return self.products.ids[int(self.product_of[row])]

    def ids_of(self, rows: Indices | Sequence[int]) -> list[str]:
        products = self.product_of.take(rows).tolist() if len(rows) else []
        return [self.products.ids[product] for product in products]

    def title_of(self, row: int) -> str:
        return self._text(self.products.titles, row)

    def product(self, row: int) -> Product:
        cells = ((name, attribute.cell(row)) for name, attribute in self.attributes.items())
        return Product(
            id=self.id_of(row),
            title=self.title_of(row),
            link=self._text(self.products.links, row),
            picture=self._text(self.products.pictures, row),
            description=self._text(self.products.descriptions, row),
            cells={name: cell for name, cell in cells if cell is not None},
            old_price=self._old_price(row),
        )

    def view(self, department: str) -> "Catalog":
        """Returns one department as a catalog of its own, with its own questions and scales."""
        if self.department is None or department not in self.asked_in:
            return self
        if department not in self._views:
            wanted = Preference(any_of=(department,))
            rows = np.flatnonzero(self.attributes[self.department].satisfies(wanted))
            attributes = {
                name: attribute.restricted(rows, asked=name in self.asked_in[department])
                for name, attribute in self.attributes.items()
            }
            view = replace(self, attributes=attributes, asked_in={}, source_rows=rows)
            self._views[department] = view
        return self._views[department]

    @cached_property
    def tie_bonus(self) -> Scores:
        """`tie_rank` as a fraction under a half, greatest for the first."""
        return np.asarray((len(self) - 1 - self.tie_rank) / 2 ** (len(self).bit_length() + 1))

    @cached_property
    def tie_rank(self) -> Indices:
        """Each row's place when similarity ties.

        Featured products come first, and other parts and accessories last. Between them the more
        popular lead, and then those that are better overall and more fully described.
        """
        whole = ~self.text.parts if self.text.sources else None
        keys = (self.products.popularity, whole, self.products.featured)
        merit = overall_merit(self.attributes.values(), len(self))
        weakest_first = [merit, *(self.own(key) for key in keys if key is not None)]
        rank = np.empty(len(self), np.int32)
        rank[np.lexsort(-np.array(weakest_first, np.float64))] = np.arange(len(self))
        return rank

    @cached_property
    def brevity(self) -> Levels:
        """How short each row's title is, from 0 to 1. A word says more in a shorter one.

        It must not overrule `tie_rank`, so it is 1 if featured, and even where popularity is known.
        """
        lengths = self.text.index.title_lengths
        if self.products.popularity is not None:
            lengths = np.ones_like(lengths)
        brevity = np.asarray(1 / (1 + lengths / max(lengths.mean(), 1)), np.float32)
        if self.products.featured is not None:
            brevity[self.products.featured] = 1
        return brevity

    def _old_price(self, row: int) -> float | None:
        prices, source = self.products.old_prices, self.source_row(row)
        return None if prices is None or np.isnan(prices[source]) else float(prices[source])

    def _text(self, column: Sequence[str], row: int) -> str:
        return column[self.source_row(row)] if len(column) else ""
