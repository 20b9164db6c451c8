"""Bytes as text, decoded piece by piece so that a large file is never held twice."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Self

import chardet

from engine.catalog.errors import CatalogError
from engine.ingest.table.table import Progress

PIECE = 1 << 18
# What shops' programs save. Among all that the detector knows, some DOS code page always has a
# letter where Windows has "€", and a list of prices then looks like words in its language.
ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le"),
    *("utf-32", "utf-32-be", "utf-32-le"),
    *("cp874", *(f"cp{page}" for page in range(1250, 1259))),
    # Without ISO 8859-16, the detector takes some Polish in Windows-1250 for ISO 8859-2.
    *("iso8859-2", "iso8859-5", "iso8859-6", "iso8859-7", "iso8859-16", "koi8-r", "koi8-u"),
    # 1125 has the Russian letters of 866, and is not so easily taken for a column of euros.
    *("mac-roman", "cp850", "cp852", "cp1125"),
    *("big5hkscs", "cp932", "cp949", "euc_jis_2004", "gb18030", "iso2022_jp_2", "shift_jis_2004"),
)


@dataclass(frozen=True)
class EncodedText:
    data: bytes
    encoding: str
    progress: Progress

    @classmethod
    def of(cls, data: bytes, encoding: str | None, progress: Progress) -> Self:
        if not data:
            raise CatalogError("The file is empty.")
        if not encoding:
            found = chardet.detect(data, max_bytes=len(data), include_encodings=ENCODINGS)
            encoding = found["encoding"]
        if encoding is None:
            raise CatalogError(
                "This is not a product file that can be read. Save it as CSV, XLSX, JSON or XML."
            )
        return cls(data, encoding, progress)

    def start(self) -> str:
        """Returns enough to tell the format by, from the first character that is not a space."""
        return self._decoded(io.BytesIO(self.data)).read(PIECE).lstrip("\ufeff \t\r\n")

    def lines(self) -> Iterator[str]:
        return chain.from_iterable(self._runs_of_lines())

    def pieces(self) -> Iterator[str]:
        raw = io.BytesIO(self.data)
        stream = self._decoded(raw)
        while piece := stream.read(PIECE):
            yield piece
            self.progress(raw.tell() / len(self.data))

    def _runs_of_lines(self) -> Iterator[list[str]]:
        raw = io.BytesIO(self.data)
        stream = self._decoded(raw)
        yield [stream.readline().lstrip("\ufeff")]
        while lines := stream.readlines(PIECE):
            yield lines
            self.progress(raw.tell() / len(self.data))

    def _decoded(self, raw: io.BytesIO) -> io.TextIOWrapper:
        return io.TextIOWrapper(raw, self.encoding, newline="")
