"""Measures whose unit is in a column of its own, as "Weight" beside "Weight unit"."""

from dataclasses import replace

import numpy as np

from engine.ingest.cells.blanks import stated_sample
from engine.ingest.cells.numbers import Exact, written
from engine.ingest.cells.units import unit_named
from engine.ingest.inference.topics import topic_of
from engine.ingest.table.column import Column
from engine.ingest.table.table import Table
from engine.ingest.words.headers import spaced
from engine.ingest.words.selling import has_phrase, is_phrase
from engine.ingest.words.vocabulary import words_of

MOST_SPELLINGS = 30

_NO_MEASURE = ("price", "list_price", "money", "stock", "id", "private", "sale", "row_number")
_QUANTITIES = {"weight": "mass", "dimension": "length"}


def with_units_joined(table: Table) -> Table:
    """Writes each unit after its number, and withholds the column that it came from."""
    for units in [column for column in table if _holds_units(column)]:
        if measures := _measures(table, units):
            table = table.having(*(_joined(measure, units) for measure in measures))
            table = replace(table, withheld=table.withheld | {units.name})
    return table


def _holds_units(column: Column) -> bool:
    if not 0 < len(column.texts) <= MOST_SPELLINGS:
        return False
    # Without a header that says so, "M" and "L" are sizes.
    is_named = has_phrase(column.name, "unit")
    is_unknown = not column.header.matches and any(len(text) > 1 for text in column.texts)
    least = 0.5 if is_named else 0.95
    return (is_named or is_unknown) and stated_sample(column).share(unit_named) > least


def _measures(table: Table, units: Column) -> list[Column]:
    """Finds the columns that the units belong to: by name, by what they measure, or by place."""
    bare = [column for column in table if _is_a_bare_measure(column)]
    subject, topic = _subject(units), topic_of(units.name)
    if named := [column for column in bare if subject and _subject(column) == subject]:
        return named
    quantities = {unit.quantity for unit in map(unit_named, units.texts) if unit}
    if topic == "dimension" or has_phrase(units.name, "dimension"):
        return [column for column in bare if topic_of(column.name) == "dimension"]
    before = list(table)[: list(table.columns).index(units.name)][-1:]
    return [
        column
        for column in before
        if column in bare
        and topic in (None, topic_of(column.name))
        and quantities <= {_QUANTITIES.get(topic_of(column.name) or "", q) for q in quantities}
        and topic_of(column.name) in (None, "size", "capacity", *_QUANTITIES)
    ]


def _subject(column: Column) -> list[str]:
    words = words_of(spaced(column.name))
    return [word for word in words if not is_phrase(word, "unit") and word != "value"]


def _is_a_bare_measure(column: Column) -> bool:
    header = column.header
    if (
        header.unit
        or any(map(unit_named, spaced(column.name).split()[-1:]))
        or header.has(*_NO_MEASURE)
    ):
        return False
    numbers = stated_sample(column).share(lambda text: (n := written(text)) and not n.after)
    return numbers > 0.8


def _joined(measure: Column, units: Column) -> Column:
    width = len(units.texts) + 1
    pairs, codes = np.unique(
        (measure.codes.astype(np.int64) + 1) * width + units.codes + 1, return_inverse=True
    )
    numbers, symbols = ["", *measure.texts], ["", *units.texts]
    texts = [_measure(numbers[pair // width], symbols[pair % width]) for pair in pairs.tolist()]
    return Column.of(measure.name, texts).take(codes)


def _measure(text: str, unit: str) -> str:
    number = written(text)
    if number is None or number.after or not unit:
        return text
    # A fourth decimal keeps a spreadsheet's 1.125 from being read as over a thousand.
    padding = "0" if isinstance(text, Exact) and len(text.partition(".")[2]) == 3 else ""
    return f"{text}{padding} {unit}"
