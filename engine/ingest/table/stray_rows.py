"""Rows of a price list that are not products: headings, totals and the header again."""

from dataclasses import replace

import numpy as np

from engine.catalog.arrays import Mask
from engine.catalog.attribute import EMPTY
from engine.catalog.keys import folded
from engine.ingest.table.column import Column
from engine.ingest.table.header_row import is_unlabelled
from engine.ingest.table.table import Table
from engine.ingest.words.vocabulary import says, words_of

SECTION = "Section"


def without_stray_rows(table: Table, *, has_headings: bool) -> Table:
    columns = [column for column in table if column.texts]
    if len(columns) < 2:
        return table
    # A value that was filled down the whole sheet stands beside its headings too.
    telling = [c for c in columns if len(c.texts) > 1 or c.fill < 1]
    telling = telling if len(telling) > 2 else columns
    filled = np.asarray(np.sum([column.stated for column in telling], axis=0, dtype=np.int16))
    usual = np.median(filled)
    # In a list of names and prices, a name alone is a heading only if headings divide it all.
    is_divided = filled[0] == 1 and ((filled[:-1] == 1) & (filled[1:] > 1)).sum() > 1
    alone = (filled == 1) & (usual > 2 or (usual > 1 and is_divided))
    alone &= has_headings
    table = _with_sections(table, telling, alone)
    return table.without(
        {
            "repeats the header": _repeats_header(columns),
            "is a total": _totals(columns, filled < usual),
            "is a heading or a remark": alone,
        }
    )


def _repeats_header(columns: list[Column]) -> Mask:
    named = [column for column in columns if not is_unlabelled(column.name)]
    plainest = sorted(named, key=lambda column: len(column.texts))[:2]
    repeats = np.full(len(columns[0]), len(plainest) == 2)
    for column in plainest:
        name = folded(column.name)
        same = [len(text) >= len(name) and folded(text) == name for text in column.texts]
        repeats &= np.array([*same, False])[column.codes]
    return repeats


def _totals(columns: list[Column], sparse: Mask) -> Mask:
    """Finds sparse rows whose only words are "Total" or the like: "Total Quartz 9000" is an oil."""
    rows = np.flatnonzero(sparse)
    totals, others = np.zeros(len(rows), np.bool_), np.zeros(len(rows), np.bool_)
    for column in columns:
        if (rows := rows[~others]).size == 0:
            return np.zeros(len(sparse), np.bool_)
        part = column.take(rows)
        is_total = part.where(lambda text: len(text) < 30 and says(text, "total"))
        totals = totals[~others] | is_total
        others = ~totals & part.stated & part.where(_has_words)
    return np.isin(np.arange(len(sparse)), rows[totals])


def _has_words(text: str) -> bool:
    return text[0].isalpha() or any(len(word) > 3 and word.isalpha() for word in words_of(text))


def _with_sections(table: Table, columns: list[Column], alone: Mask) -> Table:
    """Adds a column of departments, where headings divide the whole list."""
    headings = np.flatnonzero(alone[:-1] & ~alone[1:])
    has_category = any(column.header.means("category") for column in columns)
    if len(headings) < 2 or not alone[0] or has_category:
        return table
    texts = [next(column[row] for column in columns if column.stated[row]) for row in headings]
    above = np.searchsorted(headings, np.arange(len(table)), side="right") - 1
    names = Column.of(table.unused_name(SECTION), texts)
    sections = replace(names, codes=np.append(names.codes, EMPTY)[above].astype(np.int32))
    return table.having(sections)
