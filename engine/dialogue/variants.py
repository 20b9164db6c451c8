"""A variant is named by its cells, such as size and colour, so that it outlives a new file."""

from collections.abc import Mapping

from engine.catalog.arrays import Indices
from engine.catalog.attribute import EMPTY
from engine.catalog.catalog import Catalog
from engine.catalog.preference import Cell
from engine.retrieval.query import Query

Variant = Mapping[str, Cell]
# The keys of the saved products, in order, each with the variant that was saved.
SavedVariants = Mapping[str, Variant]


def variant_of(catalog: Catalog, row: int) -> Variant:
    """Gives the cells that tell this row from the other variants of its product."""
    rows = catalog.variants_of(row)
    return {
        name: cell
        for name, attribute in catalog.attributes.items()
        if name not in (catalog.price, catalog.department)
        and attribute.varies(rows)
        and (cell := attribute.cell(row)) is not None
    }


def closest_to(catalog: Catalog, rows: Indices, variant: Variant) -> Indices:
    """Narrows one product's rows by each of the variant's cells that some row still has."""
    for name, cell in variant.items():
        if attribute := catalog.attributes.get(name):
            same = rows.compress([attribute.cell(row) == cell for row in rows.tolist()])
            rows = same if len(same) else rows
    return rows


def alternatives(catalog: Catalog, row: int, query: Query) -> dict[str, tuple[Cell, ...]]:
    """Lists the product's other sizes, colours and so on, within the shopper's other answers."""
    rows, variant = catalog.variants_of(row), variant_of(catalog, row)
    found = {}
    for name in variant:
        attribute = catalog.attributes[name]
        chosen = {n: cell for n, cell in variant.items() if n != name and n in query.preferences}
        codes = set(attribute.codes[closest_to(catalog, rows, chosen)].tolist())
        others = sorted(codes - {EMPTY, int(attribute.codes[row])})
        found[name] = tuple(map(attribute.kind.cell, others))
    return found
