"""Which columns may reach a shopper without the owner's word. In doubt, a column is private.

No column is shown because the file lacks a private one, so deleting a column never shows another.
"""

import re
from enum import Enum

from engine.ingest.catalog_toml import SALE_DATES
from engine.ingest.cells.blanks import stated_sample
from engine.ingest.cells.conditions import holds_conditions, holds_price_levels
from engine.ingest.cells.money import as_money
from engine.ingest.cells.numbers import written
from engine.ingest.cells.units import unit_named, unit_of
from engine.ingest.inference.evidence import Evidence, is_graded, is_of_goods
from engine.ingest.inference.staff_text import is_a_company, is_a_name, is_for_staff, is_sensitive
from engine.ingest.inference.stock import is_a_feature, status_header
from engine.ingest.inference.topics import TOPICS, topic_of
from engine.ingest.table.column import Column
from engine.ingest.words.headers import header_of
from engine.ingest.words.specifications import unknown_words

LONGEST_SPECIFICATION = 120
MOST_WORDS_IN_A_VALUE = 4

_OF_MONEY = ("price", "list_price", "money", "currency", *SALE_DATES)
_TECHNICAL = ("technical", "id", "group", "row_number", "published", "hidden", "link", "picture")
_OF_A_PRICE = ("retail", "regular", "net", "sale", "old")
_EVERYDAY = ("mass", "length", "volume")
# Books are kept in these too: a margin, or the time on the shelf.
_UNTELLING_UNITS = ("%", "days", "months", "years")
_SHELF = re.compile(r".{0,10}\d.{0,6}")
_CURVE = re.compile(r"-?[\d.]+(?: \| -?[\d.]+){2,}")


class Exposure(Enum):
    """A column is a specification, may be shown only as a question, or is private for a reason."""

    SPECIFICATION = "a specification"
    IF_ASKED = "not a known specification"
    UNPROVEN = "not clearly a specification, so it may be for staff only"
    TAGS = "tags: only the words that describe goods are used"
    EMPTY = "empty"
    PRIVATE = "looks like the shop's own business"
    MONEY = "money other than the price"
    STOCK = "stock or status"
    TECHNICAL = "a code, link, date or setting"
    PROSE = "free text"
    UNKNOWN_NUMBERS = "numbers that may be costs or counts"
    NAMES = "names that may be suppliers or people"


SHOWN = (Exposure.SPECIFICATION, Exposure.IF_ASKED)


def exposure(column: Column, evidence: Evidence) -> Exposure:
    """Judges whether a column may be shown."""
    cells, topic = stated_sample(column), topic_of(column.name)
    is_open = column.name not in evidence.table.withheld and not cells.header.has("private")
    if is_open and cells.header.means("published") and holds_conditions(column):
        return Exposure.SPECIFICATION
    if is_open and holds_price_levels(column):
        return Exposure.SPECIFICATION
    if reason := _ruled_out(cells, topic, evidence):
        return reason
    is_declared = column.name in evidence.table.declared
    if cells.header.suggests("trade") or is_for_staff(cells):
        return Exposure.UNPROVEN
    if cells.header.means("tags"):
        return Exposure.PRIVATE if _lists_private_words(cells) else Exposure.TAGS
    if topic == "vendor" and not is_declared and _may_be_a_supplier(cells, evidence):
        return Exposure.NAMES
    if cells.share(_is_bare_number) > 0.5 and not cells.is_bits:
        return _of_numbers(column, topic, evidence)
    if is_declared:
        has_firms = topic is None and cells.share(is_a_company) > 0.3
        return Exposure.NAMES if has_firms else Exposure.SPECIFICATION
    if is_a_feature(cells) or evidence.is_named(cells):
        return Exposure.SPECIFICATION
    return _of_unknown_words(column, cells, topic, evidence)


