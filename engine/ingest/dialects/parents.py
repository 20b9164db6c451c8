"""Variants that name a parent row, and leave to it whatever they share."""

import numpy as np

from engine.catalog.arrays import Indices, Mask
from engine.catalog.attribute import EMPTY
from engine.ingest.table.column import Column
from engine.ingest.table.table import Table

LEAST_FOUND = 0.8
CHILDREN_COMPARED = 100


def with_parents_folded_in(table: Table) -> Table:
    references = next((column for column in table.meaning("group") if column.texts), None)
    if references is None:
        return table
    parents = parent_rows(table, references)
    if (parents >= 0).sum() < LEAST_FOUND * references.stated.sum():
        return table
    # A feed's group may have the same number as some other product, by chance.
    for titles in table.meaning("title"):
        children = np.flatnonzero(parents >= 0)[:CHILDREN_COMPARED]
        pairs = ((titles[child][:4], titles[parents[child]][:4]) for child in children)
        is_stranger = [own not in ("", theirs) for own, theirs in pairs]
        if not table.has_header_row and sum(is_stranger) > len(children) / 2:
            return table
    return inheriting(table, parents).take(childless_rows(parents))


def parent_rows(table: Table, references: Column) -> Indices:
    """Finds for each row the row that it names by any id column, or -1."""
    row_of: dict[str, int] = {}
    for ids in table.meaning("id"):
        for row in np.flatnonzero(ids.stated & ~references.stated).tolist():
            row_of.setdefault(ids[row], row)
    return references.coded(row_of.get(text, -1) for text in references.texts)


def rows_by_text(column: Column) -> dict[str, int]:
    """Maps each text to the first row that has it."""
    codes, rows = np.unique(column.codes, return_index=True)
    return dict(zip(column.texts, rows[codes != EMPTY].tolist(), strict=True))


def from_children(column: Column, parents: Indices) -> Column:
    """Gives each parent the first cell that its children state, and other rows nothing."""
    children = np.flatnonzero((parents >= 0) & column.stated)
    rows, firsts = np.unique(parents[children], return_index=True)
    codes = np.full(len(column), EMPTY, np.int32)
    codes[rows] = column.codes[children[firsts]]
    return column.recoded(codes)


def inherited(column: Column, parents: Indices, *, always: bool = False) -> Column:
    takes = (parents >= 0) & (always | ~column.stated)
    return column.recoded(np.where(takes, column.codes[parents], column.codes))


def inheriting(table: Table, parents: Indices) -> Table:
    return table.having(*(inherited(column, parents) for column in table))


def and_children(rows: Mask, parents: Indices) -> Mask:
    """Marks these rows, and every row whose parent is one of them."""
    return rows | ((parents >= 0) & rows[parents])


def childless_rows(parents: Indices) -> Indices:
    return np.flatnonzero(~np.isin(np.arange(len(parents)), parents))
