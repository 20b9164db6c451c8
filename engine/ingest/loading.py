"""A shop's file and its settings, read into a catalog."""

from datetime import date

from engine.catalog.errors import CatalogError
from engine.ingest.catalog_toml import CatalogSettings
from engine.ingest.dialects import as_plain_table
from engine.ingest.formats import read_table
from engine.ingest.inference.build import build_catalog
from engine.ingest.loaded_catalog import LoadedCatalog
from engine.ingest.table.table import Progress

# The share of a long load that goes on reading the file, before anything is inferred.
READING_SHARE = 0.8


def load(
    data: bytes,
    name: str,
    settings: CatalogSettings | None = None,
    *,
    progress: Progress | None = None,
    previous: LoadedCatalog | None = None,
    today: date | None = None,
) -> LoadedCatalog:
    """Reads a product file, called `name` in errors, telling `progress` the share done.

    Roles, kinds, scales and units stay as in `previous`, so that sessions outlive a new file. A
    sale price that has dates applies only if they include `today`.
    """
    settings, report = settings or CatalogSettings(), progress or (lambda _: None)
    try:
        table = read_table(data, settings, lambda share: report(share * READING_SHARE))
        if len(table):
            table = as_plain_table(table)
        if not len(table):
            reasons = "".join(f" Row {gone.rows[0]} {gone.reason}." for gone in table.left_out)
            raise CatalogError(f"The file has no products.{reasons}")
        loaded = build_catalog(table, settings, previous, today)
    except CatalogError as error:
        raise CatalogError(f"{name}: {error}") from None
    report(1)
    return loaded
