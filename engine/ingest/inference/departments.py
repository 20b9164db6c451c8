"""The column that divides a mixed shop, and its paths and lists as plain department names."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from engine.ingest.cells.blanks import with_one_spelling, without_blanks
from engine.ingest.cells.lists import is_listing, parts_of
from engine.ingest.cells.prose import unescaped
from engine.ingest.inference.evidence import sorts_titles
from engine.ingest.inference.titles import is_within
from engine.ingest.inference.topics import topic_of
from engine.ingest.table.column import Column, some_of
from engine.ingest.table.table import Table
from engine.ingest.words.specifications import has_a_topic
from engine.ingest.words.vocabulary import says

SUBCATEGORY = "Subcategory"
# Four pages of buttons. Past it, a path is cut at a higher level.
MOST_OFFERED = 24
MOST_DEPARTMENTS = 300
MOST_STEPS = 30
ROWS_COMPARED = 5000

_STEP = re.compile(r" ?(?:>+|»|›|→|///) ?")
_SLASH = re.compile(r" ?[/\\] ?")

CategoryPath = tuple[str, ...]


def department_column(table: Table, shown: Sequence[Column], title: Column | None) -> str:
    """Picks a category column, or else one that sorts the titles or decides what is filled in."""
    usable = [c for c in shown if c.fill > 0.7 and len(c.texts) > 1 and c.share(str.isdigit) < 0.5]
    usable = [c for c in usable if c.share(lambda text: says(text, "yes")) == 0]
    categories = [column for column in usable if column.header.means("category")]
    for column in sorted(categories, key=lambda column: "google" in column.name.lower()):
        if 1 < len(_names(column)[0]) <= min(MOST_DEPARTMENTS, 0.8 * len(table)):
            return column.name
    for column in usable:
        is_a_type = column.header.is_exactly("type") and not is_listing(column)
        if is_a_type and len(column.texts) <= min(MOST_OFFERED * 2, len(table) / 2):
            is_in_titles = title is not None and is_within(column, title, letters=4)
            if is_in_titles or _decides_columns(column, shown):
                return column.name
    unknown = (column for column in usable if not has_a_topic(column.header))
    unlisted = (column for column in unknown if column.name not in table.declared)
    return next((c.name for c in unlisted if title is not None and sorts_titles(c, title)), "")


def _decides_columns(types: Column, shown: Sequence[Column]) -> bool:
    rows = np.flatnonzero(types.stated)
    rows = rows[some_of(len(rows), ROWS_COMPARED)]
    sizes = np.bincount(types.codes[rows])
    for column in shown:
        fills = np.bincount(types.codes[rows], column.stated[rows])[sizes > 2] / sizes[sizes > 2]
        if len(fills) and fills.max() > 0.9 and fills.min() == 0:
            return True
    return False


def with_departments(table: Table, name: str) -> Table:
    """Gives a product a row in each of its departments. The rest of a path is its subcategory."""
    column = without_blanks(table[name])
    names, paths = _names(column)
    depth = max(map(len, names), default=0)
    # A line break cannot be in a step, so it can join the two names for the moment.
    pairs = [
        [f"{names[path[:depth]]}\n{path[-1] if len(path) > depth else ''}" for path in listed]
        for listed in paths
    ]
    table = table.repeated(column, pairs)
    both = table[name]
    table = table.having(with_one_spelling(both.mapped(lambda text: text.partition("\n")[0])))
    finer = both.mapped(lambda text: text.partition("\n")[2])
    has_own = any(topic_of(other) == "type" for other in table.columns if other != name)
    if finer.texts and table.find(SUBCATEGORY) is None and not has_own:
        table = table.declaring(finer.renamed(SUBCATEGORY))
    return table


def _names(column: Column) -> tuple[dict[CategoryPath, str], list[list[CategoryPath]]]:
    """Returns the name of each department by its path, and the paths in each of the cells."""
    paths = _paths(column)
    every = list(dict.fromkeys(path for listed in paths for path in listed))
    depth = max(map(len, every), default=1)
    while depth > 1 and len({path[:depth] for path in every}) > MOST_OFFERED:
        if len({path[: depth - 1] for path in every}) < 2:
            break
        depth -= 1
    cut = list(dict.fromkeys(path[:depth] for path in every))
    uses = Counter(path[-1] for path in cut)
    return {path: path[-1] if uses[path[-1]] == 1 else " › ".join(path[-2:]) for path in cut}, paths


def _paths(column: Column) -> list[list[CategoryPath]]:
    has_steps = column.share(_STEP.search) > 0
    has_slashes = not has_steps and column.share(_SLASH.search) > 0.5
    is_list = not has_steps and is_listing(column)
    step = _SLASH if has_slashes else _STEP
    found = []
    for text in map(unescaped, column.texts):
        lists_paths = all(map(step.search, text.split(",")))
        parts = parts_of(text) if is_list else re.split("[|,]" if lists_paths else "[|]", text)
        steps = (step.split(" ".join(part.split()))[:MOST_STEPS] for part in parts)
        paths = [path for path in dict.fromkeys(tuple(filter(None, s)) for s in steps) if path]
        above = {path[:end] for path in paths for end in range(len(path))}
        found.append([path for path in paths if path not in above])
    return found
