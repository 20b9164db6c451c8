"""Cells and columns that may withdraw a row, though no known word says so. The owner is asked."""

from collections.abc import Iterator

from engine.catalog.arrays import Mask
from engine.ingest.catalog_toml import CatalogSettings
from engine.ingest.cells.blanks import stated_sample, without_blanks
from engine.ingest.cells.conditions import is_a_condition
from engine.ingest.cells.numbers import written
from engine.ingest.cells.states import is_marked, is_off, is_on, is_yes_or_no
from engine.ingest.cells.units import unit_named
from engine.ingest.doubts import Answer, Fragment, InDoubt, in_doubt
from engine.ingest.inference.availability import rulings, value_key
from engine.ingest.inference.status_signs import MOST_STATES, holds_statuses
from engine.ingest.inference.stock import is_a_count, may_be_a_feature, status_header
from engine.ingest.inference.topics import topic_of
from engine.ingest.table.column import Column
from engine.ingest.table.table import Table
from engine.ingest.words.selling import has_phrase, is_phrase
from engine.ingest.words.vocabulary import words_of

MOST_NOTES = 200
# Among more columns of yes and no than this, being one is no sign of being the switch for a sale.
MOST_FLAGS = 4


def check_statuses(table: Table, roles: CatalogSettings, offered: Mask) -> None:
    """Raises for the first unknown value that a stock or status column has on an offered row."""
    settled = {*(table.hints.stock or ()), *table.withheld}
    for name in (name for name in roles.stock or () if name not in settled):
        column = without_blanks(table[name])
        unknown = list(_unknown_values(column))
        is_a_grouping = len(unknown) > MOST_STATES or topic_of(name) in ("type", "category")
        if not is_a_grouping or len(unknown) < len(column.texts):
            _check_values(column, unknown, roles, offered)
        elif len(unknown) > MOST_STATES and _is_a_status(name):
            others: Fragment = {"stock": [other for other in roles.stock or () if other != name]}
            ignore = Answer(label="ignore-column", settings=others)
            _check_values(column, unknown, roles, offered, ignore)


def _is_a_status(name: str) -> bool:
    """Tells "Status" from "Paper stock", and from an "Availability" that lists sales channels."""
    return status_header(name).means("stock", "published") and not is_phrase(name, "presence")


def check_other_columns(
    table: Table, roles: CatalogSettings, offered: Mask, *, is_foreign: bool
) -> None:
    """Raises for the first other column whose values suggest that it tells stock or status."""
    texts = (roles.id, roles.group, roles.description, *(roles.title or ()))
    prices = (roles.sale_price, roles.discount, roles.old_price, roles.tax)
    taken = {*texts, *prices, *(roles.stock or ()), *table.withheld, *table.declared}
    known = [table[name] for name in roles.stock or ()]
    is_answered = any(not all(ruled.values()) for ruled in roles.status.values())
    has_a_count = is_answered or bool(known)
    has_a_switch = is_answered or not all(map(is_a_count, known))
    has_many_flags = is_foreign and sum(map(is_yes_or_no, table)) > MOST_FLAGS
    for whole in table:
        if whole.name in taken or whole.name == roles.price or not whole.texts:
            continue
        ruled, header = rulings(roles, whole.name), whole.header
        if len(whole.texts) <= MOST_NOTES:
            for text in whole.only(offered).texts:
                if is_phrase(text, "withdrawn") and value_key(text) not in ruled:
                    raise value_doubt(whole, text)
        is_unknown = is_foreign and not (header.matches or header.unit or topic_of(whole.name))
        if holds_statuses(whole, is_unknown=is_unknown):
            stated = without_blanks(whole)
            unsure = [t for t in stated.texts if not (is_on(t) or is_a_condition(t))]
            _check_values(stated, unsure, roles, offered)
        if ruled or not (is_unknown or may_be_a_feature(whole)):
            continue
        column = without_blanks(whole.only(offered))
        is_a_pair = len(column.texts) == 2 and column.share(_is_an_answer) > 0
        is_a_pair &= not (is_unknown and has_many_flags)
        if is_a_pair and not has_a_switch and (column.is_bits or not column.share(written)):
            raise _switch_doubt(column)
        if is_unknown and not has_a_count and _could_count_stock(column):
            raise value_doubt(column, next(filter(is_off, column.texts)))


def _check_values(
    column: Column, unknown: list[str], roles: CatalogSettings, offered: Mask, *more: Answer
) -> None:
    ruled = rulings(roles, column.name)
    left = column.only(offered & column.where(set(unknown).__contains__))
    for text, rows in zip(left.texts, left.counts.tolist(), strict=True):
        # What every remaining row says cannot mean that there is nothing to sell.
        if value_key(text) not in ruled and rows < offered.sum():
            raise value_doubt(column, text, *more)


def _unknown_values(column: Column) -> Iterator[str]:
    header = status_header(column.name)
    # A status of 2 is a code, where a stock of 2 is a count.
    has_codes = header.means("published") and len(column.texts) <= MOST_STATES
    for text in column.texts:
        if is_off(text) or is_on(text) or is_marked(text) or is_a_condition(text):
            continue
        if (has_codes and text in tuple("23456789")) or not _is_a_count_or_a_wait(text):
            yield text


def _is_a_count_or_a_wait(text: str) -> bool:
    """Tells whether a cell is such as ">10", "In stock (4)", "Ships in 3 days" or a date."""
    words = words_of(text)
    if not any(map(str.isdigit, words)):
        return False
    units = filter(None, map(unit_named, words))
    is_a_wait = any(unit.quantity in ("time", "term") for unit in units) or has_phrase(text, "wait")
    return words[0].isdigit() or is_a_wait or is_on(value_key(text))


def _is_an_answer(text: str) -> bool:
    return is_off(text) or is_marked(text)


def _could_count_stock(column: Column) -> bool:
    are_whole = stated_sample(column).share(lambda text: text.removeprefix("-").isdigit()) == 1
    is_other = has_phrase(column.name, "tax") or column.fill < 0.8 or len(column.texts) < 3
    return are_whole and not is_other and "0" in column.texts


def _ruling(label: str, column: Column, value: str, values: dict[str, bool]) -> Answer:
    return Answer(label=label, value=value, settings={"status": {column.name: {**values}}})


def value_doubt(column: Column, text: str, *more: Answer) -> InDoubt:
    return in_doubt(
        "status",
        column.name,
        text,
        _ruling("for-sale", column, "", {text: True}),
        _ruling("not-for-sale", column, "", {text: False}),
        *more,
        detail=value_key(text),
    )


def _switch_doubt(column: Column) -> InDoubt:
    no, yes = sorted(column.texts, key=lambda text: is_marked(text) - is_off(text))
    return in_doubt(
        "switch",
        column.name,
        f"{yes} / {no}",
        _ruling("hide-value", column, no, {no: False, yes: True}),
        _ruling("hide-value", column, yes, {no: True, yes: False}),
        _ruling("hide-none", column, "", {no: True, yes: True}),
    )
