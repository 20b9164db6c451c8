"""The price in a file where no header says "price"."""

from engine.ingest.inference.amounts import (
    currency_of,
    has_cents,
    is_constant,
    keeps_in_step,
    money_share,
    usual_ratio,
)
from engine.ingest.inference.other_prices import which
from engine.ingest.inference.partial_prices import (
    MANY_TIMES,
)
from engine.ingest.inference.taxes import is_with_tax
from engine.ingest.table.column import Column
from engine.ingest.table.table import Table

_OF_ANY_PRICE = {"retail", "retail_or_list", "regular", "net"}


def price_by_values(table: Table, headers_known: bool) -> Column | None:
    """Finds the price where no header says "price". Only one column may look like money."""
    amounts = [c for c in table if c.name not in table.withheld and _could_be_money(c)]
    unnamed = [column for column in amounts if not column.header.matches]
    found = [column for column in unnamed if currency_of(column)]
    if not found and not headers_known:
        found = [column for column in unnamed if has_cents(column)]
    retail = [column for column in amounts if column.header.has("retail")]
    if not found and len(retail) == 1 and not _looks_like_a_price(table, retail[0]):
        raise which(retail)
    found = found or retail
    found = [net for net in found if not any(is_with_tax(gross, net) for gross in found)]
    if len(found) > 1:
        raise which(found)
    return found[0] if found else None


def _could_be_money(column: Column) -> bool:
    header = column.header
    if header.unit or header.topics - _OF_ANY_PRICE or column.is_bits or is_constant(column):
        return False
    return money_share(column) > 0.8


def _looks_like_a_price(table: Table, column: Column) -> bool:
    """Tells whether a column such as "Retail" has cents, or keeps above a net price or a cost."""
    lower = (c for c in table if c.header.has("net", "private") and money_share(c) > 0.8)
    follows = any(
        1 < usual_ratio(column, c) < MANY_TIMES and keeps_in_step(column, c) for c in lower
    )
    return bool(follows or currency_of(column) or has_cents(column))
