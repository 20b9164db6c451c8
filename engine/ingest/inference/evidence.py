"""Columns of words under a header that is not known: what speaks for showing them."""

from collections.abc import Mapping

import numpy as np

from engine.ingest.catalog_toml import CatalogSettings
from engine.ingest.cells.blanks import with_one_spelling, without_blanks
from engine.ingest.cells.lists import parts_of
from engine.ingest.cells.orders import cycle_order, scale_order
from engine.ingest.inference.amounts import keeps_in_step, usual_ratio
from engine.ingest.inference.exposure import Exposure
from engine.ingest.inference.questions import LEAST_FILL
from engine.ingest.inference.topics import topic_of
from engine.ingest.table.column import Column, some_of
from engine.ingest.table.table import Table
from engine.ingest.words.headers import header_of
from engine.ingest.words.vocabulary import MANY_LANGUAGES, says, words_of

ENOUGH_SPECIFICATIONS = 4
ROWS_READ = 200
LETTERS_READ = 2000
LEAST_MENTIONED = 0.3


def unproven(
    table: Table, roles: CatalogSettings, exposures: Mapping[str, Exposure], *, headers_known: bool
) -> list[str]:
    """Those to keep private. Only a file with no secrets and few specifications is trusted."""
    unknown = [n for n, seen in exposures.items() if seen is Exposure.IF_ASKED and not topic_of(n)]
    if not unknown or not (headers_known or _names_its_roles(roles)):
        return []
    known = [table[name] for name, seen in exposures.items() if seen is Exposure.SPECIFICATION]
    askable = sum(column.fill >= LEAST_FILL and len(column.texts) > 1 for column in known)
    if askable < ENOUGH_SPECIFICATIONS and not _has_business_columns(table, roles, exposures):
        return []
    texts = [table[name] for name in (*(roles.title or ()), roles.description) if name]
    return [
        name
        for name in unknown
        if name != roles.department
        and not _is_ordered(table[name])
        and not _is_mentioned(table[name], texts)
    ]


def _names_its_roles(roles: CatalogSettings) -> bool:
    """A title and a price named in one language show it, however many other headers are odd."""
    names = (roles.price or "", *(roles.title or [""]))
    spoken = [{match.language for match in header_of(name).matches} for name in names]
    return bool(set.intersection(*spoken) - {MANY_LANGUAGES})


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
    values = with_one_spelling(without_blanks(Column.of(column.name, column.sample))).texts
    return bool(scale_order(values) or cycle_order(values))


def _is_mentioned(column: Column, texts: list[Column]) -> bool:
    """Do products' own titles or descriptions say it? For a yes, they would say the header."""
    rows = np.flatnonzero(column.stated)
    found = []
    for row in rows[some_of(len(rows), ROWS_READ)]:
        cell = column[row]
        if cell == "0" or says(cell, "no"):
            continue
        values = [column.name] if cell == "1" or says(cell, "yes") else parts_of(cell)
        public = _phrase(" ".join(text[row][:LETTERS_READ] for text in texts))
        wordy = (value for value in values if sum(map(str.isalpha, value)) > 2)
        found.append((cell, any(_phrase(value) in public for value in wordy)))
    said = {cell for cell, is_said in found if is_said}
    # One supplier that is also a brand in titles does not vouch for the others.
    is_broad = len(said) > len({cell for cell, _ in found}) / 2
    return is_broad and sum(is_said for _, is_said in found) >= LEAST_MENTIONED * len(found)


def _phrase(text: str) -> str:
    return f" {' '.join(words_of(text))} "