def _ruled_out(cells: Column, topic: str | None, evidence: Evidence) -> Exposure | None:
    header, is_declared = cells.header, cells.name in evidence.table.declared
    if not cells.texts:
        return Exposure.EMPTY
    if header.has("private"):
        return Exposure.PRIVATE
    if header.has(*_OF_MONEY) or header.currency or cells.share(_has_a_currency) > 0.02:
        return Exposure.MONEY
    if status_header(cells.name).means("stock", "published", "hidden"):
        return Exposure.STOCK
    speaks_of_stock = header.has("stock") and not is_a_feature(cells)
    if speaks_of_stock and (not topic or cells.share(written) > 0.5):
        return Exposure.STOCK
    if cells.name in (evidence.roles.stock or ()) and not topic:
        return Exposure.STOCK
    is_technical = header.has(*_TECHNICAL) and not (is_declared and topic and header.explained)
    is_internal = cells.name.rpartition(".")[2].startswith("_")
    is_a_curve = topic != "size" and not is_declared and cells.share(_CURVE.fullmatch) > 0.5
    if is_technical or is_internal or is_a_curve or cells.name in evidence.table.withheld:
        return Exposure.TECHNICAL
    if is_sensitive(cells):
        return Exposure.TECHNICAL
    is_long = cells.share(lambda text: len(text) > LONGEST_SPECIFICATION) > 0.2
    if (is_long and not header.means("tags")) or header.means("title", "description", "summary"):
        return Exposure.PROSE
    return Exposure.STOCK if topic == "place" and cells.share(_SHELF.fullmatch) > 0.5 else None


def _of_numbers(column: Column, topic: str | None, evidence: Evidence) -> Exposure:
    header = column.header
    is_known = bool(topic) or header.suggests("specification")
    if header.has(*_OF_A_PRICE) and not is_known:
        return Exposure.MONEY
    # In Hungarian "Db" counts pieces, not decibels.
    unit = unit_named(column.name)
    if unit and len(column.name) <= 2 and unit.quantity not in _EVERYDAY:
        unit = None
    unit = unit_named(header.unit) if header.unit else unit
    if unit and unit.symbol not in _UNTELLING_UNITS:
        return Exposure.SPECIFICATION
    if not is_known and evidence.follows_the_price(column):
        return Exposure.MONEY
    is_named = TOPICS[topic].is_measure and evidence.is_named(column)
    is_shown = is_named or column.name in evidence.table.declared
    return Exposure.SPECIFICATION if is_shown else Exposure.UNKNOWN_NUMBERS


def _of_unknown_words(
    column: Column, cells: Column, topic: str | None, evidence: Evidence
) -> Exposure:
    if cells.share(_is_a_measure) > 0.8 or is_of_goods(cells):
        return Exposure.SPECIFICATION
    if not cells.is_bits and cells.share(lambda text: text[0].isdigit() and written(text)) > 0.5:
        return Exposure.UNKNOWN_NUMBERS
    if evidence.sorts_the_goods(column):
        return Exposure.IF_ASKED
    if _lists_private_words(cells):
        return Exposure.UNPROVEN
    values = Column.of("", [p.strip() for text in cells.sample for p in re.split("[,;|]", text)])
    if values.share(lambda text: len(text.split()) > MOST_WORDS_IN_A_VALUE) > 0.1:
        return Exposure.PROSE
    if cells.share(is_a_company) > 0.1:
        return Exposure.NAMES
    if is_graded(cells) or evidence.is_mentioned(column):
        return Exposure.SPECIFICATION if topic else Exposure.IF_ASKED
    return Exposure.NAMES if values.share(is_a_name) > 0.5 else Exposure.UNPROVEN


def _lists_private_words(cells: Column) -> bool:
    parts = {part for text in cells.texts for part in text.split(",")}
    return any(header_of(part).has("private") for part in parts)


def _may_be_a_supplier(cells: Column, evidence: Evidence) -> bool:
    """Tells whether "vendor" may be the supplier, as in accounts. In a feed it is the brand."""
    table = evidence.table
    if not table.has_header_row and table.find("categoryId") is not None:
        return False
    if cells.share(lambda text: text.casefold() in evidence.titles) > 0.5:
        return False
    is_a_feed = not table.has_header_row and table.find("handle") is not None
    return not is_a_feed or bool(unknown_words(cells.header))


def _has_a_currency(text: str) -> bool:
    money = as_money(text)
    return bool(money and money[1] and not unit_named(money[0].after) and not _is_a_size(text))


def _is_a_size(text: str) -> bool:
    """Tells trousers such as "32R" and wheels such as "R16" from amounts in rand."""
    return bool(re.fullmatch(r"\d\d ?R|R\d\d", text))


def _is_bare_number(text: str) -> bool:
    number = written(text)
    return bool(number and not number.before and number.after in ("", "%"))


def _is_a_measure(text: str) -> bool:
    unit = unit_of(written(text))
    return unit is not None and unit.symbol not in _UNTELLING_UNITS
