"""The columns that make a product's title."""

import re

import numpy as np

from engine.catalog.arrays import Mask
from engine.ingest.cells.prose import address
from engine.ingest.inference.staff_text import is_a_company, is_a_name, is_sensitive
from engine.ingest.table.column import Column, alike
from engine.ingest.table.header_row import is_unlabelled
from engine.ingest.table.table import Table
from engine.ingest.words.headers import header_of
from engine.ingest.words.specifications import has_a_topic
from engine.ingest.words.vocabulary import VOWEL_SIGNS

LONGEST_SUBTITLE = 70
_WORD = re.compile(rf"[^\W\d_]{{3}}|[^\x00-\u2e7f]|[{VOWEL_SIGNS}]")


def title_columns(table: Table) -> list[str]:
    columns = table.public

    def meaning(*topics: str) -> list[Column]:
        return [c for c in columns if c.header.means(*topics) and c.fill > 0.5]

    named = [c for c in columns if c.header.means("title")]
    if named:
        title = max(named, key=lambda column: round(column.fill, 1))
        # On a list of goods left for sale, "Name" is whose they are.
        if len(title.header.words) == 1 and _reads_as_people(title):
            items = (c for c in meaning("weak_title") if not c.header.has("model"))
            plain = (c for c in items if _reads_as_names(c) and not _reads_as_people(c))
            title = next((c for c in plain if c.variety >= title.variety), title)
        return [title.name, *_subtitle(title, meaning("summary"))]
    brands = sorted(meaning("brand"), key=lambda column: len(column.texts))
    if weak := meaning("weak_title"):
        title = max(weak, key=lambda column: column.share(_WORD.search) > 0.5)
        if title.share(_WORD.search) > 0.5 or brands:
            return [*(c.name for c in brands[:1] if not is_within(c, title)), title.name]
    described = [c for c in meaning("description", "summary") if _usual_length(c) < 100]
    unnamed = [c for c in columns if not c.header.matches and _reads_as_names(c)]
    unnamed = [c for c in unnamed if not (c.header.suggests("trade") or _is_an_aside(c, table))]
    unnamed = [c for c in unnamed if not (described and _reads_as_people(c))]
    # Further to the right, what has no header is a remark.
    unlabelled = [c for c in columns[:3] if is_unlabelled(c.name) and _reads_as_names(c)]
    if found := unnamed or described or unlabelled:
        return [found[0].name]
    makes = (brands + meaning("model"))[:2]
    if len(makes) < 2 and (hinted := next(filter(_may_name_goods, columns), None)):
        return [hinted.name]
    parts = meaning("year")[: len(makes) > 1] + makes + meaning("type")[: len(makes) == 1]
    return [column.name for column in parts]


def _may_name_goods(column: Column) -> bool:
    """Tells whether names stand under a longer header, such as "Original product description"."""
    header = column.header
    is_hinted = any(header_of(w).means("title", "weak_title", "description") for w in header.words)
    is_other = header.has("private", "technical", "id", "vendor") or header.suggests("trade")
    return is_hinted and not is_other and _reads_as_names(column) and not _reads_as_people(column)


def example_name(table: Table, rows: Mask | bool = True) -> str:
    """Names one of these rows for a question: by its title, its code or any other cell."""
    titles = [table[name] for name in table.hints.title or title_columns(table)]
    others = [*table.meaning("id"), *sorted(table, key=lambda column: -column.fill)]
    for columns in filter(None, (titles, *([c] for c in others if not is_unlabelled(c.name)))):
        if len(named := np.flatnonzero(np.any([c.stated for c in columns], axis=0) & rows)):
            return " ".join(column[named[0]] for column in columns).strip()
    return ""


def _is_an_aside(column: Column, table: Table) -> bool:
    """Tells whether an unknown column past a sheet's price holds people or remarks, not titles."""
    before = table.public[: table.public.index(column)]
    if (
        not table.has_header_row
        or len(before) < 3
        or not any(c.header.has("price") for c in before)
    ):
        return False
    is_described = sum(has_a_topic(other.header) for other in before) > 2
    return is_described or _reads_as_people(column) or column.share(str.islower) > 0.5


def _reads_as_people(column: Column) -> bool:
    return column.share(lambda text: is_a_name(text) and not re.search(r"\d", text)) > 0.9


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
        and column.share(is_a_company) < 0.3
        and not is_sensitive(column)
    )


def _usual_length(column: Column) -> int:
    return sorted(map(len, column.sample))[len(column.sample) // 2]
