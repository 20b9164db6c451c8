"""Whether "1.299" is a little over one or well over a thousand, decided for a whole column."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import median

from engine.catalog.errors import CatalogError
from engine.ingest.cells.blanks import stated_sample
from engine.ingest.cells.money import as_money, has_three_decimals
from engine.ingest.cells.numbers import Mark, Written, written
from engine.ingest.cells.units import unit_of
from engine.ingest.doubts import Answer, Fragment, InDoubt, in_doubt
from engine.ingest.table.table import Table
from engine.ingest.words.vocabulary import locale_of

# "899" beside "1.299" shows a thousands mark; "2" beside "1.125" does not.
LEAST_HUNDREDS = 30

_PAIR = re.compile(r"[1-9]\d{2,},[1-9]\d{2,}")


def is_pair(number: Written) -> bool:
    """Tells whether the digits are two numbers, as the width and height "1920,1080" are."""
    return number.proves == "," and bool(_PAIR.fullmatch(number.digits))


@dataclass
class Marks:
    """This holds what is known of a file's decimal marks, and collects each column's in `found`."""

    of_file: Mark | None = None
    of_language: Mark | None = None
    given: Mark | None = None
    earlier: Mapping[str, Mark] = field(default_factory=dict)
    of_columns: Mapping[str, Mark] = field(default_factory=dict)
    found: dict[str, Mark] = field(default_factory=dict)

    def decide(
        self,
        column: str,
        numbers: Sequence[Written],
        given: Mark | None = None,
        currency: str | None = None,
    ) -> Mark | None:
        """Settles a column's mark. `currency` is None for a measure, and "" if it is not known."""
        proven = {number.proves for number in numbers} - {None}
        doubtful = [number for number in numbers if number.is_ambiguous]
        mark = next(iter(proven)) if len(proven) == 1 else None
        if doubtful:
            told = given or self.of_columns.get(column) or self.given
            if told and mark not in (None, told):
                example = next(number.digits for number in numbers if number.proves)
                raise CatalogError(
                    f'The settings say decimal = "{told}", but the column "{column}" has '
                    f'"{example}". Correct the setting or the cell.'
                )
            if not told and len(proven) < 2:
                mark = self._weigh(column, numbers, doubtful, mark, currency)
            mark = told or mark
            if mark is None:
                raise _doubt(column, doubtful[0], is_money=currency is not None)
        if kept := mark or self.earlier.get(column):
            self.found[column] = kept
        return mark

    def _weigh(
        self,
        column: str,
        numbers: Sequence[Written],
        doubtful: Sequence[Written],
        proven: Mark | None,
        currency: str | None,
    ) -> Mark | None:
        if len({number.digits[-4] for number in doubtful}) > 1:
            return proven
        as_decimal: Mark = "." if doubtful[0].digits[-4] == "." else ","
        as_thousands: Mark = "," if as_decimal == "." else "."
        in_cents = currency is not None and not (currency and has_three_decimals(currency))
        if proven == as_decimal and in_cents:
            # Among "12.50" and "8.99", "1.299" is more likely a slip than a tenth of a cent.
            places = {len(n.digits.rpartition(proven)[2]) for n in numbers if n.proves}
            return None if places == {2} else proven
        if proven:
            return proven
        if column in self.earlier and not (in_cents and self.earlier[column] == as_decimal):
            return self.earlier[column]
        if currency and not in_cents:
            return as_decimal if as_decimal in (".", self.of_file) else self.of_file
        if self.of_file == as_thousands or currency:
            return as_thousands
        units = {number.after for number in doubtful}
        wholes = [n.value(None) for n in numbers if not n.is_ambiguous and n.after in units]
        if wholes and median(wholes) >= LEAST_HUNDREDS and max(wholes) < 1000:
            return as_thousands
        if self.of_file:
            return None if in_cents else self.of_file
        return as_thousands if self.of_language == as_thousands else None


def _doubt(column: str, number: Written, *, is_money: bool) -> InDoubt:
    def answer(mark: Mark) -> Answer:
        # An answer about a weight must not change how prices are read.
        settings: Fragment = {"decimal": mark} if is_money else {"decimals": {column: mark}}
        value = number.value(mark)
        # Rounded, since "1.299" on a button would be as unclear as in the cell.
        label = "about" if abs(value) < 1000 else "value"
        return Answer(label=label, value=f"{value:.0f}", settings=settings)

    return in_doubt("decimal", column, number.digits, answer("."), answer(","))


def mark_of_file(table: Table) -> Mark | None:
    """Returns the mark that all the columns of plain amounts agree on."""
    proven: set[Mark | None] = set()
    for column in table:
        if stated_sample(column).share(_is_amount) >= 0.8:
            numbers = filter(None, map(written, filter(_is_amount, set(column.sample))))
            # Screens are 15.6" even where prices have a decimal comma.
            proven |= {n.proves for n in numbers if not is_pair(n) and n.after != '"'}
    proven.discard(None)
    return proven.pop() if len(proven) == 1 else None


def _is_amount(text: str) -> bool:
    return bool(as_money(text) or unit_of(written(text)))


def mark_of_language(language: str | None, separator: str) -> Mark | None:
    locale = locale_of(language or "")
    if locale is None:
        return None
    if locale.number_symbols["latn"]["decimal"] == ",":
        return ","
    # Spreadsheets separate with semicolons where the comma is taken for decimals.
    return None if separator == ";" else "."
