"""Columns of words under a header that is not known: what speaks for showing them."""

from collections.abc import Mapping

import numpy as np

from engine.ingest.catalog_toml import CatalogSettings
from engine.ingest.cells.blanks import stated_sample, with_one_spelling
from engine.ingest.cells.lists import parts_of
from engine.ingest.cells.orders import cycle_order, scale_order
from engine.ingest.inference.amounts import keeps_in_step, usual_ratio
from engine.ingest.inference.exposure import Exposure
from engine.ingest.inference.questions import LEAST_FILL
from engine.ingest.inference.topics import topic_of
from engine.ingest.table.column import Column, some_of
from engine.ingest.table.table import Table
from engine.ingest.words.headers import header_of
from engine.ingest.words.vocabulary import padded_words, says

ENOUGH_SPECIFICATIONS = 4
ROWS_READ = 200
LETTERS_READ = 2000
LEAST_MENTIONED = 0.3


def unproven(
    table: Table, roles: CatalogSettings, exposures: Mapping[str, Exposure], *, headers_known: bool
) -> list[str]:
    """Lists unknown columns to hide. A file with no secrets and few specifications is trusted."""
    unknown = [n for n, seen in exposures.items() if seen is Exposure.IF_ASKED and not topic_of(n)]
    if not unknown or not (headers_known or _names_its_roles(roles)):
        return []
    known = [table[name] for name, seen in exposures.items() if seen is Exposure.SPECIFICATION]
    askable = sum(column.fill >= LEAST_FILL and len(column.texts) > 1 for column in known)
    if askable < ENOUGH_SPECIFICATIONS and not _has_business_columns(table, roles, exposures):
        return []
    texts = [table[name] for name in (*(roles.title or ()), roles.description) if name]
    columns = (table[name] for name in unknown if name != roles.department)
    return [c.name for c in columns if not (_is_ordered(c) or _is_mentioned(c, texts))]


def _names_its_roles(roles: CatalogSettings) -> bool:
    """Tells whether the title and price are named in one language, whatever the other headers."""
    names = (roles.price or "", *(roles.title or [""]))
    return bool(set.intersection(*(header_of(name).languages for name in names)))


def _has_business_columns(
    table: Table, roles: CatalogSettings, exposures: Mapping[str, Exposure]
) -> bool:
    def is_like_a_cost(name: str) -> bool:
        if not roles.price or header_of(name).matches:
            return False
        column, price = table[name], table[roles.price]
        return 0.2 < usual_ratio(column, price) < 1 and keeps_in_step(column, price)

    amounts = (Exposure.MONEY, Exposure.UNKNOWN_NUMBERS)
    return any(
        seen is Exposure.PRIVATE or (seen in amounts and is_like_a_cost(name))
        for name, seen in exposures.items()
    )


def _is_ordered(column: Column) -> bool:
    values = with_one_spelling(stated_sample(column)).texts
    return bool(scale_order(values) or cycle_order(values))


def _is_mentioned(column: Column, texts: list[Column]) -> bool:
    """Tells whether products' own texts say the value or, for a yes, the header."""
    rows = np.flatnonzero(column.stated)
    found = []
    for row in rows[some_of(len(rows), ROWS_READ)]:
        cell = column[row]
        if cell == "0" or says(cell, "no"):
            continue
        values = [column.name] if cell == "1" or says(cell, "yes") else parts_of(cell)
        public = padded_words(" ".join(text[row][:LETTERS_READ] for text in texts))
        wordy = (value for value in values if sum(map(str.isalpha, value)) > 2)
        found.append((cell, any(padded_words(value) in public for value in wordy)))
    said = {cell for cell, is_said in found if is_said}
    # One supplier that is also a brand in titles does not vouch for the others.
    is_broad = len(said) > len({cell for cell, _ in found}) / 2
    return is_broad and sum(is_said for _, is_said in found) >= LEAST_MENTIONED * len(found)
