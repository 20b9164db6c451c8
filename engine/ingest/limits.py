"""How large a file may be. Past a limit it is refused before it can exhaust the machine."""

from engine.catalog.errors import CatalogError

MOST_BYTES = 1_000_000_000
MOST_ROWS = 2_000_000
MOST_COLUMNS = 500
# In JSON and XML, where each product names its own.
MOST_FIELDS = 20_000
MOST_CELLS = 100_000_000
LONGEST_CELL = 1_000_000
DEEPEST_NESTING = 30


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise _past(f"{MOST_BYTES / 1e9:g} GB unpacked")


def check_shape(rows: int, columns: int) -> None:
    if rows > MOST_ROWS:
        raise _past(f"{MOST_ROWS:,} rows")
    if columns > MOST_COLUMNS:
        raise _past(f"{MOST_COLUMNS:,} columns")
    if rows * columns > MOST_CELLS:
        raise _past(f"{MOST_CELLS:,} cells")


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
