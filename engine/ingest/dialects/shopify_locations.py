"""Stock that a Shopify export gives for each location, as one count for each variant."""

import re

import numpy as np

from engine.ingest.dialects.export import amount_column, amounts_of, dropping, found, holds
from engine.ingest.table.column import Column, alike
from engine.ingest.table.table import Table

_AVAILABLE = ("Available (not editable)", "Available", "On hand (current)", "On hand")
_AT_A_LOCATION = re.compile(r"(?:Inventory )?Available: .+", re.IGNORECASE)
_VARIANT = ("Option1 Value", "Option2 Value", "Option3 Value", "SKU", "Variant SKU")


def is_inventory(table: Table) -> bool:
    """Tells whether this is the export from the Inventory page, which has no prices."""
    has_places = table.find("COO") or (table.find("Location") and table.find(*_AVAILABLE))
    return bool(has_places and table.find("Option1 Value"))


def with_locations_summed(table: Table, handles: Column, total: str) -> Table:
    """Adds the column `total`, from a row for each location or from a column for each."""
    firsts = np.arange(len(table))
    counts = [column for column in table if _AT_A_LOCATION.fullmatch(column.name)]
    if table.find("Location") and (available := table.find(*_AVAILABLE)):
        counts = [available]
        firsts = alike([handles.codes, *(found(table, n).codes for n in _VARIANT)], len(table))
    elif (last := table.find("COO")) and not table.find("Variant Price", "Price"):
        counts = list(table)[list(table).index(last) + 1 :]
    if not counts:
        return table
    amounts = [np.where(holds(c, "not stocked"), 0, amounts_of(c)) for c in counts]
    # What one location has oversold does not empty another's shelf.
    sums = np.bincount(firsts, np.nansum(np.maximum(amounts, 0), axis=0), len(table))
    stated = np.bincount(firsts, ~np.isnan(amounts).all(axis=0), len(table)) > 0
    summed = amount_column(total, np.where(stated, sums, np.nan)).otherwise(found(table, total))
    table = dropping(table, *counts).having(summed)
    return table.take(np.flatnonzero(firsts == np.arange(len(table))))
