"""A table from records that each name their own fields, as JSON and XML hold them."""

from array import array
from collections.abc import Iterable, Mapping

import numpy as np

from engine.catalog import limits
from engine.catalog.attribute import EMPTY
from engine.catalog.keys import folded
from engine.catalog.table.column import Column
from engine.catalog.table.from_rows import trimmed
from engine.catalog.table.table import Table

Record = Mapping[str, str]


class _Field:
    """The rows that state a field and what they say: most fields of a feed are sparse."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.rows, self.codes = array("i"), array("i")
        self.texts: dict[str, int] = {}

    def column(self, rows: int) -> Column:
        codes = np.full(rows, EMPTY, np.int32)
        codes[np.asarray(self.rows)] = self.codes
        return trimmed(Column(self.name, list(self.texts), codes).recoded(codes))


def table_from_records(records: Iterable[tuple[int, Record]]) -> Table:
    """Each record comes with its product's place in the file, which variants share."""
    fields: dict[str, _Field] = {}
    by_key: dict[str, _Field] = {}
    numbers = array("i")
    for row, (number, record) in enumerate(records):
        numbers.append(number)
        for key, text in record.items():
            if key not in by_key:
                name = " ".join(key.split()) or "Unnamed"
                by_key[key] = fields.setdefault(folded(name), _Field(name))
            if text:
                found = by_key[key]
                found.rows.append(row)
                found.codes.append(found.texts.setdefault(text, len(found.texts)))
        limits.check_shape(row + 1, len(fields))
    columns = {found.name: found.column(len(numbers)) for found in fields.values()}
    return Table(columns, np.asarray(numbers), has_header_row=False)
