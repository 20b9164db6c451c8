"""How large a zipped workbook is once read, found out before it is.

A sheet is read into a full rectangle, so a tiny file with two far-apart cells, or one cell
repeated, could fill the memory.
"""

import io
import re
import zipfile
from collections.abc import Iterator

from engine.ingest import limits

BYTES_TO_A_CELL = 32

_SCANNED_AT_ONCE = 1 << 22
_LONGEST_TAG = 1 << 16
# A filled cell to the right of column Z or below row 99,999.
_FAR_CELL = re.compile(rb' r="(?=[A-Z]{2}|[A-Z]\d{6})([A-Z]{1,7})(\d{1,12})"[^<>/]{0,200}>')
_ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(?=[\s/>])([^<>]*)>")
_REPEATS = re.compile(rb"-repeated=.(\d{1,12})")


def check_unpacked(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        limits.check_size(sum(member.file_size for member in archive.infolist()))
        for member in archive.infolist():
            corners = _ods_corners if member.filename == "content.xml" else _xlsx_corners
            rows, columns = 0, 0
            for row, column in corners(_pieces(archive, member)):
                rows, columns = max(rows, row), max(columns, column)
                limits.check_shape(rows, columns)
                limits.check_size(rows * columns * BYTES_TO_A_CELL)


def _pieces(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Iterator[bytes]:
    """Reads a member of the archive in pieces that never end inside a tag."""
    rest = b""
    with archive.open(member) as stream:
        while piece := stream.read(_SCANNED_AT_ONCE):
            whole, end, rest = (rest[-_LONGEST_TAG:] + piece).rpartition(b">")
            yield whole + end


def _xlsx_corners(pieces: Iterator[bytes]) -> Iterator[tuple[int, int]]:
    for piece in pieces:
        if far := _FAR_CELL.findall(piece):
            columns = map(_column_number, {letters for letters, _ in far})
            yield max(int(row) for _, row in far), max(columns)


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("@")) * int(26**place) for place, letter in enumerate(letters[::-1]))


def _ods_corners(pieces: Iterator[bytes]) -> Iterator[tuple[int, int]]:
    row = column = 0
    for piece in pieces:
        for tag, attributes in _ODS_TAG.findall(piece):
            repeats = int(found[1]) if (found := _REPEATS.search(attributes)) else 1
            if tag == b"table":
                row = 0
            elif tag == b"table-row":
                row, column = row + repeats, 0
            else:
                column += repeats
                if b"value" in attributes:
                    yield row, column
