"""CSV and TSV, with any of the separators that spreadsheets write."""

import csv
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice

import numpy as np

from engine.catalog.errors import CatalogError
from engine.ingest import limits
from engine.ingest.formats.text import PIECE, EncodedText
from engine.ingest.table.from_rows import table_from_rows
from engine.ingest.table.header_row import ROWS_SEARCHED, header_place, known_headers
from engine.ingest.table.table import Table

SEPARATORS = ",;\t|"
# Chosen by programs because no cell has them.
RARE_SEPARATORS = "¦^~§"
LINES_SEARCHED = 400

_DECLARED = re.compile(r'"?sep=(.)"?[,;\s]*', re.IGNORECASE)
# Read after the last line: it comes back as a row only if every quotation mark was closed.
_END = "\uffff"

csv.field_size_limit(max(csv.field_size_limit(), limits.LONGEST_CELL))


def read_delimited(text: EncodedText) -> Table:
    lines = text.lines()
    top = list(islice(lines, LINES_SEARCHED))
    try:
        if declared := _DECLARED.fullmatch(top[0]):
            separator, top[0] = declared[1], "\n"
        else:
            rare = (sign for sign in RARE_SEPARATORS if any(sign in line for line in top))
            separator = max((*SEPARATORS, *rare), key=lambda separator: _fitness(top, separator))
        _refuse_too_many_rows(text, separator)
        table = table_from_rows(_closed_rows(chain(top, lines), separator), separator)
    except csv.Error:
        raise CatalogError(
            f"A cell is over the limit of {limits.LONGEST_CELL:,} characters. Look for a "
            'quotation mark (") that is opened and never closed.'
        ) from None
    return replace(table, format="TSV" if separator == "\t" else "CSV")


def _refuse_too_many_rows(text: EncodedText, separator: str) -> None:
    """Checks the row limit first, since counting rows is much quicker than reading them."""
    if max(_count(text.data, "\n"), _count(text.data, "\r")) > limits.MOST_ROWS:
        rows = filter(any, _rows(replace(text, progress=lambda _: None).lines(), separator))
        counted = sum(1 for _ in islice(rows, limits.MOST_ROWS + ROWS_SEARCHED + 1))
        limits.check_shape(counted - ROWS_SEARCHED, 0)


def _count(data: bytes, sign: str) -> int:
    """Counts a byte several times faster than `bytes.count`, in pieces so as to take no memory."""
    pieces = np.array_split(np.frombuffer(data, np.uint8), len(data) // PIECE + 1)
    return sum(int(np.count_nonzero(piece == ord(sign))) for piece in pieces)


def _rows(lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ")


def _closed_rows(lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    rows = _rows(chain(lines, [_END]), separator)
    last, number = next(rows), 1
    for row in rows:
        yield last
        last, number = row, number + 1
    if last != [_END]:
        line = last[-1].rstrip(_END).partition("\n")[0]
        raise CatalogError(
            f'Row {number} opens a quotation mark (") and never closes it, or the file is cut '
            f'short there: "{line[: limits.LONGEST_QUOTE]}".'
        )


def _fitness(lines: list[str], separator: str) -> float:
    """Scores a separator. The right one gives a header of known words, and rows as wide as it."""
    try:
        starts = (line[: limits.LONGEST_CELL] for line in lines)
        rows = list(islice(_rows(starts, separator), ROWS_SEARCHED))
    except csv.Error:
        return -1
    for row in rows:
        del row[limits.MOST_COLUMNS + 1 :]
    place = header_place(rows)
    if place is None:
        return 0
    header = rows[place]
    body = [row for row in rows[place + 1 :] if any(row)]
    even = sum(len(row) == len(header) for row in body) / max(len(body), 1)
    # A header may well hold a comma, but hardly a tab or a semicolon.
    unsplit = any(other in cell.strip() for cell in header for other in "\t;")
    return known_headers(header) - 1.5 * unsplit + 3 * even + len(header) / 100
