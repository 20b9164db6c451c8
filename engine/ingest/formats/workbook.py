"""XLSX, XLS and ODS."""

import io
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, time, timedelta
from itertools import islice

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from engine.catalog.errors import CatalogError, suggestion
from engine.catalog.keys import folded
from engine.ingest import limits
from engine.ingest.cells.numbers import Exact
from engine.ingest.formats.sheet_size import check_unpacked
from engine.ingest.table.from_rows import table_from_rows
from engine.ingest.table.header_row import ROWS_SEARCHED, header_place, known_headers
from engine.ingest.table.table import Progress, Table
from engine.ingest.words.headers import header_of

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_OPEN_DOCUMENT = b"vnd.oasis.opendocument"
_ROWS_TO_A_REPORT = 4096


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLE))


def read_workbook(data: bytes, sheet_name: str | None, progress: Progress) -> Table:
    kind = "XLS" if data.startswith(_OLE) else "ODS" if _OPEN_DOCUMENT in data[:200] else "XLSX"
    try:
        if kind != "XLS":
            check_unpacked(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [_named(book, sheet_name)] if sheet_name else _visible(book)
        sheet = _product_sheet(book, names, has_merges=kind != "ODS")
    except PasswordError:
        raise CatalogError("The workbook has a password. Save a copy without one.") from None
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        raise CatalogError(
            "The file is damaged, cut short or not a spreadsheet. If it is a zip archive, unpack "
            "it; otherwise save it again as XLSX or CSV."
        ) from None
    table = replace(table_from_rows(_rows(sheet, progress, kind != "ODS")), format=kind)
    if len(names) == 1:
        return table
    others = ", ".join(f'"{name}"' for name in names if name != sheet.name)
    note = f'Read the sheet "{sheet.name}", not {others}. Set sheet to choose another.'
    return table.noting(note)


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


def _product_sheet(book: CalamineWorkbook, names: list[str], *, has_merges: bool) -> CalamineSheet:
    """Picks the first sheet with a price, else the likeliest: covers and notes often lead."""
    best: tuple[tuple[bool, int], CalamineSheet] | None = None
    for name in names:
        sheet = book.get_sheet_by_name(name, load_merged_cells=has_merges)
        if sheet.start is None:
            continue
        limits.check_shape(sheet.height, sheet.width)
        top = list(islice(_rows(sheet, lambda _: None, has_merges), ROWS_SEARCHED))
        place = header_place(top)
        header = [] if place is None else top[place]
        is_known = known_headers(header) > 1
        if is_known and any(header_of(cell).has("price") for cell in header):
            return sheet
        rank = (is_known, sheet.height * bool(header))
        best = (rank, sheet) if best is None or rank > best[0] else best
    if best is None:
        raise CatalogError("The workbook is empty.")
    return best[1]


def _rows(sheet: CalamineSheet, progress: Progress, has_merges: bool) -> Iterator[list[str]]:
    """Yields the rows as text. A cell merged down several rows is repeated in each of them."""
    left = sheet.start[1] if sheet.start else 0
    merged_down = defaultdict(list)
    for (top, column), (bottom, _) in sheet.merged_cell_ranges if has_merges else ():
        if bottom > top and 0 <= column - left < sheet.width:
            merged_down[top].append((column - left, bottom))
    carried: dict[int, tuple[str, int]] = {}
    for number, cells in enumerate(sheet.iter_rows()):
        row = [cell if isinstance(cell, str) else _text(cell) for cell in cells]
        carried = {place: kept for place, kept in carried.items() if kept[1] >= number}
        for place, (text, _) in carried.items():
            row[place] = text
        for place, bottom in merged_down.get(number, ()):
            carried[place] = row[place], bottom
        if number % _ROWS_TO_A_REPORT == 0:
            progress(number / (sheet.total_height + 1))
        yield row


def _text(cell: float | date | time | timedelta) -> str:
    if isinstance(cell, bool):
        return "true" if cell else "false"
    return Exact.of(cell) if isinstance(cell, int | float) else str(cell)
