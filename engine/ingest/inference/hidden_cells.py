"""Rows and columns that are hidden in a spreadsheet, and so are kept from shoppers."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from engine.catalog.arrays import Mask
from engine.catalog.errors import CatalogError
from engine.catalog.keys import folded
from engine.ingest.catalog_toml import SALE_DATES, CatalogSettings
from engine.ingest.doubts import Answer, InDoubt, in_doubt
from engine.ingest.inference.date_columns import holds_dates
from engine.ingest.inference.links import PLACEHOLDER
from engine.ingest.inference.price_column import is_named_as_price
from engine.ingest.inference.stock import stock_columns
from engine.ingest.inference.titles import example_name
from engine.ingest.table.column import Column
from engine.ingest.table.sheet import Sheet
from engine.ingest.table.table import Table
from engine.ingest.words.selling import is_phrase

OUT_OF_SIGHT = "hidden in the spreadsheet"
HIDDEN = "is hidden"
FILTERED = "is hidden by a filter"

MOST_STATUSES = 4

_SHOWN_ROLES = (
    *("title", "price", "sale_price", "old_price", "discount"),
    *("link", "picture", "description", "department"),
)
_SHOWING = (*_SHOWN_ROLES, "id", "group", "attributes")
_NOT_SHOWING = ("stock", "status", "dates", "decimals", "tax", "id", "group")
# These only say when a price holds, or what it means.
_CONDITIONS = (*SALE_DATES, "currency", "minor_unit")


def without_hidden_columns(table: Table, settings: CatalogSettings) -> Table:
    """Drops a sheet's hidden columns, but for those that the owner names.

    One that can withdraw a row or end a sale goes on doing so, and is never shown.
    """
    (sheet,) = table.sheets
    named = set(_names_in(settings, *_SHOWING))
    hidden = {c.name for c in table if _is_hidden(c, sheet) and folded(c.name) not in named}
    if not hidden:
        return table
    unshown = {
        role: [] if role == "title" else ""
        for role in _SHOWN_ROLES
        if set(_names_in(table.hints, role)) & set(map(folded, hidden))
    }
    hints = table.hints.model_copy(update=unshown)
    needed = {*_names_in(settings, *_NOT_SHOWING), *_names_in(hints, *_NOT_SHOWING)}
    needed |= set(map(folded, stock_columns(table)))
    columns = {
        c.name: c
        for c in table
        if c.name not in hidden or folded(c.name) in needed or _is_a_condition(c)
    }
    if not columns:
        raise CatalogError(f'Every column of the sheet "{sheet.name}" is hidden.')
    return replace(
        table,
        columns=columns,
        hints=hints,
        declared=table.declared - hidden,
        unseen=frozenset(hidden & set(columns)),
        sheets=(replace(sheet, hidden_columns=frozenset(hidden)),),
    )


def columns_out_of_sight(table: Table) -> dict[str, str]:
    """Gives the reason for each hidden column that shoppers do not see."""
    names = {name for sheet in table.sheets for name in sheet.hidden_columns}
    dropped = {name for name in names if table.find(name) is None}
    return dict.fromkeys(sorted(dropped | table.unseen), OUT_OF_SIGHT)


def without_hidden_rows(table: Table, settings: CatalogSettings) -> Table:
    """Leaves out the rows hidden by hand, and those behind a filter if the owner says so."""
    hidden = _rows(table, "hidden_rows") & (not settings.sell_hidden_rows)
    filtered = _rows(table, "filtered_rows") & (settings.sell_filtered_rows is False)
    if (hidden | filtered).all():
        raise CatalogError(
            "Every product is in a hidden row. Show the rows, or put sell_hidden_rows = true in "
            "catalog.toml."
        )
    return table.without({HIDDEN: hidden, FILTERED: filtered})


def check_folded_sheets(table: Table, settings: CatalogSettings) -> None:
    """Asks about a list with no row in sight: its groups may be folded only for browsing."""
    if settings.sell_hidden_rows is None and (hidden := _rows(table, "hidden_rows")).all():
        raise _doubt(table, hidden, "hidden-rows", "sell_hidden_rows")


def check_filters(table: Table, settings: CatalogSettings) -> None:
    """Asks about rows that only a filter keeps from sale: it may be just a way to see a part."""
    if settings.sell_filtered_rows is None and (filtered := _rows(table, "filtered_rows")).any():
        raise _doubt(table, filtered, "filtered-rows", "sell_filtered_rows")


def _doubt(table: Table, rows: Mask, topic: str, setting: str) -> InDoubt:
    return in_doubt(
        topic,
        table.sheets[0].name if table.sheet_of is None else table.sheet_of[rows.argmax()],
        example_name(table, rows),
        Answer(label="sell-rows", settings={setting: True}),
        Answer(label="leave-rows", settings={setting: False}),
    )


def _rows(table: Table, kind: str) -> Mask:
    found = np.zeros(len(table), np.bool_)
    for sheet in (sheet for sheet in table.sheets if len(getattr(sheet, kind))):
        is_own = True if table.sheet_of is None else table.sheet_of.where(sheet.name.__eq__)
        found |= np.isin(table.numbers, getattr(sheet, kind)) & is_own
    return found


def _is_a_condition(column: Column) -> bool:
    """Tells whether a column may bear on what is for sale, or on when a price holds."""
    if column.header.has(*_CONDITIONS) or (holds_dates(column) and not is_named_as_price(column)):
        return True
    if is_phrase(column.name, "counted") or is_phrase(column.name, "on_demand"):
        return True
    are_few = len(column.texts) <= MOST_STATUSES and column.variety < 0.6
    are_words = column.is_bits or all(text.replace(" ", "").isalpha() for text in column.texts)
    return are_few and are_words and not column.header.matches


def _is_hidden(column: Column, sheet: Sheet) -> bool:
    if column.name in sheet.hidden_columns or column.name in sheet.visible_columns:
        return column.name in sheet.hidden_columns
    return bool(sheet.hidden_texts) and column.share(sheet.hidden_texts.__contains__) > 0.5


def _names_in(settings: CatalogSettings, *keys: str) -> Iterator[str]:
    """Yields, folded, every text under these keys that could name a column."""
    for key in keys:
        said = getattr(settings, key)
        if isinstance(said, str):
            said = [said, *PLACEHOLDER.findall(said)]
        if isinstance(said, list | dict):
            yield from (folded(name) for name in said if isinstance(name, str))
