"""Which of WooCommerce's columns each column of an export is, in whatever language.

WooCommerce translates its headers, but keeps their order and its own values. Owners may export
only some columns, so the file's are aligned with the full list, as two sequences are.
"""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from engine.catalog.arrays import Scores
from engine.catalog.errors import CatalogError, suggestion
from engine.ingest.dialects import woocommerce_columns as woo
from engine.ingest.dialects.export import dropping, found, holds
from engine.ingest.dialects.woocommerce_columns import IN_ORDER, ExportColumn
from engine.ingest.dialects.woocommerce_evidence import (
    IMPOSSIBLE,
    PLACED,
    ColumnClues,
    accepts,
    is_named_as,
)
from engine.ingest.doubts import Answer, in_doubt
from engine.ingest.table.column import Column, some_of
from engine.ingest.table.table import Table

ExportLayout = dict[ExportColumn, Column]

ROWS_WEIGHED = 2000
# A reading is taken without asking if every other that changes the shop scores this much less.
CLEAR_LEAD = 1.5

_BY_NAME = {role.name.casefold(): role for role in IN_ORDER}
_NUMBER = re.compile(r"\d+")
# Attributes and downloads are numbered, and a plugin's fields begin with "Meta:".
_APPENDED = re.compile(r"\d|[:：]")
# What each column decides, which is also the label of the answer that says so.
_DECIDES = {
    woo.PUBLISHED: "zero-is-off",
    woo.IN_STOCK: "zero-is-off",
    woo.STOCK: "zero-is-off",
    woo.SALE: "is-sale-price",
    woo.REGULAR: "is-regular-price",
    woo.SALE_STARTS: "is-sale-start",
    woo.SALE_ENDS: "is-sale-end",
}


def layout_of(table: Table, told: Mapping[str, str]) -> ExportLayout:
    """Finds the columns. `told` has the owner's English names for some, or "" for none of them."""
    names = {table[header].name: name for header, name in told.items() if table.find(header)}
    for name in names.values():
        if name and name.casefold() not in _BY_NAME:
            known = [role.name for role in IN_ORDER]
            raise CatalogError(f'WooCommerce has no column "{name}". {suggestion(name, known)}')
    columns = [c for c in table if not _APPENDED.search(c.name) and names.get(c.name) != ""]
    english = {c: _BY_NAME.get(names.get(c.name, c.name).casefold()) for c in columns}
    layout = {role: column for column, role in english.items() if role}
    if sum(column.name.casefold() in _BY_NAME for column in columns) <= len(columns) / 2:
        layout = _aligned(table, columns, english) | layout
    # A file that someone has rearranged still has its words.
    for role in IN_ORDER:
        free = (c for c in columns if role not in layout and c not in layout.values())
        if named := [c for c in free if is_named_as(role, c) and accepts(role, c)]:
            layout[role] = named[0]
    return layout


def _aligned(
    table: Table, columns: list[Column], english: Mapping[Column, ExportColumn | None]
) -> ExportLayout:
    rows = some_of(len(table), ROWS_WEIGHED)
    samples = [_sampled(column, column.take(rows)) for column in columns]
    typed = (c for c in samples if c.texts and accepts(woo.TYPE, c))
    types = next(typed, Column.of("", ["simple"] * len(rows))).mapped(woo.type_of)
    scores = np.full((len(columns), len(IN_ORDER)), IMPOSSIBLE)
    for place, column in enumerate(columns):
        evidence = ColumnClues(samples[place], next(iter(samples[place + 1 :]), None), types)
        for at, role in enumerate(IN_ORDER):
            if english[column] is None or english[column] is role:
                scores[place, at] = evidence.score(role) + 10 * (english[column] is role)
    before, after = _best_totals(scores), _best_totals(scores[::-1, ::-1])[::-1, ::-1]
    totals = before[:-1, :-1] + scores + after[1:, 1:]
    layout, at = {}, len(IN_ORDER)
    for place in reversed(range(len(columns))):
        taken = before[place, :at] + scores[place, :at]
        if at and taken.max() > before[place, at]:
            at = int(taken.argmax())
            could_be_a_note = totals[place, IN_ORDER.index(woo.NOTE)] > before[-1, -1] - PLACED
            if not (could_be_a_note and _is_no_description(IN_ORDER[at], columns[place])):
                layout[IN_ORDER[at]] = columns[place]
        if english[columns[place]] is None:
            _check_clear(columns[place], totals[place], float(before[-1, -1]))
    return layout


def _is_no_description(role: ExportColumn, column: Column) -> bool:
    """Tells whether a text is too rare or too uniform to be told from a note for buyers only."""
    return role in (woo.SUMMARY, woo.DESCRIPTION) and column.fill * column.variety < 0.5


def _sampled(column: Column, sample: Column) -> Column:
    """Returns the sample, with a stand-in cell if it missed all of a sparse column's."""
    if sample.texts or not column.texts:
        return sample
    return sample.extended(column.texts[:1], np.append(0, sample.codes[1:]))


def _best_totals(scores: Scores) -> Scores:
    """Returns the best total for aligning the first i columns with the first j roles."""
    totals = np.zeros((len(scores) + 1, scores.shape[1] + 1))
    for place, row in enumerate(scores):
        taken = np.append(0, totals[place, :-1] + row)
        totals[place + 1] = np.maximum.accumulate(np.maximum(totals[place], taken))
    return totals


def _check_clear(column: Column, totals: Scores, best: float) -> None:
    """Raises a doubt if the column has likely readings that would sell different things."""
    off = holds(column, "0", "-1")
    readings: dict[str, str] = {}
    for at in np.argsort(-totals, stable=True)[: int((totals > best - CLEAR_LEAD).sum())]:
        label = _DECIDES.get(IN_ORDER[at], "is-neither")
        if label == "zero-is-off" and not off.any():
            label = "is-neither"
        readings.setdefault(label, IN_ORDER[at].name)
    if len(readings) > 1 and column.texts:
        answers = [
            Answer(label=label, settings={"headers": {column.name: name}})
            for label, name in readings.items()
        ]
        raise in_doubt("meaning", column.name, ", ".join(column.texts[:3]), *answers[:3])


def with_attributes_in_english(table: Table) -> Table:
    """Renames each attribute's columns, which have one number and come as name, value, visible."""
    numbered: dict[int, list[Column]] = defaultdict(list)
    for column in table:
        if (number := _NUMBER.search(column.name[:80])) and not re.search("[:：]", column.name):
            numbered[int(number[0])].append(column)
    for count, columns in numbered.items():
        english = [f"Attribute {count} {part}" for part in ("name", "value(s)", "visible")]
        if not found(table, english[0]).texts and (parts := _attribute_among(columns)):
            table = dropping(table, *parts).having(*map(Column.renamed, parts, english))
    return table


def _attribute_among(columns: Sequence[Column]) -> Sequence[Column]:
    """Picks an attribute's columns from among a download's, one of which holds its address."""
    for start in range(len(columns) - 1):
        names, values, *flags = parts = columns[start : start + 3]
        is_flagged = flags[0].is_bits if flags else len(columns) == 2
        has_files = any(
            c.share(re.compile(r"://|^/|\.\w{3}$").search) > 0.5 for c in (names, values)
        )
        if is_flagged and not names.is_bits and not has_files:
            return parts
    return []
