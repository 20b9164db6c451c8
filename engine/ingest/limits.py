"""How large a file may be. Past a limit it is refused before it can exhaust the machine."""

from engine.catalog.errors import CatalogError

MOST_BYTES = 1_000_000_000
MOST_ROWS = 2_000_000
MOST_COLUMNS = 500
MOST_SHEETS = 300
# In JSON and XML, where each product names its own.
MOST_FIELDS = 20_000
MOST_CELLS = 100_000_000
LONGEST_CELL = 1_000_000
DEEPEST_NESTING = 30
# Real files unpack to at most some thirty times their size. A small one may go further.
MOST_GROWTH = 100
ALWAYS_UNPACKED = 50_000_000
# Text that many rows share is mostly held once, so there may be more of it.
ALWAYS_REPEATED = 250_000_000
ALWAYS_ROWS = 200_000
LONGEST_NAME = 300
# Of a cell that a message or a question shows to the owner.
LONGEST_QUOTE = 40


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise _past(f"{MOST_BYTES / 1e9:g} GB unpacked")


def check_unpacked(size: int, file_size: int, always: int = ALWAYS_UNPACKED) -> None:
    if size > max(always, file_size * MOST_GROWTH):
        raise CatalogError(
            f"The file unpacks to over {always / 1e6:,g} MB, more than {MOST_GROWTH} times its "
            "size. Look for a long text that is repeated in many rows, or a stray cell far from "
            "the others."
        )


def check_repeats(rows: int, rows_in_file: int, column: str) -> None:
    if rows > max(ALWAYS_ROWS, rows_in_file * MOST_GROWTH):
        raise CatalogError(
            f'The lists in the column "{column}" make {rows:,} variants of {rows_in_file:,} rows. '
            "List fewer values in a cell."
        )


def check_shape(rows: int, columns: int) -> None:
    if rows > MOST_ROWS:
        raise _past(f"{MOST_ROWS:,} rows")
    if columns > MOST_COLUMNS:
        raise _past(f"{MOST_COLUMNS:,} columns")
    if rows * columns > MOST_CELLS:
        raise _past(f"{MOST_CELLS:,} cells")


def check_sheets(sheets: int) -> None:
    if sheets > MOST_SHEETS:
        raise _past(f"{MOST_SHEETS} sheets")


def check_fields(fields: int) -> None:
    if fields > MOST_FIELDS:
        raise _past(f"{MOST_FIELDS:,} different fields")


def check_depth(depth: int) -> None:
    if depth > DEEPEST_NESTING:
        raise too_deep()


def too_deep() -> CatalogError:
    return CatalogError(f"The file is nested more than {DEEPEST_NESTING} levels deep.")


def _past(limit: str) -> CatalogError:
    return CatalogError(
        f"The file is over the limit of {limit}. Export fewer products or fewer columns."
    )
