"""What a table remembers of the sheet that it was read from."""

from dataclasses import dataclass

from engine.catalog.arrays import Indices


@dataclass(frozen=True, eq=False)
class Sheet:
    """A sheet has rows, by their numbers, that were hidden by hand or by a filter.

    `hidden_texts` are found only in the hidden columns. They show where such a column went
    when an export's columns are renamed or regrouped.
    """

    name: str
    hidden_rows: Indices
    filtered_rows: Indices
    visible_columns: frozenset[str]
    hidden_columns: frozenset[str]
    hidden_texts: frozenset[str]
