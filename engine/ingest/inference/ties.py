"""What breaks ties between products: the owner's choice, and the file's ratings or sales."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from engine.catalog.arrays import Indices, Scores
from engine.catalog.attribute import Attribute
from engine.catalog.kinds import Number
from engine.catalog.products import Products
from engine.ingest.catalog_toml import AttributeSettings, CatalogSettings
from engine.ingest.cells.marks import Marks
from engine.ingest.cells.numbers import written
from engine.ingest.inference.kinds import measured
from engine.ingest.inference.visibility import in_roles
from engine.ingest.table.table import Table
from engine.ingest.words.headers import header_of
from engine.ingest.words.vocabulary import squashed, squashed_entries

LEAST_NUMERIC = 0.9


def with_featured(products: Products, ids: Sequence[str]) -> tuple[Products, list[str]]:
    """Marks the featured products, and gives a note for each id that is not for sale."""
    if not ids:
        return products, []
    numbers = {product_id: products.find(product_id) for product_id in ids}
    featured = np.isin(products.of_row, [n for n in numbers.values() if n is not None])
    gone = (product_id for product_id, number in numbers.items() if number is None)
    notes = [f'featured names "{product_id}", which is not for sale.' for product_id in gone]
    return replace(products, featured=featured), notes


def popularity(
    table: Table, roles: CatalogSettings, attributes: Mapping[str, Attribute], marks: Marks
) -> Indices | None:
    """Orders the rows by rating and then by sales, the best highest. No figure is kept."""
    order = None
    for amounts in (*_ratings(attributes), *_sales(table, roles, marks)):
        steps = np.unique(np.nan_to_num(amounts, nan=-np.inf), return_inverse=True)[1]
        if steps.any():
            both = steps if order is None else order * len(steps) + steps
            order = np.unique(both, return_inverse=True)[1]
    return order


def _ratings(attributes: Mapping[str, Attribute]) -> Iterator[Scores]:
    for name, attribute in attributes.items():
        # A "Waterproof rating" is no verdict of buyers.
        is_a_rating = header_of(name).means("rating") or _is_called(name, "rating")
        if is_a_rating and isinstance(attribute.kind, Number) and attribute.better != "less":
            yield np.append(attribute.kind.amounts, np.nan)[attribute.codes]


def _sales(table: Table, roles: CatalogSettings, marks: Marks) -> Iterator[Scores]:
    for column in (column for column in table if column.name not in in_roles(roles)):
        is_a_rank = _is_called(column.name, "rank")
        is_named = is_a_rank or _is_called(column.name, "sales")
        if is_named and column.share(written) > LEAST_NUMERIC:
            found = measured(column, AttributeSettings(kind="number"), marks)
            assert isinstance(found.kind, Number)
            amounts = np.append(found.kind.amounts, np.nan)[found.codes]
            # The first place is the best, and 0 is no place.
            yield np.where(amounts > 0, -amounts, np.nan) if is_a_rank else amounts


def _is_called(name: str, key: str) -> bool:
    return squashed(name) in squashed_entries("popularity", key)
