"""One stream of a compound file: the container of XLS, a small disk with a directory."""

import struct
from collections.abc import Collection, Sequence

_HEADER = struct.Struct("<30xHH14xI4xII4xI4x")
_ENTRY = struct.Struct("<64sH50xII4x")
_FIRST_SECTORS_OF_THE_TABLE = slice(_HEADER.size, 512)


def stream_named(data: bytes, names: Collection[str]) -> bytes:
    """Returns the first stream with one of these lower-case names, or nothing."""
    shift, small_shift, directory, least_large, small_table, more = _HEADER.unpack_from(data)
    size = 1 << min(max(shift, 9), 12)
    sectors = data[size:]
    listed = _numbers(data[_FIRST_SECTORS_OF_THE_TABLE])
    # No file needs more of the table than this, so a list that runs in a circle ends too.
    needed = len(sectors) // size // (size // 4) + 1
    while len(listed) < needed and (further := _numbers(sectors[more * size : (more + 1) * size])):
        *further, more = further
        listed += further
    table = _numbers(b"".join(sectors[n * size : (n + 1) * size] for n in listed[:needed]))
    entries = list(_ENTRY.iter_unpack(_chain(sectors, size, table, directory)))
    for name, name_length, start, length in entries:
        if name[: name_length - 2].decode("utf-16-le", "replace").lower() in names:
            if length >= least_large:
                return _chain(sectors, size, table, start)[:length]
            # Short streams lie in smaller sectors, inside the stream of the first entry.
            small_sectors = _chain(sectors, size, table, entries[0][2])
            small = _numbers(_chain(sectors, size, table, small_table))
            return _chain(small_sectors, 1 << min(small_shift, 9), small, start)[:length]
    return b""


def _numbers(data: bytes) -> list[int]:
    return list(struct.unpack_from(f"<{len(data) // 4}I", data))


def _chain(sectors: bytes, size: int, table: Sequence[int], sector: int) -> bytes:
    """Joins a stream's sectors. The table gives the one that follows each."""
    parts: dict[int, bytes] = {}
    while sector < len(table) and sector not in parts:
        parts[sector] = sectors[sector * size : (sector + 1) * size]
        sector = table[sector]
    return b"".join(parts.values())
