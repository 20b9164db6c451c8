"""Which columns may reach a shopper without the owner's word. In doubt, a column is private."""

import re
from enum import Enum

from engine.ingest.cells.blanks import stated_sample
from engine.ingest.cells.money import as_money
from engine.ingest.cells.numbers import written
from engine.ingest.cells.units import unit_named, unit_of
from engine.ingest.inference.stock import status_header
from engine.ingest.inference.topics import TOPICS, topic_of
from engine.ingest.table.column import Column
from engine.ingest.table.table import Table
from engine.ingest.words.headers import header_of
from engine.ingest.words.vocabulary import cell_words, padded_words

LONGEST_SPECIFICATION = 120
MOST_WORDS_IN_A_VALUE = 4

_OF_MONEY = ("price", "list_price", "money", "currency", "sale_start", "sale_end", "sale_period")
_TECHNICAL = ("technical", "id", "group", "row_number", "published", "hidden", "link", "picture")
_OF_A_PRICE = ("retail", "regular", "net", "sale", "old")
_EVERYDAY = ("mass", "length", "volume")
_CONTACT = re.compile(
    r"://|^www\.|\S@[^\s@]+\.\w|\w=\w|^[+(0]\d[\d ()-]{8,}$|^(?:[A-Za-z]:\\|/\w+/)"
)
_CODE = re.compile(
    r"[0-9a-f]{8}-[0-9a-f-]{20,}|'?\d{8,}|\d{4}-\d\d-\d\d.*|\d\d?[./]\d\d?[./]\d{4}.*"
)
_SHELF = re.compile(r".{0,10}\d.{0,6}")


class Exposure(Enum):
    """A column is a specification, may be shown only as a question, or is private for a reason."""

    SPECIFICATION = "a specification"
    IF_ASKED = "not a known specification, and not worth a question"
    UNPROVEN = "an unknown header, which may be for staff only"
    EMPTY = "empty"
    PRIVATE = "looks like the shop's own business"
    MONEY = "money other than the price"
    STOCK = "stock or status"
    TECHNICAL = "a code, link, date or setting"
    PROSE = "free text"
    UNKNOWN_NUMBERS = "numbers that may be costs or counts"
    NAMES = "names that may be suppliers or people"


def exposure(column: Column, table: Table, titles: str, *, headers_known: bool) -> Exposure:
    """Judges whether a column may be shown. A name that is in the lower-case `titles` may be."""
    header, topic = column.header, topic_of(column.name)
    cells = stated_sample(column)
    is_declared = column.name in table.declared
    if not cells.texts:
        return Exposure.EMPTY
    if header.has("private"):
        return Exposure.PRIVATE
    if header.has(*_OF_MONEY) or header.currency or cells.share(_has_a_currency) > 0.02:
        return Exposure.MONEY
    if status_header(column.name).means("stock", "published", "hidden"):
        return Exposure.STOCK
    if header.has("stock") and (not topic or cells.share(written) > 0.5):
        return Exposure.STOCK
    is_technical = header.has(*_TECHNICAL) and not (is_declared and topic and header.explained)
    if is_technical or column.name in table.withheld or is_sensitive(cells):
        return Exposure.TECHNICAL
    is_long = cells.share(lambda text: len(text) > LONGEST_SPECIFICATION) > 0.2
    if is_long or header.means("title", "description", "summary"):
        return Exposure.PROSE
    if topic == "place" and cells.share(_SHELF.fullmatch) > 0.5:
        return Exposure.STOCK
    if topic == "vendor" and not is_declared and _is_a_supplier(cells, table, titles):
        return Exposure.NAMES
    if cells.share(_is_bare_number) > 0.5 and not cells.is_bits:
        return _of_numbers(cells, topic, is_declared=is_declared, headers_known=headers_known)
    if is_declared or (topic not in (None, "tags") and (header.explained or headers_known)):
        return Exposure.SPECIFICATION
    return _of_unknown_words(cells, titles, is_list=topic == "tags")


def is_sensitive(column: Column) -> bool:
    return column.share(_CONTACT.search) > 0 or column.share(_CODE.fullmatch) > 0.3


def _of_numbers(
    cells: Column, topic: str | None, *, is_declared: bool, headers_known: bool
) -> Exposure:
    header = cells.header
    # In Hungarian "Db" counts pieces, not decibels.
    unit = unit_named(cells.name)
    is_a_unit = headers_known and unit and (len(cells.name) > 2 or unit.quantity in _EVERYDAY)
    has_unit = header.unit not in (None, "%", "days") or is_a_unit
    if header.has(*_OF_A_PRICE) and not topic:
        return Exposure.MONEY
    if is_declared or has_unit or (topic and TOPICS[topic].is_measure):
        return Exposure.SPECIFICATION
    is_a_small_count = all(text in tuple("123456789") for text in cells.texts)
    if headers_known and is_a_small_count and len(cells.texts) <= min(4, len(cells) / 3):
        return Exposure.IF_ASKED
    return Exposure.UNKNOWN_NUMBERS


def _of_unknown_words(cells: Column, titles: str, *, is_list: bool) -> Exposure:
    if cells.share(_is_a_measure) > 0.8:
        return Exposure.SPECIFICATION
    if cells.share(lambda text: text[0].isdigit() and written(text)) > 0.5:
        return Exposure.UNKNOWN_NUMBERS
    if any(header_of(part).has("private") for text in cells.texts for part in text.split(",")):
        return Exposure.PRIVATE
    values = Column.of("", [p.strip() for text in cells.sample for p in re.split("[,;|]", text)])
    if values.share(lambda text: len(text.split()) > MOST_WORDS_IN_A_VALUE) > 0.1:
        return Exposure.PROSE
    strangers = values.share(lambda text: _is_a_name(text) and text.casefold() not in titles)
    if not is_list and (strangers > 0.5 or cells.share(_is_a_company) > 0.1):
        return Exposure.NAMES
    return Exposure.IF_ASKED


def _is_a_supplier(cells: Column, table: Table, titles: str) -> bool:
    """Tells whether "vendor" is the supplier, as in accounts, or the brand, as on platforms."""
    if not table.has_header_row and table.find("categoryId") is not None:
        return False
    if cells.share(lambda text: text.casefold() in titles) > 0.5:
        return False
    has_costs = any(c.header.has("private") and c.share(as_money) > 0.5 for c in table)
    is_of_accounts = bool(table.meaning("brand")) or has_costs
    return is_of_accounts or not cells.header.means("vendor") or cells.share(_is_a_company) > 0.1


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
    return unit is not None and unit.symbol not in ("%", "days")


def _is_a_name(text: str) -> bool:
    words = [word for word in text.split() if word[0].isalpha()]
    return len(words) > 1 and all(word[0].isupper() for word in words)


def _is_a_company(text: str) -> bool:
    words, marks = padded_words(text), map(padded_words, cell_words("company"))
    return words.count(" ") > 2 and any(mark in words for mark in marks)
