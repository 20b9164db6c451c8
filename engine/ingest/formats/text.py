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


@dataclass(frozen=True)
class EncodedText:
    data: bytes
    encoding: str
    progress: Progress

    @classmethod
    def of(cls, data: bytes, encoding: str | None, progress: Progress) -> Self:
        if not data:
            raise CatalogError("The file is empty.")
        encoding = encoding or chardet.detect(data, max_bytes=len(data))["encoding"]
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
