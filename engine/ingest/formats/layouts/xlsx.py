"""The layout of each sheet of an XLSX file."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from zipfile import ZipFile

from engine.catalog.errors import CatalogError
from engine.ingest import limits
from engine.ingest.formats.layouts.layout import Layout, MemoryBudget
from engine.ingest.formats.layouts.zipped_xml import amount, attributes_in, pieces, tags, tags_named

# In points and in characters. Dragging an edge shut leaves a sliver as often as nothing.
LEAST_HEIGHT, LEAST_WIDTH = 2, 0.3
# Copies of a shorter text take little more room than the cells that name it.
LONG_TEXT = 128
SHORTEST_CELL = len('<c t="s"><v>0</v></c>')

_LINE_NAMES = ("row", "col", "autoFilter", "filterColumn")
# Nearly every sheet has no prefix on its tags, and is searched three times faster for that.
_LINES = {prefix: tags_named(*_LINE_NAMES, prefixed=prefix) for prefix in (False, True)}
_FILTERS = tags_named("autoFilter", "filterColumn")
_PLAIN_ROW = re.compile(rb' r="(\d{1,9})"(?: spans="[\d:]*")?(?: x14ac:dyDescent="[\d.]*")?')
# A filled cell to the right of column Z or below row 99,999.
_FAR_CELL = re.compile(rb' r="(?=[A-Z]{2}|[A-Z]\d{6})([A-Z]{1,7})(\d{1,12})"[^<>/]{0,200}>')
_TEXT_END = re.compile(rb"</(?:\w++:)?si>|<(?:\w++:)?si\s*+/>")
_TEXT_USED = re.compile(rb"""t=["']s["'][^<>]{0,200}+>\s*+<(?:\w++:)?v>\s*+(\d{1,12})""")
_ROW_NUMBER = re.compile(r"\d{1,9}")


def xlsx_layouts(archive: ZipFile, budget: MemoryBudget) -> dict[str, Layout]:
    members = {name.lower().replace("\\", "/"): name for name in archive.namelist()}

    def links(owner: str, kind: str) -> dict[str, str]:
        """Maps the id of each of a member's links of one kind to the member that it names."""
        folder, name = posixpath.split(owner.lower().replace("\\", "/"))
        listing = members.get(posixpath.join(folder, "_rels", f"{name}.rels"), "")
        paths = {
            link.get("Id", ""): posixpath.join("/", folder, link.get("Target", "").lower())
            for link in tags(archive, listing, "Relationship")
            if link.get("Type", "").endswith(f"/{kind}")
        }
        named = {key: members.get(posixpath.normpath(path)[1:]) for key, path in paths.items()}
        return {key: member for key, member in named.items() if member}

    book = next(iter(links("", "officeDocument").values()), "xl/workbook.xml")
    if book.endswith(".bin"):
        raise CatalogError("This is a binary workbook (XLSB). Save it as XLSX.")
    shared = (name for key, name in members.items() if key.endswith("sharedstrings.xml"))
    long_texts = {place: size for name in shared for place, size in _long_texts(archive, name)}
    longest = max(long_texts.values(), default=0)
    sheets, layouts = links(book, "worksheet"), {}
    for sheet in tags(archive, book, "sheet"):
        if member := sheets.get(sheet.get("id", "")):
            # Many sheets could name one member.
            budget.spend(size := archive.getinfo(member).file_size)
            # Counting the uses of each text is slow, and needless if the worst case is harmless.
            is_harmless = longest * size / SHORTEST_CELL < limits.ALWAYS_REPEATED
            counted = {} if is_harmless else long_texts
            layout = layouts[sheet.get("name", "")] = Layout()
            _read_lines(_measured(pieces(archive, member), layout, counted, budget), layout)
            for table in set(links(member, "table").values()):
                found = (tag for piece in pieces(archive, table) for tag in _FILTERS.findall(piece))
                layout.filtered += _active_filters(found)
    return layouts


def _long_texts(archive: ZipFile, member: str) -> Iterator[tuple[int, int]]:
    """Yields the place and the size of each long text among those that cells share."""
    place = begun = 0
    for piece in pieces(archive, member):
        *ended, rest = map(len, _TEXT_END.split(piece))
        for size in ended:
            if begun + size > LONG_TEXT:
                yield place, begun + size
            place, begun = place + 1, 0
        begun += rest


def _measured(
    sheet: Iterator[bytes], layout: Layout, long_texts: dict[int, int], budget: MemoryBudget
) -> Iterator[tuple[bytes, bytes]]:
    """Yields a sheet's rows, columns and filters, while its cells are charged to the budget."""
    for piece in sheet:
        if far := _FAR_CELL.findall(piece):
            width = max(map(_column_number, {letters for letters, _ in far}))
            budget.reach(layout, max(int(row) for _, row in far), width)
        if long_texts:
            uses = Counter(_TEXT_USED.findall(piece))
            budget.spend_on_text(sum(long_texts.get(int(t), 0) * n for t, n in uses.items()))
        yield from _LINES[b":row" in piece or b":col" in piece or b":autoF" in piece].findall(piece)


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("@")) * int(26**place) for place, letter in enumerate(letters[::-1]))


def _read_lines(lines: Iterable[tuple[bytes, bytes]], layout: Layout) -> None:
    row, filters = 0, []
    for tag, text in lines:
        if tag == b"row" and (plain := _PLAIN_ROW.fullmatch(text)):
            row = int(plain[1])
        elif tag == b"row":
            said = attributes_in(text)
            row = int(amount(said.get("r"), row + 1))
            if _is_hidden(said, "ht", LEAST_HEIGHT):
                layout.hidden_rows.append(range(max(row - 1, 0), row))
                limits.check_shape(len(layout.hidden_rows), 0)
        elif tag != b"col":
            filters.append((tag, text))
        elif _is_hidden(said := attributes_in(text), "width", LEAST_WIDTH):
            first = max(int(amount(said.get("min"), 1)), 1)
            layout.hidden_columns.append(range(first - 1, int(amount(said.get("max"), first))))
    layout.filtered += _active_filters(filters)


def _is_hidden(said: dict[str, str], size: str, least: float) -> bool:
    return said.get("hidden") in ("1", "true") or amount(said.get(size), least) < least


def _active_filters(found: Iterable[tuple[bytes, bytes]]) -> Iterator[range]:
    """Yields the rows under each filter that has a condition. The rest are only buttons."""
    rows = range(0)
    for tag, text in found:
        if tag == b"autoFilter":
            first = _ROW_NUMBER.search(attributes_in(text).get("ref", ""))
            # Excel also filters the rows that were added below the range that it wrote down.
            rows = range(int(first[0]) if first else 0, limits.MOST_ROWS)
        elif not text.endswith(b"/"):
            yield rows
