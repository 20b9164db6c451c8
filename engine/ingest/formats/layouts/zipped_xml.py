"""The tags of a zipped XML file, found by pattern: a parser would take longer than the cells do."""

import re
from collections.abc import Iterator
from html import unescape
from zipfile import ZipFile

from engine.catalog.errors import CatalogError
from engine.ingest import limits

_SCANNED_AT_ONCE = 1 << 22
_ATTRIBUTE = re.compile(rb"""\s(?:[\w.-]++:)?([\w.-]++)\s*+=\s*+(["'])(.*?)\2""", re.DOTALL)
_AMOUNT = re.compile(r"\d{0,12}\.?\d{1,20}")


def tags_named(*names: str, with_ends: bool = False, prefixed: bool = True) -> re.Pattern[bytes]:
    """Returns a pattern whose groups are a tag's name, without its prefix, and its attributes."""
    prefix = r"(?:\w++:)?" * prefixed
    start = rf"<{'/?' * with_ends}{prefix}({'|'.join(names)})(?=[\s/>])"
    return re.compile(start.encode() + rb"""((?:[^<>"']++|"[^<"]*+"|'[^<']*+')*+)>""")


def attributes_in(text: bytes) -> dict[str, str]:
    found = _ATTRIBUTE.findall(text)
    return {name.decode(): unescape(value.decode(errors="replace")) for name, _, value in found}


def amount(text: str | None, default: float) -> float:
    """Reads the number that begins an attribute, as in "15" and "0.45cm"."""
    number = _AMOUNT.match(text or "")
    return float(number[0]) if number else default


def pieces(archive: ZipFile, name: str) -> Iterator[bytes]:
    """Reads a member of the archive in pieces that never end inside a tag."""
    rest = b""
    with archive.open(name) as stream:
        while piece := stream.read(_SCANNED_AT_ONCE):
            whole, found, rest = (rest + piece).rpartition(b">")
            if len(rest) > _SCANNED_AT_ONCE * 4:
                raise CatalogError(
                    f"A cell is over the limit of {limits.LONGEST_CELL:,} characters."
                )
            yield whole + found


def tags(archive: ZipFile, name: str, *names: str) -> Iterator[dict[str, str]]:
    """Yields the attributes of each such tag in a member, which need not exist."""
    pattern = tags_named(*names)
    for piece in pieces(archive, name) if name in archive.NameToInfo else ():
        yield from (attributes_in(tag[2]) for tag in pattern.finditer(piece))
