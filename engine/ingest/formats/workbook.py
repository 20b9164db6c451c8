"""XLSX, XLS and ODS."""

import io
import struct
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, time, timedelta
from itertools import chain, compress

import numpy as np
from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from engine.catalog.arrays import Mask
from engine.catalog.errors import CatalogError, suggestion
from engine.catalog.keys import folded
from engine.ingest import limits
from engine.ingest.cells.numbers import Exact
from engine.ingest.formats.layouts.layout import Layout, MemoryBudget
from engine.ingest.formats.layouts.ods import ods_layouts
from engine.ingest.formats.layouts.xls import xls_layouts
from engine.ingest.formats.layouts.xlsx import xlsx_layouts
from engine.ingest.table.from_rows import NoHeader, table_from_rows
from engine.ingest.table.sheet import Sheet
from engine.ingest.table.table import Progress, Table

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_DAMAGE = (CalamineError, zipfile.BadZipFile, zlib.error, struct.error, EOFError, RuntimeError)
_ROWS_TO_A_REPORT = 4096


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLE))


def read_workbook(
    data: bytes, file_size: int, wanted: Sequence[str], progress: Progress
) -> list[Table]:
    """Returns a table for each wanted sheet, or else for each visible one with a header row."""
    budget, tables, faults = MemoryBudget(file_size), [], []
    try:
        kind, book, layouts = _opened(data, file_size, budget)
        names = list(dict.fromkeys(_named(book, name) for name in wanted)) or _visible(book)
        limits.check_sheets(len(names))
        for done, name in enumerate(names):
            sheet = book.get_sheet_by_name(name, load_merged_cells=kind != "ODS")
            layout = layouts.get(name, Layout())
            if sheet.end is None:
                continue
            budget.reach(layout, sheet.end[0] + 1, sheet.width)
            try:
                table = _table(sheet, layout, kind, _part_of(progress, done, len(names)))
                tables.append(replace(table, format=kind))
            except CatalogError as error:
                faults.append(
                    CatalogError(f'In the sheet "{name}": {error}') if names[1:] else error
                )
                # Covers and notes have no header.
                if wanted or not isinstance(error, NoHeader):
                    raise faults[-1] from None
    except PasswordError:
        raise CatalogError("The workbook has a password. Save a copy without one.") from None
    except _DAMAGE:
        raise CatalogError(
            "The file is damaged, cut short or not a spreadsheet. If it is a zip archive, unpack "
            "it; otherwise save it again as XLSX or CSV."
        ) from None
    if not tables:
        raise faults[0] if faults else CatalogError("The workbook is empty.")
    return tables


def _opened(
    data: bytes, file_size: int, budget: MemoryBudget
) -> tuple[str, CalamineWorkbook, dict[str, Layout]]:
    if data.startswith(_OLE):
        in_order = xls_layouts(data, budget)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return "XLS", book, dict(zip(book.sheet_names, in_order, strict=False))
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        limits.check_size(size := sum(member.file_size for member in archive.infolist()))
        limits.check_unpacked(size, file_size)
        is_ods = "content.xml" in archive.namelist()
        layouts = (ods_layouts if is_ods else xlsx_layouts)(archive, budget)
    return "ODS" if is_ods else "XLSX", CalamineWorkbook.from_filelike(io.BytesIO(data)), layouts


def _part_of(progress: Progress, done: int, parts: int) -> Progress:
    return lambda share: progress((done + share) / parts)


def _named(book: CalamineWorkbook, wanted: str) -> str:
    names = book.sheet_names
    by_place = {str(place): name for place, name in enumerate(names, 1)}
    found = (by_place | {folded(name): name for name in names}).get(folded(wanted))
    if found is None:
        raise CatalogError(f'There is no sheet "{wanted}". {suggestion(wanted, names)}')
    return found


def _visible(book: CalamineWorkbook) -> list[str]:
    return [
        sheet.name
        for sheet in book.sheets_metadata
        if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
    ]


def _table(sheet: CalamineSheet, layout: Layout, kind: str, progress: Progress) -> Table:
    (_, left), (bottom, right) = sheet.start or (0, 0), sheet.end or (0, 0)
    hidden = _mask(layout.hidden_rows, bottom + 1)
    filtered = hidden & _mask(layout.filtered, bottom + 1)
    table = table_from_rows(_rows(sheet, hidden & ~filtered, progress, kind != "ODS"))
    unseen = list(compress(table, _mask(layout.hidden_columns, right + 1)[left:]))
    seen = [column for column in table if column not in unseen]
    texts = frozenset(chain.from_iterable(column.texts for column in unseen))
    facts = Sheet(
        sheet.name,
        np.flatnonzero(hidden & ~filtered) + 1,
        np.flatnonzero(filtered) + 1,
        frozenset(column.name for column in seen),
        frozenset(column.name for column in unseen),
        texts and texts.difference(*(column.texts for column in seen)),
    )
    return replace(table, sheets=(facts,))


def _mask(spans: Sequence[range], size: int) -> Mask:
    mask = np.zeros(size, np.bool_)
    for span in set(spans):
        mask[span.start : span.stop] = True
    return mask


def _rows(
    sheet: CalamineSheet, hidden: Mask, progress: Progress, has_merges: bool
) -> Iterator[list[str]]:
    """Yields the rows as text. A cell merged down several rows is repeated in each of them."""
    left = sheet.start[1] if sheet.start else 0
    merged_down = defaultdict(list)
    for (top, column), (bottom, _) in sheet.merged_cell_ranges if has_merges else ():
        if bottom > top and 0 <= column - left < sheet.width:
            merged_down[top].append((column - left, bottom))
    carried: dict[int, tuple[str, int]] = {}
    for number, cells in enumerate(sheet.iter_rows()):
        filled = len(cells) - cells.count("")
        row = (
            [c if isinstance(c, str) else _text(c) for c in cells] if filled else [""] * len(cells)
        )
        carried = {place: kept for place, kept in carried.items() if kept[1] >= number}
        for place, (text, _) in carried.items():
            row[place] = text
        for place, bottom in merged_down.get(number, ()):
            carried[place] = row[place], bottom
        if number % _ROWS_TO_A_REPORT == 0:
            progress(number / (sheet.total_height + 1))
        # A hidden remark between the rows would be taken for the name of a department.
        yield [""] * len(row) if filled == 1 and hidden[number] else row


def _text(cell: float | date | time | timedelta) -> str:
    if isinstance(cell, bool):
        return "true" if cell else "false"
    return Exact.of(cell) if isinstance(cell, int | float) else str(cell)
