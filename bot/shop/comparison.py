"""Comparing a new version with the published one, for signs that it is not whole."""

import hashlib
import re
import zlib

from bot.shop.hold import Hold
from bot.shop.snapshot import Snapshot
from bot.shop.version import Version

# JSON, XML, workbooks and gzip do not parse at all when they are cut.
_NOT_LINES = re.compile(rb"PK|\x1f\x8b|\xd0\xcf|[\xef\xbb\xbf\xff\xfe\s]*[<\[{]")
_FIRST_CELL = re.compile(rb"[^,;\t|]*[,;\t|]")
_SEPARATOR = re.compile(rb"[,;\t|]")
# A number that loses a digit falls tenfold, less any rise that came with the new version.
_LEAST_LOSS = 3
_LINE_ENDS = b"\n", b"\r"


def is_unseen(new: Snapshot, old: Version) -> bool:
    """Says False for another CATALOG, and for what an owner has previewed and published."""
    before = old.snapshot
    return (new.source, new.upload, new.toml) == (before.source, before.upload, before.toml)


def objection(new: Version, old: Version | None) -> Hold | None:
    """Returns the hold that a version needs, if it looks cut short or has shrunk sharply."""
    if not (old and old.file) or not is_unseen(new.snapshot, old):
        return None
    if new.file != old.file and is_cut_short(new, old):
        return Hold(before=old.size, after=new.size, cut=hashlib.sha256(new.file).hexdigest()[:16])
    return Hold(before=old.size, after=new.size) if new.size.is_far_below(old.size) else None


def is_cut_short(new: Version, old: Version) -> bool:
    """Compares the end of a file with the version before, since many files lack a last line end."""
    # Without its zero bytes, UTF-16 has the same line ends and digits as other encodings.
    data = zlib.decompress(new.file).replace(b"\0", b"")
    if data.endswith(_LINE_ENDS) or _NOT_LINES.match(data) or not old.file:
        return False
    before = zlib.decompress(old.file).replace(b"\0", b"")
    last = data[max(map(data.rfind, _LINE_ENDS)) + 1 :]
    if (earlier := _line_starting(last, before)) is not None:
        return earlier != last
    if new.size.rows < old.size.rows:
        return True
    first_cell = _FIRST_CELL.match(last)
    if (same_row := _line_starting(first_cell[0], before) if first_cell else None) is None:
        # A new row is suspect only from an exporter that has ended its lines so far.
        return before.endswith(_LINE_ENDS)
    now, was = (_SEPARATOR.split(line) for line in (last, same_row))
    has_fallen = _LEAST_LOSS * _amount(now[-1]) < _amount(was[-1])
    return len(now) < len(was) or (len(now) == len(was) and has_fallen)


def _amount(cell: bytes) -> int:
    digits = re.search(rb"\d{1,18}", re.sub(rb"[ .'](?=\d{3})", b"", cell))
    return int(digits[0]) if digits else 0


def _line_starting(start: bytes, data: bytes) -> bytes | None:
    """Finds the last line that begins so."""
    if (place := max(data.rfind(end + start) for end in _LINE_ENDS)) < 0:
        return None
    line = re.compile(rb"[^\r\n]*").match(data, place + 1)
    return line[0] if line else None
