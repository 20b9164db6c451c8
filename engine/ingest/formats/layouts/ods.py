"""The layout of each sheet of an ODS file."""

from collections.abc import Iterator
from functools import lru_cache
from zipfile import ZipFile

from engine.ingest.formats.layouts.layout import Layout, MemoryBudget
from engine.ingest.formats.layouts.zipped_xml import amount, attributes_in, pieces, tags_named

LEAST_POINTS = 2

_POINTS = {"cm": 28.35, "mm": 2.835, "in": 72, "pc": 12}
_CELLS = (b"table-cell", b"covered-table-cell")
_TAGS = tags_named(
    "(?:covered-)?table-cell",
    "table-(?:row|column)(?:-group|-properties)?",
    *("table", "style", "s"),
    with_ends=True,
)


class _Axis:
    """The rows or the columns of a sheet, as they are declared one after another."""

    def __init__(self, hidden: list[range], filtered: list[range]) -> None:
        self.count = 0
        self.groups_shut: list[bool] = []
        self._hidden, self._filtered = hidden, filtered

    def add(self, repeats: int, visibility: str, *, is_thin: bool) -> None:
        lines = range(self.count, self.count + repeats)
        self.count += repeats
        if visibility != "visible" or is_thin or self.groups_shut[-1:] == [True]:
            self._hidden.append(lines)
        if visibility == "filter":
            self._filtered.append(lines)


def ods_layouts(archive: ZipFile, budget: MemoryBudget) -> dict[str, Layout]:
    layouts, layout = {}, Layout()
    axes = {b"row": _Axis([], []), b"column": _Axis([], [])}
    style, thin_styles = "", set()
    column = row_repeats = copies = 0
    for tag, said, passed in _tags(archive):
        # What stands between two tags is the text of the last cell, in each of its copies.
        budget.spend_on_text(passed * max(copies - 1, 0))
        repeats = int(amount(said.get("number-rows-repeated"), 1))
        repeats *= int(amount(said.get("number-columns-repeated"), 1))
        kind, _, part = tag.lstrip(b"/").removeprefix(b"table-").partition(b"-")
        if tag == b"s":
            budget.spend_on_text(int(amount(said.get("c"), 1)) * max(copies, 1))
            continue
        copies = 0
        if tag in _CELLS:
            column += repeats
            if any("value" in name for name in said):
                budget.reach(layout, axes[b"row"].count, column)
                copies = repeats * row_repeats
                budget.spend_on_text(len(said.get("string-value", "")) * copies)
        elif tag == b"style":
            style = said.get("name", "")
        elif tag == b"table":
            layout = layouts[said.get("name", "")] = Layout()
            rows = _Axis(layout.hidden_rows, layout.filtered)
            axes = {b"row": rows, b"column": _Axis(layout.hidden_columns, [])}
        elif part == b"properties":
            thin_styles |= {style} if _is_thin(said) else set()
        elif part == b"group" and tag.startswith(b"/"):
            del axes[kind].groups_shut[-1:]
        elif part == b"group":
            shut = axes[kind].groups_shut
            shut.append(said.get("display") == "false" or shut[-1:] == [True])
        elif kind in axes:
            is_thin = said.get("style-name") in thin_styles
            axes[kind].add(repeats, said.get("visibility", "visible"), is_thin=is_thin)
            column, row_repeats = 0, repeats
    return layouts


def _tags(archive: ZipFile) -> Iterator[tuple[bytes, dict[str, str], int]]:
    """Yields each tag that matters, its attributes, and the bytes passed since the one before."""
    read, passed = lru_cache(1024)(attributes_in), 0
    for piece in pieces(archive, "content.xml"):
        place = 0
        for tag in _TAGS.finditer(piece):
            name, is_end = tag[1], tag[0].startswith(b"</")
            if not is_end or name.endswith(b"-group") or name in _CELLS:
                yield b"/" * is_end + name, read(tag[2]), passed + tag.start() - place
                place, passed = tag.end(), 0
        passed += len(piece) - place


def _is_thin(said: dict[str, str]) -> bool:
    size = said.get("row-height") or said.get("column-width") or ""
    return amount(size, LEAST_POINTS) * _POINTS.get(size[-2:], 1) < LEAST_POINTS
