"""Which columns say when a sale runs, and which when a product is withdrawn."""

from collections.abc import Mapping

import numpy as np

from engine.catalog.arrays import Mask
from engine.ingest.catalog_toml import SALE_DATES, CatalogSettings, DateRole
from engine.ingest.cells.blanks import without_blanks
from engine.ingest.cells.dates import Stamp, counted_date, is_no_date, stamps_in
from engine.ingest.doubts import Answer, InDoubt, in_doubt
from engine.ingest.inference.amounts import nonzero_rows
from engine.ingest.inference.topics import topic_of
from engine.ingest.table.column import Column
from engine.ingest.table.table import Table
from engine.ingest.words.selling import has_phrase, is_phrase

CELLS_TRIED = 12

_OF_OTHER_THINGS = ("technical", "private", "stock", "id", "title", "description")


def dated(column: Column) -> Column:
    return without_blanks(column).mapped(lambda text: "" if is_no_date(text) else text)


def stamps_of(text: str) -> list[Stamp]:
    """Reads a cell of a column that is known to hold dates."""
    return [stamp] if (stamp := counted_date(text)) else stamps_in(text)


def date_roles(table: Table, roles: CatalogSettings) -> dict[str, DateRole | None]:
    """Gives the role of each column of dates that matters. None is an end of something unknown."""
    said = {table[name].name: role for name, role in (table.hints.dates | roles.dates).items()}
    reduced = np.zeros(len(table), np.bool_)
    for name in filter(None, (roles.sale_price, roles.discount)):
        reduced |= nonzero_rows(without_blanks(table[name]))
    taken = {roles.price, roles.sale_price, roles.discount, roles.old_price, *said}
    found: dict[str, DateRole | None] = dict(said)
    unnamed = []
    for column in (c for c in table if c.texts and c.name not in taken):
        if role := _named_role(column):
            found[column.name] = role
        elif column.name in table.withheld | table.declared or _is_about_something_else(column):
            continue
        elif reduced.any() and holds_dates(column):
            unnamed.append(dated(column))
        elif _ends_validity(column) and holds_dates(column):
            found[column.name] = None
    return found | _beside_a_sale(unnamed, reduced, found)


def date_doubt(column: Column, *roles: DateRole) -> InDoubt:
    answers = (
        Answer(label=role.replace("_", "-"), settings={"dates": {column.name: role}})
        for role in (*roles, "other")
    )
    return in_doubt("date", column.name, dated(column).texts[0], *answers)


def _named_role(column: Column) -> DateRole | None:
    header = column.header
    if role := next((role for role in SALE_DATES if header.means(role)), None):
        return role
    if is_phrase(column.name, "expiry"):
        return "expiry" if holds_dates(column) else None
    is_of_a_sale = header.has("sale", "discount") or has_phrase(column.name, "discount")
    if is_of_a_sale and not header.has("private", "technical") and holds_dates(column):
        return _side(column)
    return None


def _side(column: Column) -> DateRole | None:
    if any(len(stamps_in(text)) > 1 for text in column.texts[:CELLS_TRIED]):
        return "sale_period"
    begins, ends = has_phrase(column.name, "start"), has_phrase(column.name, "end")
    return None if begins == ends else "sale_start" if begins else "sale_end"


def _ends_validity(column: Column) -> bool:
    return is_phrase(column.name, "validity") and not has_phrase(column.name, "start")


def _is_about_something_else(column: Column) -> bool:
    if is_phrase(column.name, "validity"):
        return False
    header = column.header
    is_a_record = has_phrase(column.name, "record")
    return bool(is_a_record or header.has(*_OF_OTHER_THINGS) or topic_of(column.name))


def holds_dates(column: Column) -> bool:
    texts = dated(Column.of("", column.texts[:CELLS_TRIED])).texts
    is_named = any(has_phrase(column.name, meaning) for meaning in ("start", "end", "date"))
    read = stamps_of if is_named and not column.header.has("price") else stamps_in
    return sum(bool(read(text)) for text in texts) > len(texts) / 2


def _beside_a_sale(
    columns: list[Column], reduced: Mask, known: Mapping[str, DateRole | None]
) -> dict[str, DateRole | None]:
    """Judges dates whose headers do not mention the sale, by the rows that have them."""
    found: dict[str, DateRole | None] = {}
    has_its_end = bool({"sale_end", "sale_period"} & set(known.values()))
    sideless = []
    for column in (column for column in columns if (column.stated & reduced).any()):
        side, follows_sale = _side(column), not (column.stated & ~reduced).any()
        is_validity = is_phrase(column.name, "validity")
        if has_its_end and side != "sale_start":
            found |= {column.name: None} if _ends_validity(column) else {}
        elif side and follows_sale and (is_validity or side == "sale_period" or not reduced.all()):
            found[column.name] = side
        elif side == "sale_start":
            if follows_sale or is_validity:
                raise date_doubt(column, side)
        elif side:
            raise date_doubt(column, side, "expiry")
        elif follows_sale or column.header.has("sale"):
            sideless.append(column)
    if len(sideless) == 2 and not reduced.all() and _comes_before(*sideless):
        return found | {sideless[0].name: "sale_start", sideless[1].name: "sale_end"}
    if len(sideless) == 1 and sideless[0].header.has("sale") and "sale_start" in known.values():
        return found | {sideless[0].name: "sale_end"}
    if sideless:
        raise date_doubt(sideless[0], "sale_end", "sale_start")
    return found


def _comes_before(first: Column, second: Column) -> bool:
    rows = np.flatnonzero(first.stated & second.stated)[:CELLS_TRIED]
    pairs = [(*stamps_in(first[row]), *stamps_in(second[row])) for row in rows]
    days = [[stamp.day_first or stamp.month_first for stamp in pair] for pair in pairs]
    return bool(days) and all(len(two) == 2 and str(two[0]) <= str(two[1]) for two in days)
