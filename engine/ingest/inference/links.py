"""Addresses made from a pattern, for exports that hold a product's handle and no link."""

import re
from urllib.parse import quote

from engine.ingest.table.column import Column
from engine.ingest.table.table import Table

PLACEHOLDER = re.compile(r"\{([^{}]+)\}")


def is_pattern(setting: str) -> bool:
    return setting.startswith(("http://", "https://"))


def addresses(table: Table, setting: str) -> Column:
    """Returns the named column, or fills in a pattern such as "https://shop.example/{Handle}"."""
    if not is_pattern(setting):
        return table[setting]
    parts = PLACEHOLDER.split(setting)
    cells = [parts[0]] * len(table)
    for name, after in zip(parts[1::2], parts[2::2], strict=True):
        pairs = zip(cells, table[name].mapped(quote).cells, strict=True)
        cells = [start + cell + after if start and cell else "" for start, cell in pairs]
    return Column.of(setting, cells)
