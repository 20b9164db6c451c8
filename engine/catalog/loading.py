"""A shop's file and its settings, read into a catalog."""

from datetime import date
from pathlib import Path

from engine.catalog import limits
from engine.catalog.dialects import plain
from engine.catalog.errors import CatalogError
from engine.catalog.formats import read_table
from engine.catalog.inference.reading import reading_of
from engine.catalog.reading import Reading
from engine.catalog.settings import CatalogSettings, parse_settings
from engine.catalog.table.table import Progress

__all__ = ["Reading", "load", "load_path"]

# The share of a long load that goes on reading the file, before anything is inferred.
READING_SHARE = 0.8


def load(
    data: bytes,
    name: str,
    settings: CatalogSettings | None = None,
    *,
    progress: Progress | None = None,
    previous: Reading | None = None,
    today: date | None = None,
) -> Reading:
    """`name` is for messages. `progress` is told the share done, from 0 to 1.

    Roles, kinds, scales and units stay as in `previous`, so that sessions outlive a new file.
    A sale price that has dates applies only if they include `today`.
    """
    settings, report = settings or CatalogSettings(), progress or (lambda _: None)
    try:
        table = read_table(data, settings, lambda share: report(share * READING_SHARE))
        if len(table):
            table = plain(table)
        if not len(table):
            reasons = "".join(f" Row {gone.rows[0]} {gone.reason}." for gone in table.left_out)
            raise CatalogError(f"The file has no products.{reasons}")
        reading = reading_of(table, settings, previous, today)
    except CatalogError as error:
        raise CatalogError(f"{name}: {error}") from None
    report(1)
    return reading


def load_path(
    path: Path,
    *,
    progress: Progress | None = None,
    previous: Reading | None = None,
    today: date | None = None,
) -> Reading:
    """A product file, or a .toml that names one."""
    settings = None
    if path.suffix.lower() == ".toml":
        settings = parse_settings(_bytes_of(path).decode(errors="replace"))
        if not settings.source:
            raise CatalogError(f'{path.name} must name the product file: source = "products.csv".')
        path = path.parent / settings.source
    data = _bytes_of(path)
    return load(data, path.name, settings, progress=progress, previous=previous, today=today)


def _bytes_of(path: Path) -> bytes:
    try:
        limits.check_size(path.stat().st_size)
        return path.read_bytes()
    except OSError as error:
        raise CatalogError(f"{path} cannot be read: {error.strerror}.") from None
