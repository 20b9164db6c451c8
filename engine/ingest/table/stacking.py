"""The tables of several sheets as one, their columns lined up by header."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace

import numpy as np

from engine.catalog.attribute import EMPTY
from engine.catalog.keys import folded
from engine.ingest import limits
from engine.ingest.table.column import Coder, Column
from engine.ingest.table.header_row import is_unlabelled
from engine.ingest.table.table import LeftOut, Table, in_sheet
from engine.ingest.words.headers import Header

# A sheet has one of each, so two spellings on two sheets are one column.
_SINGLE = (
    *("title", "price", "id", "link", "picture", "description", "category", "stock"),
    *("colour", "brand", "size", "material"),
)


def lined_up(table: Table, names: Sequence[Column]) -> dict[str, str]:
    """Maps the table's columns to those of `names` with the same header or the same meaning."""
    spelled = {folded(column.name): column.name for column in names}
    same = {c.name: spelled[folded(c.name)] for c in table if folded(c.name) in spelled}
    own = _by_meaning([column for column in table if column.name not in same])
    others = _by_meaning([column for column in names if column.name not in same.values()])
    return same | {name: others[meaning] for meaning, name in own.items() if meaning in others}


def _by_meaning(columns: Sequence[Column]) -> dict[Hashable, str]:
    meanings = [(_meaning(column.header), column.name) for column in columns]
    uses = Counter(meaning for meaning, _ in meanings)
    return {meaning: name for meaning, name in meanings if meaning and uses[meaning] == 1}


def _meaning(header: Header) -> Hashable:
    if header.means("title", "weak_title") and not header.has("model"):
        return "title"
    is_single = any(map(header.is_exactly, _SINGLE))
    return is_single and (frozenset(header.topics), header.unit, header.currency)


def stacked(tables: Sequence[Table]) -> Table:
    """Joins the tables of single sheets. The first to have a column names it."""
    parts: dict[str, dict[int, Column]] = {}
    declared, withheld, unseen = set[str](), set[str](), set[str]()
    for place, table in enumerate(tables):
        names = lined_up(table, [next(iter(found.values())) for found in parts.values()])
        for column in table:
            name = names.get(column.name, column.name)
            # Columns with no header have only their place in common.
            if column.texts or not is_unlabelled(name):
                parts.setdefault(name, {})[place] = column
        declared |= {names.get(name, name) for name in table.declared}
        withheld |= {names.get(name, name) for name in table.withheld}
        unseen |= {names.get(name, name) for name in table.unseen}
        limits.check_shape(sum(map(len, tables)), len(parts))
    sizes, sheets = list(map(len, tables)), [table.sheets[0] for table in tables]
    places = np.repeat(np.arange(len(tables), dtype=np.int32), sizes)
    return replace(
        tables[0],
        columns={name: _joined(name, found, sizes) for name, found in parts.items()},
        numbers=np.concatenate([table.numbers for table in tables]),
        declared=frozenset(declared),
        withheld=frozenset(withheld),
        unseen=frozenset(unseen),
        left_out=tuple(
            LeftOut(gone.reason + in_sheet(table.sheets[0].name), gone.rows)
            for table in tables
            for gone in table.left_out
        ),
        notes=tuple(dict.fromkeys(note for table in tables for note in table.notes)),
        sheets=tuple(sheets),
        sheet_of=Column("", [sheet.name for sheet in sheets], places),
    )


def _joined(name: str, parts: dict[int, Column], sizes: Sequence[int]) -> Column:
    coder = Coder()
    codes = [
        parts[place].coded(coder(parts[place].texts).tolist())
        if place in parts
        else np.full(size, EMPTY, np.int32)
        for place, size in enumerate(sizes)
    ]
    return Column(name, coder.texts, np.concatenate(codes))
