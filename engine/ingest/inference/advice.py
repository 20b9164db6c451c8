"""What an owner could tell the assistant that the file does not."""

from collections.abc import Iterator

from engine.ingest.catalog_toml import CatalogSettings
from engine.ingest.cells.numbers import written
from engine.ingest.inference.price_column import rival_prices
from engine.ingest.table.column import Column
from engine.ingest.table.table import Table
from engine.ingest.words.headers import header_of


def advice(table: Table, said: CatalogSettings, resolved: CatalogSettings) -> Iterator[str]:
    price = resolved.price
    if said.price is None and not price:
        yield 'No price was found, so no budget is asked. If a column holds it, set price = "...".'
    if said.price is None and price:
        if rivals := rival_prices(table, price):
            listed = " or ".join(f'"{name}"' for name in rivals)
            yield f'The price is taken from "{price}", not {listed}. Set price to change that.'
        elif not header_of(price).has("price", "list_price"):
            yield f'"{price}" is taken for the price because it looks like money. Please check.'
    discounts = [c.name for c in table if c.name != price and _is_a_discount(c)]
    if price and discounts and not resolved.sale_price and not header_of(price).has("retail"):
        yield f'"{discounts[0]}" is not taken off the price. For that, add a "Sale price" column.'
    if not any(entry.ask for entry in (resolved.attributes or {}).values()):
        yield "There is nothing to ask about. Add columns such as Price, Brand, Colour or Size."


def _is_a_discount(column: Column) -> bool:
    header = column.header
    is_named = header.means("discount", "sale") or (header.has("sale") and header.has("price"))
    return is_named and not column.is_bits and column.share(written) > 0.5
