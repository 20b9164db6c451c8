"""A file's bytes as tables. Its content tells the format, since names and URLs often mislead."""

import gzip
import io
import re
import zlib

from engine.catalog.errors import CatalogError
from engine.ingest import limits
from engine.ingest.catalog_toml import CatalogSettings
from engine.ingest.formats.delimited import read_delimited
from engine.ingest.formats.json_records import is_json, read_json
from engine.ingest.formats.text import EncodedText
from engine.ingest.formats.workbook import is_workbook, read_workbook
from engine.ingest.formats.xml_records import is_xml, read_xml
from engine.ingest.table.table import Progress, Table

_GZIP = b"\x1f\x8b"
# What is left around a table that was copied out of a chat.
_FENCE = re.compile(rb"(?:\xef\xbb\xbf)?\s*```\w*")
_UNPACKED_AT_ONCE = 1 << 22


def read_tables(data: bytes, settings: CatalogSettings, progress: Progress) -> list[Table]:
    """Returns the file's one table, or one for each sheet of a workbook that has a header row."""
    limits.check_size(file_size := len(data))
    if data.startswith(_GZIP):
        data = _unpacked(data)
    if is_workbook(data):
        return read_workbook(data, file_size, settings.sheet, progress)
    if fence := _FENCE.match(data):
        data = data[fence.end() :].rstrip().removesuffix(b"```")
    text = EncodedText.of(data, settings.encoding, progress)
    try:
        start = text.start()
        if not start:
            raise CatalogError("The file is empty.")
        reader = read_xml if is_xml(start) else read_json if is_json(start) else read_delimited
        return [reader(text)]
    except UnicodeError:
        raise CatalogError(
            f"The file is not all {text.encoding} text. Save it again as UTF-8, or name its "
            'encoding in catalog.toml, as in encoding = "cp1252".'
        ) from None


def _unpacked(data: bytes) -> bytes:
    try:
        # Measured before it is kept, so that a file past the limit takes no memory.
        with gzip.open(io.BytesIO(data)) as packed:
            while packed.read(_UNPACKED_AT_ONCE):
                limits.check_size(packed.tell())
                limits.check_unpacked(packed.tell(), len(data))
        return gzip.decompress(data)
    except (OSError, EOFError, zlib.error):
        raise CatalogError("The file is a damaged or incomplete gzip archive.") from None
