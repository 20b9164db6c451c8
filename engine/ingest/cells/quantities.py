"""A column of measures, such as "8GB" and "1TB", as numbers in one unit."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from engine.catalog.arrays import Scores
from engine.ingest.cells.marks import Marks, is_pair
from engine.ingest.cells.numbers import Mark, Written, written
from engine.ingest.cells.units import Unit, unit_named, unit_of, unit_shown
from engine.ingest.table.column import Column
from engine.ingest.words.vocabulary import says

LEAST_READABLE = 0.9

_CODE = re.compile(r"0\d+|\d{12,}")
_MODEL_NAME = re.compile(r"[2-5]G|\d+[A-FH-KN-UX-Z]")
_DISK = re.compile(r"(\d[\d.,]* ?[^\W\d]+) +([^\W\d][^\d+]*)")
_OWN_UNIT = re.compile(r"[^\W\d][^\d,;+]{0,11}")


@dataclass(frozen=True)
class Quantities:
    """Each row has an amount, or NaN where none is stated. `unread` cells were no amount."""

    amounts: Scores
    unit: str | None
    unread: list[str]


def disks_of(text: str) -> list[tuple[Written, str]]:
    """Reads the sizes and names in "256GB SSD + 1TB HDD", provided each part is a data size."""
    disks = []
    for part in map(str.strip, text.split("+")):
        named = _DISK.fullmatch(part)
        number = written(named[1] if named else part)
        unit = unit_of(number)
        if not (number and unit and unit.quantity == "data"):
            return []
        disks.append((number, named[2].strip() if named else ""))
    return disks


def _terms(text: str) -> list[Written]:
    """Lists the numbers that add up to a cell's amount."""
    number = written(text)
    if number is None or number.before not in ("", "~", "≈", "+") or is_pair(number):
        return []
    if not number.after or unit_named(number.after):
        return [number]
    disks = [size for size, _ in disks_of(text)]
    return disks or ([number] if _OWN_UNIT.fullmatch(number.after) else [])


def _quantity(number: Written) -> str:
    """Names what a number measures; "seat" and "seats" are one thing, "4K" and "4G" are not."""
    unit = unit_named(number.after)
    return unit.quantity if unit else number.after.casefold()[:4]


def _main_quantity(cells: Iterable[list[Written]]) -> str:
    uses = Counter(_quantity(terms[0]) for terms in cells if terms and terms[0].after)
    return uses.most_common(1)[0][0] if uses else ""


def is_quantity(column: Column, least: float = LEAST_READABLE) -> bool:
    stated = [text for text in column.sample if not says(text, "no")]
    if not stated or any(map(_CODE.fullmatch, stated)) or _are_model_names(stated):
        return False
    terms = {text: _terms(text) for text in set(stated)}
    main = _main_quantity(map(terms.__getitem__, stated))
    read = sum(bool(terms[text]) and _quantity(terms[text][0]) in ("", main) for text in stated)
    worded = sum(not any(map(str.isdigit, text)) for text in stated)
    # In a short file, one "varies" must not turn a column of weights into names.
    return read >= least * len(stated) or (read > 2 and read + 1 == len(stated) and worded == 1)


def _are_model_names(cells: list[str]) -> bool:
    """Tells whether the cells are names that begin as numbers do: "4G", "4K", "10750H"."""
    return sum(bool(_MODEL_NAME.fullmatch(text)) for text in cells) > len(cells) / 3


def read_quantities(
    column: Column,
    marks: Marks,
    decimal: Mark | None = None,
    header_unit: str | None = None,
    wanted: Unit | None = None,
) -> Quantities:
    """Reads amounts in the `wanted` unit if they convert, else the header's or the commonest."""
    cells = list(map(_terms, column.texts))
    uses: Counter[str] = Counter()
    for terms, rows in zip(cells, column.counts.tolist(), strict=True):
        for term in terms:
            uses[term.after] += rows
    bare = uses.pop("", 0)
    commonest = uses.most_common(1)[0][0] if uses else None
    shown = header_unit or (commonest if uses.total() >= bare / 4 else None)
    of_bare = unit_named(shown or "")
    main = of_bare.quantity if of_bare else (shown or "").casefold()[:4]
    if commonest and not shown and not unit_named(commonest):
        main = commonest.casefold()[:4]
    cells = [terms if terms and _quantity(terms[0]) in ("", main) else [] for terms in cells]
    mark = marks.decide(column.name, [term for terms in cells for term in terms], decimal)
    target = wanted if wanted and wanted.quantity == main else of_bare

    def amount(term: Written) -> float:
        unit = unit_named(term.after) if term.after else of_bare
        if unit is None or target is None or unit == target:
            return term.value(mark)
        return float(f"{term.value(mark) * unit.size / target.size:.6g}")

    amounts = column.spread(sum(map(amount, terms)) if terms else np.nan for terms in cells)
    pairs = zip(column.texts, cells, strict=True)
    unread = [text for text, terms in pairs if not terms and not says(text, "no")]
    return Quantities(amounts, shown and unit_shown(shown), unread)
