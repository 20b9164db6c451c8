"""What a Google Merchant feed says in ways of its own, whether it comes as XML or as a sheet."""

import re

from engine.ingest.dialects.export import dropping, found, holds
from engine.ingest.table.table import Table

# In a sheet, the text follows the kind of its source: trained_algorithmic_media:"Oak stool".
_SOURCE = re.compile(r'(?:default|trained_algorithmic_media)?:"?(.*?)"?', re.DOTALL)


def with_googles_fields(table: Table) -> Table:
    """Fills in titles and descriptions from their structured forms, and drops paused products."""
    for name in ("title", "description"):
        forms = ("", ".content", "(digital_source_type:content)")
        names = [f"structured{gap}{name}{form}" for gap in "_ " for form in forms]
        for column in filter(None, map(table.find, names)):
            texts = found(table, name).otherwise(column.mapped(_content))
            table = dropping(table, column).having(texts)
    # A pause of "ads" alone leaves the product in Google's own listings.
    return table.without({'is paused ("pause")': holds(found(table, "pause"), "all")})


def _content(text: str) -> str:
    return parts[1] if (parts := _SOURCE.fullmatch(text)) else text
