"""The layout of each sheet of an XLS file, from its records."""

import struct
from collections.abc import Iterator
from enum import IntEnum
from itertools import takewhile

from engine.ingest import limits
from engine.ingest.formats.layouts.compound_file import stream_named
from engine.ingest.formats.layouts.layout import BYTES_TO_A_LETTER, Layout, MemoryBudget

# In twentieths of a point, and in 256ths of a character.
LEAST_HEIGHT, LEAST_WIDTH = 40, 77


class XlsPart(IntEnum):
    END = 0x0A
    PASSWORD = 0x2F
    CONTINUED = 0x3C
    COLUMNS = 0x7D
    SHEET = 0x85
    FILTER_IS_ON = 0x9B
    NUMBERS = 0xBD
    SHARED_TEXTS = 0xFC
    SHARED_TEXT = 0xFD
    ROW = 0x208
    BEGINNING = 0x809


# A formula, a shared text, a number, a text, a yes or no, and a short number.
_ONE_CELL = frozenset((0x06, 0xFD, 0x203, 0x204, 0x205, 0x27E))
_PAIR = struct.Struct("<HH").unpack_from


def xls_layouts(data: bytes, budget: MemoryBudget) -> list[Layout]:
    """Returns a layout for each sheet, in the workbook's order."""
    stream = stream_named(data, ("workbook", "book"))
    records = list(_records(stream, 0))
    kinds = [kind for kind, _ in records]
    if XlsPart.PASSWORD in kinds:
        return []
    lengths = []
    if XlsPart.SHARED_TEXTS in kinds:
        first = kinds.index(XlsPart.SHARED_TEXTS)
        more = takewhile(lambda record: record[0] == XlsPart.CONTINUED, records[first + 1 :])
        lengths = list(_text_lengths([records[first][1][8:], *(body for _, body in more)]))
    starts = (struct.unpack_from("<I", body)[0] for kind, body in records if kind == XlsPart.SHEET)
    return [_layout(_records(stream, start), lengths, budget) for start in starts]


def _records(stream: bytes, place: int) -> Iterator[tuple[int, bytes]]:
    """Yields the records of the part that begins here, without those of the charts inside it."""
    depth = 0
    while place + 4 <= len(stream):
        kind, size = _PAIR(stream, place)
        place += 4 + size
        depth += (kind == XlsPart.BEGINNING) - (kind == XlsPart.END)
        if depth < 1:
            return
        if depth == 1:
            yield kind, stream[place - size : place]


def _layout(
    records: Iterator[tuple[int, bytes]], lengths: list[int], budget: MemoryBudget
) -> Layout:
    layout, size = Layout(), 0
    for kind, body in records:
        size += len(body) + 4
        if kind in _ONE_CELL:
            row, column = _PAIR(body)
            budget.reach(layout, row + 1, column + 1)
            if kind == XlsPart.SHARED_TEXT:
                text = struct.unpack_from("<I", body, 6)[0]
                size += lengths[text] * BYTES_TO_A_LETTER if text < len(lengths) else 0
        elif kind == XlsPart.NUMBERS:
            budget.reach(layout, _PAIR(body)[0] + 1, _PAIR(body[-4:])[1] + 1)
        elif kind == XlsPart.ROW:
            row, height, flags = struct.unpack_from("<H4xH4xH", body)
            # The flags say "hidden" and "its height was set by hand".
            if flags & 0x20 or (flags & 0x40 and height < LEAST_HEIGHT):
                layout.hidden_rows.append(range(row, row + 1))
        elif kind == XlsPart.COLUMNS:
            first, last, width, flags = struct.unpack_from("<HHH2xH", body)
            if flags & 1 or width < LEAST_WIDTH:
                layout.hidden_columns.append(range(first, last + 1))
        elif kind == XlsPart.FILTER_IS_ON:
            layout.filtered = [range(limits.MOST_ROWS)]
    budget.spend(size)
    return layout


def _text_lengths(bodies: list[bytes]) -> Iterator[int]:
    """Yields each shared text's length. One that runs into the next record restates its width."""
    following, body, place = iter(bodies), b"", 0
    while True:
        while place >= len(body):
            if (found := next(following, None)) is None:
                return
            body, place = found, place - len(body)
        if place + 3 > len(body):
            return
        length, flags = struct.unpack_from("<HB", body, place)
        sizes = struct.Struct(f"<{'H' if flags & 8 else '0s'}{'I' if flags & 4 else '0s'}")
        styles, phonetics = (size or 0 for size in sizes.unpack_from(body, place + 3))
        yield length
        place, width = place + 3 + sizes.size, 1 + (flags & 1)
        while place + length * width > len(body) and (found := next(following, None)):
            length -= (len(body) - place) // width
            body, place, width = found, 1, 1 + (found[0] & 1)
        place += length * width + styles * 4 + phonetics
