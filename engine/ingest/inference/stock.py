"""Which columns say that a row is unpublished, hidden or out of stock."""

import re

from engine.ingest.cells.conditions import holds_conditions
from engine.ingest.cells.numbers import written
from engine.ingest.cells.states import is_off, is_on, is_withdrawn, is_yes_or_no
from engine.ingest.cells.units import unit_named
from engine.ingest.inference.topics import topic_of
from engine.ingest.table.column import Column
from engine.ingest.table.table import Table
from engine.ingest.words.headers import Header, header_of, spaced
from engine.ingest.words.selling import has_phrase, is_phrase

MOST_WORDINGS = 10

_ABOUT_STOCK = (
    "private",
    "technical",
    "threshold",
    "price",
    "money",
    "id",
    "place",
    "colour",
    "size",
    "picture",
)
_NOT_A_BRANCH = ("threshold", "other_price", "price", "money", "private", "picture")
_BRANCH = re.compile(r"(.+?) *(?:[(\[]|[:–-] )([^()\[\]]+)[)\]]?")


def status_header(name: str) -> Header:
    """Reads a header without the branch that it is about, as in "Sold out [High Street]"."""
    parts = _BRANCH.fullmatch(name)
    if parts and not topic_of(parts[2]) and not header_of(parts[2]).has(*_NOT_A_BRANCH):
        header = header_of(parts[1])
        if header.means("stock", "published", "hidden") and not unit_named(parts[2]):
            return header
    return header_of(name)


def stock_columns(table: Table) -> list[str]:
    found = [column for column in table if column.texts and _tells_stock(column, table)]
    # Beside a count of stock, a plain "Quantity" or "Units" is what one pack holds.
    plain = [column for column in found if is_phrase(column.name, "count")]
    has_a_count = any(is_a_count(column) for column in found if column not in plain)
    return [c.name for c in found if not (has_a_count and c in plain and not c.where(is_off).any())]


def is_a_count(column: Column) -> bool:
    return column.share(written) > 0.5 and not column.is_bits


def may_be_a_feature(column: Column) -> bool:
    """Tells whether a column such as "Availability Paris" could be a branch's stock or not."""
    is_open = _says_what_is_present(column) and not topic_of(column.name)
    return is_open and not is_a_feature(column)


def is_a_feature(column: Column) -> bool:
    """Tells whether a column says if the goods have something, in the word used for stock."""
    first, _, rest = spaced(column.name).partition(" ")
    # In "Наличие таймера" the thing follows at once. A branch has a capital or a preposition.
    is_of_a_thing = is_phrase(first, "presence") and rest.islower() and not first.isascii()
    return is_of_a_thing and _says_what_is_present(column)


def _tells_stock(column: Column, table: Table) -> bool:
    header = status_header(column.name)
    unit = unit_named(header.unit) if header.unit else None
    if unit and unit.symbol in ("days", "months", "years"):
        return False
    if header.means("hidden"):
        # "Sold" may as well count the sales.
        return column.share(lambda text: text.isdigit() and text not in ("0", "1")) == 0
    if header.means("stock", "published"):
        return not holds_conditions(column)
    if is_phrase(column.name, "counted") or is_phrase(column.name, "on_demand"):
        return False
    if header.has("stock"):
        is_an_option = column.name in table.declared and is_yes_or_no(column)
        return not (header.has(*_ABOUT_STOCK) or is_an_option or _says_what_is_present(column))
    return column.name not in table.withheld and _has_only_states(column)


def _says_what_is_present(column: Column) -> bool:
    """Tells whether yes and no answer a header in which "availability" may mean "presence"."""
    header = status_header(column.name)
    if not header.has("stock") or header.means("stock") or header.has(*_ABOUT_STOCK):
        return False
    is_of_a_branch = has_phrase(column.name, "branch")
    return has_phrase(column.name, "presence") and not is_of_a_branch and is_yes_or_no(column)


def _has_only_states(column: Column) -> bool:
    """Tells whether the cells are such as "In stock" and "Sold out", whatever the header."""
    if len(column.texts) > MOST_WORDINGS or column.header.has("private", "price", "list_price"):
        return False
    has_one = any(map(is_withdrawn, column.texts))
    return has_one and all(is_withdrawn(text) or is_on(text) for text in column.texts)
