"""Which rows are one product, and an id for it that outlasts changes to the file."""

from collections.abc import Sequence

import numpy as np

from engine.catalog.arrays import Indices, Mask
from engine.catalog.keys import digest, folded
from engine.ingest.catalog_toml import CatalogSettings
from engine.ingest.cells.blanks import with_one_spelling
from engine.ingest.table.column import Column, alike
from engine.ingest.table.table import Table

_CHANGEABLE = (
    *("price", "list_price", "sale", "old", "money", "private", "technical", "stock"),
    *("published", "hidden", "rating", "description", "summary", "picture", "row_number"),
)


def repeated_rows(table: Table) -> Mask:
    if any(len(column.texts) == len(table) for column in table):
        return np.zeros(len(table), np.bool_)
    return np.asarray(alike((c.codes for c in table), len(table)) != np.arange(len(table)))


def product_ids(table: Table, roles: CatalogSettings) -> Column:
    """Gives each row's product. Rows share one by their group, or by id if their titles agree."""
    titles = [table[name] for name in roles.title or ()]
    ids = table[roles.id] if roles.id else Column.of("", [""]).take(np.zeros(len(table), np.int32))
    if ids.variety < 1:
        ids = _told_apart(ids, [_agreeing(title, ids) for title in titles])
    groups = table[roles.group] if roles.group else None
    if groups is not None and groups in titles:
        groups = with_one_spelling(groups)
    named = ids.stated if groups is None else ids.stated | groups.stated
    if not named.all():
        ids = ids.otherwise(_derived(table, titles, roles).only(~named))
    if groups is None:
        return ids
    # A group's number may happen to be another product's id.
    taken = set(groups.texts)
    return groups.otherwise(ids.mapped(lambda text: f"{text}-1" if text in taken else text))


def _agreeing(title: Column, ids: Column) -> Column:
    """Gives titles one spelling, and an empty one that of its id's first row."""
    firsts = alike([ids.codes], len(ids))
    shared = np.append(ids.counts > 1, False)[ids.codes]
    title = title.only(shared).mapped(folded)
    return title.recoded(np.where(title.stated, title.codes, title.codes[firsts]))


def _derived(table: Table, titles: Sequence[Column], roles: CatalogSettings) -> Column:
    """Makes ids of titles and the least that tells namesakes apart, so a new price keeps them."""
    if len(titles) == 1:
        names = titles[0]
    else:
        parts = zip(*(title.cells for title in titles), strict=True)
        names = Column.of("", [" ".join(filter(None, row)) for row in parts] or [""] * len(table))
    names = names.otherwise(Column("", ["item"], np.zeros(len(table), np.int32)))
    others = [c for c in table if not c.header.means("category", "row_number")]
    lasting = [c for c in others if c.name != roles.price and not c.header.has(*_CHANGEABLE)]
    return _told_apart(_told_apart(names, lasting), others)


def _told_apart(ids: Column, columns: Sequence[Column]) -> Column:
    """Adds a hash of these columns to the ids of rows that share an id but differ in them."""
    if ids.variety == 1:
        return ids
    firsts = alike([ids.codes, *(column.codes for column in columns)], len(ids))
    leaders = np.flatnonzero((firsts == np.arange(len(ids))) & ids.stated)
    clashing: Indices = leaders[np.bincount(ids.codes[leaders])[ids.codes[leaders]] > 1]
    if not len(clashing):
        return ids
    in_order = sorted(columns, key=lambda column: column.name)
    rows = zip(*(column.take(clashing).cells for column in (ids, *in_order)), strict=True)
    texts = [f"{row[0]}-{digest(chr(0).join(filter(None, row)))[:8]}" for row in rows]
    codes = ids.codes.copy()
    codes[clashing] = len(ids.texts) + np.arange(len(clashing))
    return ids.extended(texts, codes[firsts])
