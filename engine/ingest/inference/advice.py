"""What an owner could tell the assistant that the file does not."""

from collections.abc import Iterator, Mapping

from engine.ingest.catalog_toml import CatalogSettings
from engine.ingest.inference.amounts import is_zero
from engine.ingest.inference.exposure import Exposure
from engine.ingest.inference.price_column import rival_prices
from engine.ingest.table.table import Table
from engine.ingest.words.headers import header_of


def advice(
    table: Table, said: CatalogSettings, resolved: CatalogSettings, private: Mapping[str, str]
) -> Iterator[str]:
    price = resolved.price
    if said.price is None and not price:
        yield 'No price was found, so no budget is asked. If a column holds it, set price = "...".'
    if said.price is None and price:
        if rivals := rival_prices(table, price):
            listed = " or ".join(f'"{name}"' for name in rivals)
            yield f'The price is taken from "{price}", not {listed}. Set price to change that.'
        elif not header_of(price).has("price", "list_price"):
            yield f'"{price}" is taken for the price because it looks like money. Please check.'
    discounts = [c.name for c in table.meaning("discount") if not all(map(is_zero, c.texts))]
    if discounts and said.discount is None and said.price and said.sale_price == "":
        yield f'"{discounts[0]}" is not taken off the price. For that, set discount to its name.'
    doubted = [name for name, why in private.items() if why == Exposure.UNPROVEN.value]
    if doubted and said.attributes is None:
        listed = ", ".join(f'"{name}"' for name in doubted)
        yield (
            f"Kept from shoppers because the header is not known: {listed}. To ask about one, "
            'run "whichone init" on this file and remove the # before its line in catalog.toml.'
            + (" Then add it under [departments]." if resolved.department else "")
        )
    if not any(entry.ask for entry in (resolved.attributes or {}).values()):
        yield "There is nothing to ask about. Add columns such as Price, Brand, Colour or Size."
