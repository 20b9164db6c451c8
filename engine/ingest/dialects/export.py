"""What the rewrites of all platforms' exports share."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace

import numpy as np

from engine.catalog.arrays import Mask, Scores
from engine.catalog.attribute import EMPTY
from engine.ingest import limits
from engine.ingest.catalog_toml import CatalogSettings
from engine.ingest.cells.numbers import Exact, written
from engine.ingest.table.column import Column
from engine.ingest.table.from_records import table_from_records
from engine.ingest.table.table import Table

SALE_PRICE, SALE_START, SALE_END = "Sale price", "Sale start", "Sale end"
MOST_UNPACKED = 200


def found(table: Table, *names: str) -> Column:
    """Returns the first of these columns that the table has, or else an empty one."""
    column = table.find(*names)
    return Column(names[0], [], np.full(len(table), EMPTY, np.int32)) if column is None else column


def holds(column: Column, *values: str) -> Mask:
    """Finds the cells that are one of these lower-case values, in any case."""
    return column.where(lambda text: text.lower() in values)


def amounts_of(column: Column) -> Scores:
    numbers = map(written, column.texts)
    return column.spread(number.value(".") if number else np.nan for number in numbers)


def amount_column(name: str, amounts: Scores) -> Column:
    stated = ~np.isnan(amounts)
    distinct, places = np.unique(amounts[stated].round(6), return_inverse=True)
    codes = np.full(len(amounts), EMPTY, np.int32)
    codes[stated] = places
    return Column(name, list(map(Exact.of, distinct.tolist())), codes)


def flag_column(name: str, off: Mask) -> Column:
    """Makes a column of 1 for each row that is for sale and 0 for each that is not."""
    return Column(name, ["1", "0"], off.astype(np.int32)).recoded(off.astype(np.int32))


def dropping(table: Table, *columns: Column) -> Table:
    names = {column.name for column in columns}
    return replace(table, columns={c.name: c for c in table if c.name not in names})


def with_sale_dates(table: Table, start: Column, end: Column) -> Table:
    """Gives a sale's dates the names that they have in any plain table."""
    dates = (start.renamed(SALE_START), end.renamed(SALE_END))
    return dropping(table, start, end).having(*(column for column in dates if column.texts))


def unpacked(column: Column, parse: Callable[[str], Mapping[str, str]]) -> list[Column]:
    """Turns cells that each hold several named values into a column for each of the names."""
    by_text = table_from_records(enumerate([*map(parse, column.texts), {}]))
    commonest = sorted((c for c in by_text if c.texts), key=lambda c: -c.fill)[:MOST_UNPACKED]
    limits.check_shape(len(column), len(commonest))
    return [named.take(column.codes) for named in commonest]


def with_specifications(table: Table, columns: Iterable[Column]) -> Table:
    """Declares columns under their own names. One named like a platform's column is kept apart."""
    added: dict[str, str] = {}
    for column in columns:
        if name := added.get(column.name.casefold()):
            column = table[name].otherwise(column)
        else:
            name = added[column.name.casefold()] = table.unused_name(column.name)
        table = table.declaring(column.renamed(name))
    return table


def as_export(
    table: Table, platform: str, hints: CatalogSettings, shown: Collection[str], link_path: str = ""
) -> Table:
    """Marks the table as a platform's, withholding all that is neither declared nor `shown`."""
    withheld = frozenset(table.columns.keys() - table.declared - set(shown))
    hints = hints.model_copy(update={"decimal": "."})
    return replace(
        table, format=f"{platform} export", hints=hints, withheld=withheld, link_path=link_path
    )


def name_if_filled(column: Column) -> str:
    return column.name if column.texts else ""
