"""The columns that make a product's title."""

import re

from engine.ingest.cells.prose import address
from engine.ingest.inference.exposure import is_sensitive
from engine.ingest.table.column import Column, alike
from engine.ingest.table.table import Table

LONGEST_SUBTITLE = 70
_WORD = re.compile(r"[^\W\d_]{3}|[^\x00-\u2e7f]")


def title_columns(table: Table) -> list[str]:
    columns = table.public

    def meaning(*topics: str) -> list[Column]:
        return [c for c in columns if c.header.means(*topics) and c.fill > 0.5]

    named = [c for c in columns if c.header.means("title")]
    if named:
        title = max(named, key=lambda column: round(column.fill, 1))
        return [title.name, *_subtitle(title, meaning("summary"))]
    brands = sorted(meaning("brand"), key=lambda column: len(column.texts))
    if weak := meaning("weak_title"):
        title = max(weak, key=lambda column: column.share(_WORD.search) > 0.5)
        if title.share(_WORD.search) > 0.5 or brands:
            return [*(c.name for c in brands[:1] if not is_within(c, title)), title.name]
    unnamed = [c for c in columns if not c.header.matches and _reads_as_names(c)]
    described = [c for c in meaning("description", "summary") if _usual_length(c) < 100]
    if found := unnamed or described:
        return [found[0].name]
    makes = (brands + meaning("model"))[:2]
    parts = meaning("year")[: len(makes) > 1] + makes + meaning("type")[: len(makes) == 1]
    return [column.name for column in parts]


def is_within(part: Column, whole: Column, letters: int | None = None) -> bool:
    """Tells whether most cells of `whole` already say what `part` does, or its first letters."""
    rows = [row for row in range(0, len(part), len(part) // 200 + 1) if part[row]]
    found = sum(part[row].casefold()[:letters] in whole[row].casefold() for row in rows)
    return found > len(rows) / 2


def _subtitle(title: Column, summaries: list[Column]) -> list[str]:
    """Picks the column that tells apart the products of a range with one name, such as "BILLY"."""
    for summary in summaries[: title.variety < 0.5]:
        pairs = len(set(alike([title.codes, summary.codes], len(title)).tolist()))
        if _usual_length(summary) < LONGEST_SUBTITLE and pairs > 1.5 * len(title.texts):
            return [summary.name]
    return []


def _reads_as_names(column: Column) -> bool:
    least_variety = 0.7 if len(column) < 100 else 0.25
    return (
        column.fill > 0.8
        and column.variety > least_variety
        and _usual_length(column) < 100
        and column.share(lambda text: _WORD.search(text) and not address(text)) > 0.8
        and column.share(lambda text: " " not in text and re.search(r"\d", text)) < 0.5
        and not is_sensitive(column)
    )


def _usual_length(column: Column) -> int:
    return sorted(map(len, column.sample))[len(column.sample) // 2]
