"""A table from records that each name their own fields, as JSON and XML hold them."""

from array import array
from collections.abc import Iterable, Mapping

import numpy as np

from engine.catalog.attribute import EMPTY
from engine.catalog.keys import folded
from engine.ingest import limits
from engine.ingest.table.column import Column
from engine.ingest.table.growing_column import trimmed
from engine.ingest.table.table import Table
from engine.ingest.words.headers import header_of

# Left free for the columns that inference adds.
SPARE_COLUMNS = 10


class _Field:
    """A field keeps only the rows that state it, since most fields of a feed are sparse."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.rows, self.codes = array("i"), array("i")
        self.texts: dict[str, int] = {}

    def column(self, rows: int) -> Column:
        codes = np.full(rows, EMPTY, np.int32)
        codes[np.asarray(self.rows)] = self.codes
        return trimmed(Column(self.name, list(self.texts), codes).recoded(codes))


def _is_decisive(name: str) -> bool:
    """Tells whether a field, however rare, changes what is on sale or for how much."""
    return header_of(name).has("price", "stock", "published", "hidden", "group", "currency")


def table_from_records(records: Iterable[tuple[int, Mapping[str, str]]]) -> Table:
    """Builds a table. Each record has its product's place in the file, which variants share."""
    fields: dict[str, _Field] = {}
    by_key: dict[str, _Field] = {}
    numbers = array("i")
    for row, (number, record) in enumerate(records):
        numbers.append(number)
        for key, text in record.items():
            if key not in by_key:
                limits.check_fields(len(by_key) + 1)
                name = " ".join(key.split())[: limits.LONGEST_NAME] or "Unnamed"
                by_key[key] = fields.setdefault(folded(name), _Field(name))
            if text:
                found = by_key[key]
                found.rows.append(row)
                found.codes.append(found.texts.setdefault(text, len(found.texts)))
        limits.check_shape(row + 1, 1)
    # A marketplace feed has a few fields for each kind of goods, and thousands in all.
    room = min(limits.MOST_COLUMNS, limits.MOST_CELLS // max(len(numbers), 1)) - SPARE_COLUMNS
    ranked = sorted(fields.values(), key=lambda f: (not _is_decisive(f.name), -len(f.rows)))
    kept = set(ranked[:room])
    columns = {f.name: f.column(len(numbers)) for f in fields.values() if f in kept}
    table = Table(columns, np.asarray(numbers), has_header_row=False)
    if len(kept) == len(fields):
        return table
    return table.noting(
        f"Of {len(fields):,} fields, only the {room} most often filled in are read."
    )
